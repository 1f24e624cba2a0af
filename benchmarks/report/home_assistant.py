"""The tables about the Home Assistant agent."""

from benchmarks.report.cells import Table, percent, result

_LANGUAGES = {"en": "English", "de": "German"}
_SETS = {
    "written": "as written",
    "small_talk": "with small talk",
    "typos": "with typos",
    "whisper": "heard by Whisper tiny",
    "pocketsphinx": "heard by pocketsphinx",
    "massive": "MASSIVE, can be served",
    "massive_unservable": "MASSIVE, cannot be served",
}
_SYSTEMS = {
    "midword": "midword",
    "network": "Its network alone",
    "hassil": "hassil",
    "fuzzy": "hassil, then fuzzy",
}


def _right_and_wrong(shares: dict[str, float] | None) -> str:
    return f"{percent(shares['right'])} / {percent(shares['wrong'])}" if shares else "-"


def accuracy() -> Table:
    yield ["Sentences", "Rows", *_SYSTEMS.values()]
    for code, language in _LANGUAGES.items():
        for name, own in result(f"home_assistant-{code}")["scores"].items():
            cells = (_right_and_wrong(own.get(who)) for who in _SYSTEMS)
            yield [f"{language}, {_SETS[name]}", own["rows"], *cells]


def cost() -> Table:
    yield ["Language", "Training, CPU seconds", "Serving, MB", "A sentence, ms", "Hardware"]
    for code, language in _LANGUAGES.items():
        own = result(f"home_assistant-{code}")
        figures = own["training"]["cpu_seconds"], *own["serving"].values()
        yield [language, *map(round, figures), own["hardware"]]
