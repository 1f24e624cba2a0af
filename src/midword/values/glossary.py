"""The words of values in other languages, turned into the English that the readers take."""

import re
from functools import cache

from midword.languages import language_data


def glossed(text: str, language: str, section: str) -> str:
    """Lower-case `text` with each phrase of a `section` of the `language`'s list in English."""
    pattern, english = _section(language, section)
    if not pattern:
        return text
    return " ".join(pattern.sub(lambda match: f" {english[match[0]]} ", text).split())


def first_gloss(text: str, language: str, section: str) -> tuple[str, str]:
    """The English for the first such phrase, if there is one, and the rest of the `text`."""
    pattern, english = _section(language, section)
    match = pattern.search(text) if pattern else None
    if not match:
        return "", text
    return english[match[0]], " ".join(f"{text[: match.start()]} {text[match.end() :]}".split())


def without_leads(text: str, language: str) -> str:
    """The `text` less the words at its start that add nothing to a day or time, as "at" does."""
    pattern, _ = _section(language, "leads")
    while pattern and (match := pattern.match(text)):
        text = text[match.end() :].lstrip()
    return text


@cache
def known_words(language: str) -> frozenset[str]:
    """Every word in the `language`'s list."""
    sections = language_data(language, "values").values()
    phrases = (phrase for section in sections for group in section.values() for phrase in group)
    return frozenset(re.findall(r"\w+", " ".join(phrases).casefold()))


@cache
def _section(language: str, name: str) -> tuple[re.Pattern[str] | None, dict[str, str]]:
    section = language_data(language, "values").get(name, {})
    listed = {phrase: english for english, phrases in section.items() for phrase in phrases}
    # A hyphen at the start marks the ending of a word, and an apostrophe at the end an elision.
    forms = [
        ("" if phrase[0] == "-" else r"(?<!\w)" if len(phrase) == 1 else r"(?<![^\W\d])")
        + re.escape(phrase.lstrip("-"))
        + ("" if phrase[-1] == "'" else r"(?![^\W\d])")
        for phrase in sorted(listed, key=len, reverse=True)
    ]
    pattern = re.compile("|".join(forms)) if forms else None
    return pattern, {phrase.lstrip("-"): english for phrase, english in listed.items()}
