"""The figures behind /metrics. Each process has its own."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from game.host.keeping.rooms import Changed


class Meters:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.answers = Histogram(
            "doppelblock_answer_seconds",
            "From a request to the start of its answer",
            ["route", "status"],
            registry=registry,
        )
        self.events = Counter(
            "doppelblock_events", "Events of rooms, once committed", ["event"], registry=registry
        )
        self.listeners = Gauge("doppelblock_listeners", "Open streams", registry=registry)
        self.rooms = Gauge("doppelblock_rooms", "Rooms in the database", registry=registry)
        self.devices_down = Gauge(
            "doppelblock_devices_down", "Paired devices that have gone silent", registry=registry
        )

    def count(self, changed: Changed) -> None:
        for logged in changed.logged:
            self.events.labels(logged.event.key).inc()
