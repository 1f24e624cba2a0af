"""The tables about learning from logs."""

from benchmarks.report.cells import Table, percent, result


def nlupp() -> Table:
    columns = {
        "Aligned": "aligned",
        "Of those, wrong": "wrong",
        "Of those, other edges": "other_edges",
        "Aligned with a value swapped": "swapped_aligned",
    }
    yield ["The turn's clock", "Rows", *columns]
    for title, own in result("logs-nlupp")["by_clock"].items():
        yield [title, own["rows"], *(percent(own[key]) for key in columns.values())]


def snips() -> Table:
    own = result("logs-snips-alignment")
    yield ["Rows", "Aligned", "Slot precision", "Slot recall"]
    yield [own["rows"], *(percent(own[key]) for key in ("aligned", "precision", "recall"))]


def snips_models() -> Table:
    yield ["Trained on", "Slot F1", "Intent accuracy", "Overall"]
    for form in ("spans", "calls"):
        own = result(f"logs-snips-{form}")
        yield [form, *(percent(own[k]) for k in ("slot_f1", "intent_accuracy", "overall_accuracy"))]


def replay() -> Table:
    yield ["Turns in the log", "Threshold", "Taken over", "Wrong among those"]
    for point in result("logs-replay")["points"]:
        threshold = "none" if point["threshold"] is None else f"{point['threshold']:g}"
        yield [
            point["turns"],
            threshold,
            percent(point["taken_over"]),
            percent(point["error_rate"]),
        ]
