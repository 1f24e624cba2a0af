"""Finds a home's names in a sentence: as written, or else by spelling and sound."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA, Hamming

from midword.home_assistant.home import Entity, Home
from midword.home_assistant.understanding.knowledge import (
    AREA,
    FLOOR,
    Knowledge,
    entity_symbol,
)
from midword.home_assistant.understanding.reading.tokens import Token, tokenise, with_numbers
from midword.text.sounds import sounds_of

_LETTERS_FOR_A_SLIP = 4  # a shorter name must be said as it is
_LETTERS_FOR_TWO_SLIPS = 12  # "bathroom" is three slips from "bedroom"
_SHORT_WORD = 4  # with another letter it is another word: "left" and "loft"
_MOST_READINGS = 8


class Name(NamedTuple):
    """Something in the home, by one of its names."""

    kind: str  # the list that it is in: name, area or floor
    text: str
    symbol: str  # what the network reads in its place
    words: tuple[str, ...]
    entities: tuple[Entity, ...] = ()  # all of one domain that have this name


class _Mention(NamedTuple):
    start: int  # in tokens
    end: int
    name: Name
    slips: int


class Names:
    """The names of one `home`, for a model with this `knowledge` of `language`."""

    def __init__(self, home: Home, knowledge: Knowledge, language: str) -> None:
        self._knowledge, self._language = knowledge, language
        self._sounds = sounds_of(language)
        self._by_letters: dict[str, list[Name]] = {}
        self._by_sound: dict[str, list[Name]] = {}
        names = [name for name in _names(home) if name.words]
        for name in names:
            letters = self._letters(tokenise(name.text))
            self._by_letters.setdefault(letters, []).append(name)
            self._by_sound.setdefault(self._sound(name.words), []).append(name)
        self._spellings = list(self._by_letters)
        self._longest = 1 + max((len(name.words) for name in names), default=0)
        self.words = frozenset(word for name in names for word in name.words)

    def readings(self, tokens: Sequence[Token]) -> list[list[Token]]:
        """The ways to read `tokens` with each name as one token, the likeliest first.

        As in Home Assistant, the longest name comes first, and an entity before a place.
        """
        mentions = sorted(self._mentions(tokens), key=_rank)
        best = _apart(mentions)
        choices = [best]
        for chosen in best:
            # "garage door" may be an entity, an area's door, or the templates' own words.
            rest = [each for each in best if each != chosen]
            others = [each for each in mentions if each != chosen and not each.slips]
            for choice in (_apart([*rest, *others]), rest):
                left = set(range(chosen.start, chosen.end))
                left -= {place for each in choice for place in range(each.start, each.end)}
                if all(tokens[place].form in self._knowledge.command_words for place in left):
                    choices.append(choice)
        readings: list[list[Token]] = []
        for choice in choices:
            if (reading := _marked(tokens, choice)) not in readings:
                readings.append(reading)
        return readings[:_MOST_READINGS]

    def _letters(self, tokens: Sequence[Token]) -> str:
        """The same for "Lamp 2" and "lamp two", and with or without spaces."""
        read = with_numbers(tokens, self._knowledge, self._language)
        return "".join(each.form if each.value is None else f"{each.value:g}" for each in read)

    def _sound(self, words: Sequence[str]) -> str:
        return "".join(map(self._sounds.respelt, words))

    def _mentions(self, tokens: Sequence[Token]) -> Iterator[_Mention]:
        for start in range(len(tokens)):
            for end in range(start + 1, min(len(tokens), start + self._longest) + 1):
                words = [token.form for token in tokens[start:end]]
                letters = self._letters(tokens[start:end])
                if names := self._by_letters.get(letters):
                    yield from (_Mention(start, end, name, 0) for name in names)
                else:
                    slips, names = self._nearest(words, letters)
                    yield from (_Mention(start, end, name, slips) for name in names)

    def _nearest(self, words: list[str], letters: str) -> tuple[int, list[Name]]:
        """The names of the one spelling that `words` are a slip for, and how far they are."""
        knowledge = self._knowledge
        strange = [w for w in words if w not in knowledge.command_words and w not in self.words]
        if not strange:
            # Of the templates' own words, only a plural's ending is put right: "desk lamps".
            longer = self._by_letters.get(letters[:-1], []) if len(words) > 1 else []
            return 1, [name for name in longer if len(name.words) == len(words) and name.entities]
        alike = self._by_sound.get(self._sound(words), [])
        if len({name.words for name in alike}) == 1:
            return 1, alike
        if all(word in knowledge.known_words or len(word) < 3 for word in strange):
            return 0, []
        limit = (len(letters) >= _LETTERS_FOR_A_SLIP) + (len(letters) >= _LETTERS_FOR_TWO_SLIPS)
        if len(letters) >= 2 * _LETTERS_FOR_A_SLIP and len(strange) > 1:
            limit = 2  # one in each word
        near = process.extract(letters, self._spellings, scorer=OSA.distance, score_cutoff=limit)
        if not near or (len(near) > 1 and near[1][1] == near[0][1]):
            return 0, []
        spelling, slips, _ = near[0]
        names = self._by_letters[spelling]
        if _digits(spelling) != _digits(letters) or _is_other_word(strange, names[0].words):
            return 0, []
        return int(slips), names


def _digits(letters: str) -> list[str]:
    return [letter for letter in letters if letter.isdigit()]


def _is_other_word(said: Sequence[str], own: Sequence[str]) -> bool:
    return any(
        len(word) == len(other) <= _SHORT_WORD and Hamming.distance(word, other) == 1
        for word in said
        for other in own
    )


def _names(home: Home) -> Iterator[Name]:
    def words(text: str) -> tuple[str, ...]:
        return tuple(token.form for token in tokenise(text))

    alike: dict[tuple[tuple[str, ...], str], list[tuple[str, Entity]]] = {}
    for entity in home.entities:
        for text in (entity.name, *entity.aliases):
            alike.setdefault((words(text), entity.domain), []).append((text, entity))
    for (said, domain), named in alike.items():
        entities = tuple(entity for _, entity in named)
        yield Name("name", named[0][0], entity_symbol(domain), said, entities)
    for area in home.areas:
        yield from (Name("area", text, AREA, words(text)) for text in (area.name, *area.aliases))
    for floor in home.floors:
        yield from (
            Name("floor", text, FLOOR, words(text)) for text in (floor.name, *floor.aliases)
        )


def _rank(mention: _Mention) -> tuple[int, int, bool]:
    # A slip costs more than the letter that it may add, so no name takes in its neighbour.
    return (
        2 * mention.slips - len("".join(mention.name.words)),
        mention.slips,
        not mention.name.entities,
    )


def _apart(mentions: Sequence[_Mention]) -> list[_Mention]:
    """Each of the `mentions` that no earlier one overlaps."""
    kept: list[_Mention] = []
    for mention in mentions:
        if all(mention.end <= other.start or other.end <= mention.start for other in kept):
            kept.append(mention)
    return kept


def _marked(tokens: Sequence[Token], mentions: Sequence[_Mention]) -> list[Token]:
    marked = list(tokens)
    for start, end, name, _ in sorted(mentions, key=lambda each: -each.start):
        following = marked[end].value if end < len(marked) else None
        # Two names of one entity in a row are one: "the sonos speaker".
        end += bool(name.entities and following and following.entities == name.entities)
        marked[start:end] = [Token(name.symbol, marked[start].start, marked[end - 1].end, name)]
    return marked
