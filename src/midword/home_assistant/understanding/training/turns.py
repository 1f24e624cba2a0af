"""Makes commands into turns: with small talk, slips and each other, or spoilt into none."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from midword.augment.language import Language, Phrases
from midword.home_assistant.understanding.blocks import FREE, HOME_LISTS, NUMBER, Tag
from midword.home_assistant.understanding.knowledge import (
    ALONE,
    AREA,
    EDGE,
    FIRST,
    LATER,
    NUMERAL,
    OUTSIDE,
    UNKNOWN,
    Knowledge,
    is_name,
)
from midword.home_assistant.understanding.training.sampling import Sample
from midword.home_assistant.understanding.training.wording import Wording
from midword.text.sounds import sounds_of

IGNORED = -100  # a label that torch's loss passes over
_COMMAND_SLOT = "conversation_command"  # a timer's command to run when it ends
_KEY_SHARE = 0.85  # an action has no command without a word that this share of them have


class Labelled(NamedTuple):
    """A word, and what the network should say of it."""

    form: str
    part: int = OUTSIDE
    action: int = IGNORED
    tag: int = IGNORED


class Material(NamedTuple):
    """What turns are made of."""

    commands: Sequence[Sample]
    near_misses: Sequence[Sample]
    chatter: Phrases  # small talk from templates, in which any word may stand for `UNKNOWN`
    talk: Phrases
    requests: Phrases  # for other assistants
    skip_words: Phrases
    phrases: Language
    wording: Wording


class Turns:
    """An endless supply of turns from `material`, labelled as in `knowledge`, drawn with `rng`."""

    def __init__(self, material: Material, knowledge: Knowledge, rng: Random) -> None:
        self._material, self._knowledge, self._rng = material, knowledge, rng
        self._actions = {action: place for place, action in enumerate(knowledge.actions)}
        self._tags: dict[Tag | None, int] = {
            tag: n for n, tag in enumerate([*knowledge.tags, None])
        }
        self._said = {sample.words for sample in material.commands}
        self._joinable = [
            sample
            for sample in material.commands
            if sample.action.intent not in ALONE and not _is_free(sample.tags[0])
        ] or material.commands
        self._command_words = sorted(knowledge.command_words)
        self._numerals = [w for w in self._command_words if w in knowledge.numbers or w.isdigit()]
        self._confusions = sounds_of(material.phrases.code).confusions
        self._idle = (*material.skip_words, *material.phrases.fillers)
        self._openers = (*material.phrases.lead_ins, *material.phrases.transitions, *self._idle)
        self._unlike = [
            each for each in (*material.talk, *material.requests) if self._is_unlike(each)
        ]

    def draw(self) -> list[Labelled]:
        """One turn."""
        rng = self._rng
        if rng.random() < 0.2:
            none = len(self._actions)
            return [Labelled(form, OUTSIDE, none) for form in self._no_command()] or self.draw()
        if rng.random() < 0.45:
            return self._command(rng.choice(self._material.commands))
        turn = self._outside(self._opening()) if rng.random() < 0.6 else []
        turn += self._command(rng.choice(self._joinable))
        while rng.random() < 0.3 and len(turn) < 30:
            joiner = self._pick(self._material.phrases.joiners[: rng.choice((2, 6, 99))])
            turn += self._outside([word for word in joiner if word.isalnum()])
            turn += self._command(rng.choice(self._joinable))
        if rng.random() < 0.5:
            turn += self._outside(self._closing())
        return turn

    def _pick(self, choices: Sequence[Sequence[str]]) -> list[str]:
        return list(self._rng.choice(choices)) if choices else []

    def _outside(self, words: Sequence[str]) -> list[Labelled]:
        return [Labelled(word, tag=self._tags[None]) for word in words]

    def _opening(self) -> list[str]:
        rng = self._rng
        talk = self._talk(self._material.wording.openings) if rng.random() < 0.7 else []
        return talk + self._pick(self._openers) if not talk or rng.random() < 0.3 else talk

    def _closing(self) -> list[str]:
        if self._rng.random() < 0.25:
            return self._pick((*self._material.phrases.after_answers, *self._idle))
        return self._talk(self._material.wording.closings)

    def _talk(self, usual: Phrases) -> list[str]:
        """Small talk. Most real talk has words that these sentences lack, so some are hidden."""
        rng, material, kind = self._rng, self._material, self._rng.random()
        if material.chatter and rng.random() < 0.4:
            said = self._pick(material.chatter)
            return [self._any_word() if word == UNKNOWN else word for word in said]
        if usual and kind < 0.5:
            words = self._pick(usual)
        elif material.talk and kind < 0.8:
            words = self._pick(material.talk)
        else:
            words = rng.choices(material.phrases.common or [UNKNOWN], k=rng.randint(1, 5))
        hidden = rng.choice((0, 0.2, 0.5))
        return [UNKNOWN if rng.random() < hidden else word for word in words]

    def _command(self, sample: Sample) -> list[Labelled]:
        rng = self._rng
        pairs = list(zip(sample.words, sample.tags, strict=True))
        names = [place for place, (word, _) in enumerate(pairs) if is_name(word)]
        if len(names) == 1 and rng.random() < 0.06:
            pairs = self._with_another_target(pairs, names[0])
        if rng.random() < 0.3:
            pairs = self._with_slip(pairs, self._knowledge.shares[self._actions[sample.action]])
        words = [(form, tag) for word, tag in pairs for form in self._value(word, tag)]
        action = self._actions[sample.action]
        return [
            Labelled(form, LATER if place else FIRST, action, self._tags[tag])
            for place, (form, tag) in enumerate(words)
        ]

    def _with_another_target(
        self, pairs: list[tuple[str, Tag | None]], place: int
    ) -> list[tuple[str, Tag | None]]:
        phrases = self._material.phrases
        start = place - (
            place > 0 and pairs[place - 1][0] in phrases.articles and self._rng.random() < 0.7
        )
        joiner = [(word, None) for word in self._pick(phrases.list_joiners)]
        return [*pairs[: place + 1], *joiner, *pairs[start:]] if joiner else pairs

    def _with_slip(
        self, pairs: list[tuple[str, Tag | None]], shares: dict[str, float]
    ) -> list[tuple[str, Tag | None]]:
        """One word added, said twice, lost or misheard, without harm to the meaning."""
        rng = self._rng
        place = rng.randrange(len(pairs))
        word, tag = pairs[place]
        kind, new = rng.random(), [word]
        if kind < 0.35 and place and (not tag or tag != pairs[place - 1][1]):
            filler = [(each, None) for each in self._pick(self._idle)]
            return [*pairs[:place], *filler, *pairs[place:]]
        if tag or len(pairs) < 3:
            return pairs
        if kind < 0.45:
            new = [word, word]
        elif word in self._confusions and kind < 0.7:
            new = [rng.choice(self._confusions[word])]
        elif word in self._material.phrases.function_words and shares[word] < _KEY_SHARE:
            new = rng.choice(([], [UNKNOWN])) if 0 < place < len(pairs) - 1 else new
        return [*pairs[:place], *((each, None) for each in new), *pairs[place + 1 :]]

    def _value(self, word: str, tag: Tag | None) -> Sequence[str]:
        """The words for a `word` that stands for a slot's value."""
        rng = self._rng
        if tag and tag.kind in HOME_LISTS and rng.random() < 0.04:
            return [UNKNOWN] * rng.choice((1, 1, 2))  # a name that the home lacks
        if tag and tag.kind == NUMBER and self._numerals and rng.random() < 0.15:
            return [rng.choice(self._numerals)]
        if not tag or tag.kind != FREE:
            return [word]
        if tag.slot == _COMMAND_SLOT:
            inner = rng.choice(self._joinable)
            if "Timer" not in inner.action.intent or rng.random() < 0.05:
                hidden = rng.choice((0, 0.6))
                return [UNKNOWN if is_name(w) and rng.random() < hidden else w for w in inner.words]
        if (values := self._material.wording.values.get(tag.slot)) and rng.random() < 0.45:
            hidden = rng.choice((0, 0.4))
            return [UNKNOWN if rng.random() < hidden else each for each in rng.choice(values)]
        return [self._any_word() for _ in range(rng.choice((1, 1, 1, 2, 2, 3, 4)))]

    def _any_word(self) -> str:
        rng, kind = self._rng, self._rng.random()
        if kind < 0.7:
            return UNKNOWN
        return rng.choice((AREA, NUMERAL)) if kind < 0.73 else rng.choice(self._knowledge.words)

    def _no_command(self) -> list[str]:
        rng, material = self._rng, self._material
        kind, sample = rng.random(), rng.choice(self._joinable)
        if kind < 0.3 and material.near_misses:
            _, words, tags = rng.choice(material.near_misses)
            said = [form for pair in zip(words, tags, strict=True) for form in self._value(*pair)]
        elif kind < 0.5 and self._unlike:
            said = [UNKNOWN if rng.random() < 0.15 else word for word in self._pick(self._unlike)]
        elif kind < 0.58 and material.phrases.negations:
            said = [each.form for each in self._command(sample)]
            before = rng.random() < 0.7 or any(map(_is_free, sample.tags[-1:]))
            said = (
                [*self._pick(material.phrases.negations), *said]
                if before
                else [*said, *self._pick(material.phrases.retractions)]
            )
        elif kind < 0.68:
            said = [
                rng.choice(self._command_words) if rng.random() < 0.5 else self._any_word()
                for _ in range(rng.randint(1, 6))
            ]
        else:
            said = self._cut_off(sample) if kind < 0.82 else self._without_key_word(sample)
        return [] if tuple(said) in self._said else said

    def _cut_off(self, sample: Sample) -> list[str]:
        """The start of a command, up to a word that ends none."""
        words = sample.words[: self._rng.randrange(len(sample.words))]
        is_open = words and not self._knowledge.follows(words[-1], EDGE)
        return list(words) if is_open and not any(map(_is_free, sample.tags)) else []

    def _without_key_word(self, sample: Sample) -> list[str]:
        """A command that has lost the word which tells its action: "turn the lights"."""
        shares = self._knowledge.shares
        own = shares[self._actions[sample.action]]
        literal = [word for word, tag in zip(sample.words, sample.tags, strict=True) if not tag]
        if not literal:
            return []
        key = max(
            literal, key=lambda word: own[word] / sum(each.get(word, 0) for each in shares) ** 0.3
        )
        if own[key] < 0.4:
            return []
        lost = [] if own[key] >= _KEY_SHARE and self._rng.random() < 0.5 else [UNKNOWN]
        return [form for word in sample.words for form in (lost if word == key else [word])]

    def _is_unlike(self, words: Sequence[str]) -> bool:
        """Whether these `words` of other speech are surely no command."""
        known = self._knowledge
        own = [word for word in words if word not in known.numbers]
        return all(
            sum(word not in shares for word in own) >= min(2, len(own)) for shares in known.shares
        )


def _is_free(tag: Tag | None) -> bool:
    return tag is not None and tag.kind == FREE
