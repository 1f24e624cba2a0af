"""The tables of speed, size and scale."""

from benchmarks.common import recorded
from benchmarks.report.cells import HEADLINES, TITLES, NotRunError, Table, percent, result
from benchmarks.runs import CORPORA

PARSERS = {
    "default": "midword",
    "tiny": "midword `tiny`",
    "threads": "midword, both cores",
    "accurate": "midword `accurate`",
    "rasa": "Rasa DIET",
    "spacy": "spaCy",
    "crf": "CRF and regression",
    "transformers": "transformers",
}


def _peers(name: str, corner: str, columns: dict[str, tuple[str, str]], scores: bool) -> Table:
    """A row for each parser. `columns` gives each key's title and number format."""
    found = result(f"peers-{name}")["parsers"]
    keys, titles = (HEADLINES, ("Slot F1", "Intents", "Overall")) if scores else ((), ())
    yield corner, *titles, *(title for title, _ in columns.values())
    for parser, title in PARSERS.items():
        if own := found.get(parser):
            cells = (format(own[key], form) for key, (_, form) in columns.items())
            yield title, *(percent(own[key]) for key in keys), *cells


def peers(name: str) -> Table:
    return _peers(name, TITLES[name], {"training_seconds": ("Training, s", ".0f")}, scores=True)


def peer_costs() -> Table:
    columns = {
        "p50_ms": ("p50, ms", ".2f"),
        "p99_ms": ("p99, ms", ".2f"),
        "texts_a_second": ("Texts a second", ",.0f"),
        "first_result_seconds": ("First result, s", ".2f"),
        "peak_mb": ("Memory, MB", ",.0f"),
        "installed_mb": ("Installed, MB", ",.0f"),
    }
    return _peers("snips", "Parser", columns, scores=False)


def parses() -> Table:
    """Ratios only: the time of a parse is in `peer_costs`."""
    run = result("speed")["parse"]
    yield "A SNIPS sentence", "Times as fast as the forward pass"
    for key, title in (
        ("default", "A whole `parse`"),
        ("reviser", "Of that, the reviser"),
        ("tiny", "A whole `parse` by `tiny`"),
    ):
        yield title, f"{run['forward']['ms'] / run[key]['ms']:.1f}"


def batches() -> Table:
    if not (runs := result("speed").get("batches")):
        raise NotRunError("speed")
    yield "Texts a second", "`parse`", "`parse_many`, one thread", "`parse_many`", "Times as fast"
    for name, run in runs.items():
        rates = (f"{run[key]:,.0f}" for key in ("parse", "one_thread", "many"))
        yield PARSERS[name], *rates, f"{run['many'] / run['parse']:.2f}"


def peer_batches() -> Table:
    columns = {"p50_ms": ("p50, ms", ".2f"), "texts_a_second": ("Texts a second", ",.0f")}
    return _peers("snips70-quick", "Parser", columns, scores=False)


def interfaces() -> Table:
    runs = result("interfaces")["ms"]
    yield "Milliseconds", "Library", "Command", "HTTP", "WebSocket", "Wyoming"
    for work, title in (
        ("texts", "{:,} and {:,} texts"),
        ("turn", "A turn of {:,} and {:,} words"),
        ("stream", "Streaming {:,} and {:,} words"),
        ("values", "A new list of {:,} and {:,} entries"),
    ):
        run = runs[work]
        times = (run.get(key) for key in ("library", "command", "http", "websocket", "wyoming"))
        cells = ("{:.0f}, {:.0f}".format(*each) if each else "-" for each in times)
        yield title.format(run["size"], 10 * run["size"]), *cells


def streams() -> Table:
    run = result("speed")["stream"]
    yield "A MixSNIPS turn", "Mean, ms", "p99, ms", "Times as fast as the forward pass"
    for key, title in (
        ("forward", "The forward pass on every prefix"),
        ("restart", "A stream that restarts our reviser"),
        ("default", "A stream"),
    ):
        ms, p99 = run[key].values()
        yield title, f"{ms:.0f}", f"{p99:.0f}", f"{run['forward']['ms'] / ms:.1f}"


