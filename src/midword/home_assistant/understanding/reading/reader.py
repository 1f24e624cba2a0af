"""Reads a sentence with the network."""

import copy
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Self
from zipfile import BadZipFile

import numpy as np
from hassil.intents import Intents
from home_assistant_intents import get_intent_info

from midword.errors import MidwordError
from midword.home_assistant.home import Area, Home
from midword.home_assistant.recognition import Incomplete, Recognition
from midword.home_assistant.understanding.blocks import FREE, find_blocks
from midword.home_assistant.understanding.folder import KNOWLEDGE, WEIGHTS
from midword.home_assistant.understanding.knowledge import ALONE, Knowledge
from midword.home_assistant.understanding.phrases import language_phrases
from midword.home_assistant.understanding.reading.calls import Resolved, Resolver
from midword.home_assistant.understanding.reading.checks import Checks
from midword.home_assistant.understanding.reading.commands import Command, Decoder
from midword.home_assistant.understanding.reading.context import Context
from midword.home_assistant.understanding.reading.names import Name, Names
from midword.home_assistant.understanding.reading.network import Network, Scores
from midword.home_assistant.understanding.reading.spelling import Speller
from midword.home_assistant.understanding.reading.tokens import (
    Token,
    is_pause,
    tokenise,
    with_numbers,
)
from midword.schema import base_language


