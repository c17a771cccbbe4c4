"""Prometheus metrics. Labels are handler names and causes, never ids or words."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector, start_http_server

from bot.errors import Failure


class Metrics:
    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.interactions = Counter("wordle_interactions", "Interactions received", ["handler"], registry=registry)
        self.errors = Counter("wordle_errors", "Interactions that failed", ["cause"], registry=registry)
        self.turned_away = Counter(
            "wordle_turned_away",
            "Interactions that were not played: told to try again, dropped unanswered, or too late to answer",
            ["how"],
            registry=registry,
        )
        self.work_dropped = Counter(
            "wordle_chores_dropped", "Old boards whose removal was put off, as too many were waiting", registry=registry
        )
        self.answer_seconds = Histogram(
            "wordle_answer_seconds",
            "Time from when an interaction was sent until Discord took its first response",
            buckets=(0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3),
            registry=registry,
        )
        self.solver_queue = Gauge("wordle_solver_queue", "Searches running or waiting", registry=registry)
        for cause in ("unavailable", "delivery", "bug"):
            self.errors.labels(cause)  # an alert needs the series to exist before the first error
        for how in ("told", "dropped", "late"):
            self.turned_away.labels(how)

    def serve(self, host: str, port: int) -> None:
        try:
            start_http_server(port, host, self._registry)
        except OSError as error:
            raise Failure(
                f"Cannot serve metrics on {host}:{port}: {error.strerror}. Change METRICS_PORT or METRICS_HOST."
            ) from None