def long_turns() -> Table:
    run = result("streams")
    yield "A turn of the demo", "100 words, s", "480 words, s", "Ratio"
    for key, title in (("commands", "Commands"), ("other_speech", "No command")):
        short, long, ratio = run[key].values()
        yield title, f"{short / 1000:.2f}", f"{long / 1000:.2f}", f"{ratio:.1f}"


def products() -> Table:
    run = result("speed")["products"]
    ours, peak = (run[key]["gops"] for key in ("reviser", "square"))
    yield "int8 matrix products", "Result"
    yield "Their share of the reviser's time", f"{run['reviser']['share']:.0%}"
    yield f"In the reviser, at {run['tokens']:.0f} tokens", f"{ours:.0f} GOP/s"
    yield "The peak: one product of 1,024 by 1,024", f"{peak:.0f} GOP/s"
    yield "Share of the peak", f"{ours / peak:.0%}"


def training() -> Table:
    yield "Run", "Machine", "Threads", "Minutes", "Memory, GB", "Folder, MB"
    ours = {f"snips{end}-tiny": f"{TITLES['snips' + end]}, `tiny`" for end in ("70", "")}
    ours |= {f"{name}-accurate": f"{TITLES[name]}, `accurate`" for name in CORPORA}
    for name, title in (TITLES | ours).items():
        if (run := recorded(f"accuracy-{name}")) and run["training_seconds"]:
            minutes, memory = run["training_seconds"] / 60, run["training_peak_mb"] / 1024
            figures = (f"{value:.1f}" for value in (minutes, memory, run["folder_mb"]))
            machine = "EPYC" if "EPYC" in run["hardware"] else "Xeon"
            yield title, machine, run["threads"], *figures


def edits() -> Table:
    found = result("edits")
    runs = found["runs"]
    yield "The demo", "Seconds", "CPU seconds", "Times as fast", "Right", "Wrong", "Answers changed"
    for key, title, against in (
        ("baseline", f"Afresh, at commit {found['baseline_commit']}", None),
        ("cold", "Afresh, with an empty cache", "baseline"),
        ("warm", "Afresh, with ten more examples and a filled cache", "baseline"),
        ("again", "With those ten, `--from` the model without them", "warm"),
    ):
        if run := runs.get(key):
            times = (f"{run[kind]:.0f}" for kind in ("seconds", "cpu_seconds"))
            ratio = f"{runs[against]['seconds'] / run['seconds']:.1f}" if against in runs else ""
            changed = percent(run["changed"]) if "changed" in run else ""
            yield title, *times, ratio, percent(run["right"]), percent(run["wrong"]), changed


def scale() -> Table:
    lines, lists, stream = result("lines"), result("scale"), result("speed")["open_stream"]
    yield "Measure", "Result"
    for count, run in lines["lines"].items():
        yield f"`tiny` on {int(count):,} lines", "{seconds:.0f} s, {peak_mb:.0f} MB".format(**run)
    yield f"An open stream of {stream['words']:.0f} words", f"{stream['kb']:.0f} KB"
    yield "Loading a list of 100,000 entries", f"{lists['list_seconds']:.1f} s"
    yield "A parse with it, against one without", f"{lists['list_parse_ratio']:.2f} times"
    for rows, seconds in lists["check_seconds"].items():
        yield f"Reading and checking {int(rows):,} examples", f"{seconds:.1f} s"


def processes() -> Table:
    yield TITLES["snips70"], "Slot F1", "Intents", "Overall"
    for name, title in (
        ("processes", "Two processes, seed 0"),
        ("accuracy-snips70", "One process, seed 0"),
        *((f"accuracy-snips70-seed{seed}", f"One process, seed {seed}") for seed in (1, 2)),
    ):
        yield title, *(percent(result(name)["test"][key]) for key in HEADLINES)


def server() -> Table:
    run = result("load")
    rates, times = run["parses_a_second"], run["stream_ms"]
    yield "Measure", "Result"
    yield "Parses a second over HTTP", f"{rates['http']:.0f}"
    yield "The library on two threads", f"{rates['library']:.0f}"
    yield "Ratio", f"{rates['http'] / rates['library']:.2f}"
    yield (
        "200 streams at 3 words a second: p50 and p99",
        "{p50:.1f} and {p99:.1f} ms".format(**times),
    )
    for name, sizes in run["memory_mb"].items():
        yield f"Resident MB after each fifth of {name}", ", ".join(f"{size:.0f}" for size in sizes)