class Reader:
    """The model in `folder`, which was trained on `intents`, for one `home`."""

    def __init__(self, folder: Path, intents: Intents, home: Home) -> None:
        self._language = language = base_language(intents.language)
        try:
            self._knowledge = knowledge = Knowledge.load(folder / KNOWLEDGE)
            self._network = Network(folder / WEIGHTS, knowledge)
        except (OSError, EOFError, ValueError, KeyError, TypeError, BadZipFile) as error:
            raise MidwordError(
                f"The model in {folder} is damaged ({error}). Delete it, and it is trained again."
            ) from error
        self._decoder = Decoder(knowledge)
        self._speller = Speller(knowledge, language)
        self._resolver = Resolver(find_blocks(intents), knowledge)
        self._checks = Checks(knowledge, language, intents.skip_words)
        self._context = Context(knowledge, language, intents.skip_words)
        self._names = Names(home, knowledge, language)
        self._before_answers = language_phrases(language).before_answers
        self._domains = {name: each["domain"] for name, each in (get_intent_info() or {}).items()}

    def with_home(self, home: Home) -> Self:
        """The same reader for another `home`."""
        other = copy.copy(self)
        other._names = Names(home, self._knowledge, self._language)
        return other

    def read(self, text: str, area: Area | None) -> Recognition:
        """What `text`, said in `area`, asks for: all of it, or nothing."""
        if not (words := self._speller.respaced(tokenise(text), self._names.words)):
            return Recognition()
        for reading in self._names.readings(words):
            spellings = self._speller.respellings(reading)
            found = [read for each in spellings if (read := self._read(each, text, area))]
            # These words make sense, so a doubt about them is no reason to read names otherwise.
            if found:
                # A slip for either "lock" or "unlock" gives neither.
                return (
                    found[0] if all(_is_same(found[0], each) for each in found) else Recognition()
                )
        return Recognition()

    def _read(self, words: Sequence[Token], text: str, area: Area | None) -> Recognition | None:
        """What one reading of `text` asks for; None if its `words` make no commands."""
        tokens = with_numbers(words, self._knowledge, self._language)
        if not (commands := self._decoder.commands(self._network(tokens), tokens)):
            return None
        found = self._interpret(commands, tokens, text, area)
        pauses = [place for place in range(1, len(tokens)) if is_pause(tokens, place, text)]
        if not pauses or (found and found != Recognition()):
            return found
        # The network reads no punctuation, and may have run small talk and a command together.
        parts = [self._network(tokens[a:b]) for a, b in pairwise([0, *pauses, len(tokens)])]
        scores = Scores(*map(np.concatenate, zip(*parts, strict=True)))
        return self._interpret(self._decoder.commands(scores, tokens), tokens, text, area) or found

    def _interpret(
        self, commands: Sequence[Command], tokens: Sequence[Token], text: str, area: Area | None
    ) -> Recognition | None:
        """The calls of the `commands`; None if their words do not bear them out."""
        if len(commands) > 1:
            # "it's too bright, turn off the lights" does not also dim them.
            commands = [each for each in commands if not self._context.is_remark(each, tokens)]
        calls = [self._resolver.resolve(each, tokens, text, area) for each in commands]
        if not calls or not all(calls):
            return None
        if not all(self._checks.is_explained(each, tokens, text) for each in commands):
            return None
        resolved = [call for own in calls for call in own]
        lets_in = any(each.lets_in for each in resolved)
        if (
            not all(each.is_sure for each in commands)
            or not self._context.leaves_alone(commands, tokens, text, is_grave=lets_in)
            or self._may_refer_back(resolved)
            or (len(resolved) > 1 and any(each.call.intent in ALONE for each in resolved))
        ):
            return Recognition()
        if not any(each.missing for each in resolved):
            return Recognition(
                tuple(each.call for each in resolved),
                has_slip=any(self._has_slip(each, tokens, text) for each in commands),
                has_talk=sum(each.end - each.start for each in commands) < len(tokens),
            )
        if len(resolved) == 1 and (slot := resolved[0].missing):
            return Recognition(incomplete=Incomplete(resolved[0].call, slot, text))
        return Recognition()

    def _has_slip(self, command: Command, tokens: Sequence[Token], text: str) -> bool:
        """Whether a word of the `command`, outside its free text, is not as `text` has it."""
        free = [slot for slot in command.slots if self._knowledge.tags[slot.tag].kind == FREE]
        return not all(
            _is_as_said(tokens[place], text) or any(s.start <= place < s.end for s in free)
            for place in range(command.start, command.end)
        )

    def answer(self, pending: Incomplete, text: str, area: Area | None) -> Recognition | None:
        """The `pending` call with what `text`, said in `area`, adds; None if it is no answer."""
        words = tokenise(text)
        forms = tuple(word.form for word in words)
        # "about thirty" would be a word too many in "set the brightness about thirty".
        skipped = [len(each) for each in self._before_answers if forms[: len(each)] == each]
        starts = [0, *(words[size].start for size in skipped if size < len(words))]
        found = (self._completed(pending, text[start:], area) for start in starts)
        return next(filter(None, found), None)

    def _completed(self, pending: Incomplete, text: str, area: Area | None) -> Recognition | None:
        read = self.read(f"{pending.said} {text}", area)
        calls = [*read.calls, *([read.incomplete.call] if read.incomplete else [])]
        asked = pending.call
        is_answer = calls and all(
            call.intent == asked.intent and call.slots.keys() - asked.slots.keys() for call in calls
        )
        return read if is_answer else None

    def _may_refer_back(self, calls: Sequence[Resolved]) -> bool:
        """Whether a call for the speaker's room may mean another call's target.

        "turn on the desk lamp and set the brightness to ten" is not about the room's lights.
        """
        domains = [each.domain or self._domains.get(each.call.intent) for each in calls]
        pairs = list(zip(calls, domains, strict=True))
        named = {domain for each, domain in pairs if not each.in_room}
        return any(each.in_room and domain in named for each, domain in pairs)


def _is_as_said(token: Token, text: str) -> bool:
    said = [each.form for each in tokenise(text[token.start : token.end])]
    if isinstance(token.value, Name):
        return "".join(said) == "".join(token.value.words)
    return token.value is not None or said == [token.form]


def _is_same(one: Recognition, other: Recognition) -> bool:
    """Whether two results differ in nothing but how a reply would word their slots."""
    first, second = ([replace(call, spoken={}) for call in each.calls] for each in (one, other))
    return first == second and one.incomplete == other.incomplete
