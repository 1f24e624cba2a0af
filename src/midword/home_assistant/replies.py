"""What is said aloud: Home Assistant's own replies and refusals, and our questions."""

import json
from collections.abc import Mapping
from functools import cache
from typing import Any

import regex
from home_assistant_intents import get_intents
from jinja2 import StrictUndefined, TemplateError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from midword.home_assistant.recognition import IntentCall
from midword.languages import language_data

_JINJA = ImmutableSandboxedEnvironment(undefined=StrictUndefined)
_LAST_RESORT = "Sorry, I couldn't understand that"
_HOME_NAMES = ("name", "area", "floor")
# Text that can only be text between a template's quotes.
_PLAIN = regex.compile(r"[\p{L}\p{M}\p{N}_ ./'-]+")


def reply_template(call: IntentCall, responses: Mapping[str, Any]) -> str | None:
    """The template, of those in `responses`, that Home Assistant renders once `call` has run.

    Its own agent gives a template each slot as text, and Wyoming gives it the slot's value. So the
    number 1 would be "1 minutes", and a German timer's reply would fail. A first line puts back
    the text: a number is converted there, and a list's wording is quoted. Names and the speaker's
    own words stay values, which are never rendered.
    """
    template: str | None = responses.get("intents", {}).get(call.intent, {}).get(call.response)
    if not template:
        return None
    texts = []
    for slot, value in call.slots.items():
        if slot not in template or slot in _HOME_NAMES or not _PLAIN.fullmatch(slot):
            continue
        key, wording = _quoted(slot), call.spoken.get(slot, "")
        if isinstance(value, int | float):
            whole = "|int" if float(value).is_integer() else ""
            texts.append(f"{key}: slots[{key}]{whole}|string")
        elif wording != value and _PLAIN.fullmatch(wording):
            texts.append(f"{key}: {_quoted(wording)}")
    if not texts:
        return template
    return "{% set slots = dict(slots, **{" + ", ".join(texts) + "}) %}" + template


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def error_text(error: str, mentioned: Mapping[str, str], responses: Mapping[str, Any]) -> str:
    """The refusal called `error` in `responses`, about the things `mentioned`.

    Home Assistant says a refusal as it comes, so it is rendered here. Where the language lacks it,
    the general refusal stands in.
    """
    errors = responses.get("errors", {})
    for template in filter(None, (errors.get(error), errors.get("no_intent"))):
        try:
            return " ".join(_JINJA.from_string(template).render(mentioned).split())
        except TemplateError:
            continue
    return _LAST_RESORT


@cache
def not_understood(language: str) -> str:
    """The general refusal in `language`, which is one of Home Assistant's codes."""
    return error_text("no_intent", {}, (get_intents(language) or {}).get("responses", {}))


def question(slot: str, language: str) -> str | None:
    """How to ask for `slot`. Home Assistant has no questions, so few languages have ours."""
    questions: dict[str, str] = language_data(language.partition("-")[0], "questions")
    slots = {name: text for names, text in questions.items() for name in names.split()}
    return slots.get(slot) or slots.get("other")
