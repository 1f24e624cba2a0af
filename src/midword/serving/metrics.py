"""What Prometheus reads. No label holds anything that a client chose."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

# The histogram's buckets: finest around the few milliseconds that a parse takes.
_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics:
    """One server's counters and gauges, in a registry of their own that `/metrics` prints."""

    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.requests = Counter(
            "midword_requests", "HTTP requests", ["route", "status"], registry=registry
        )
        self.seconds = Histogram(
            "midword_answer_seconds",
            "Time to answer, waiting included",
            ["kind"],
            buckets=_SECONDS,
            registry=registry,
        )
        self.waiting = Gauge("midword_waiting", "Requests not yet answered", registry=registry)
        self.streams = Gauge("midword_open_streams", "Open WebSockets", registry=registry)
        self.reloads = Counter("midword_reloads", "Changed models", ["outcome"], registry=registry)
