"""Whose each record is, and their preferences. Of two entries that disagree, the later holds."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from rumix_edu.base.lessons import SHIPPED
from rumix_edu.base.people import person, printable
from rumix_edu.learner.record.entries import LAST_TIME, Entry
from rumix_edu.learner.record.folder import record_of
from rumix_edu.learner.record.streams import Streams, new_id
from rumix_edu.theory.clef import CLEFS
from rumix_edu.theory.names import SYSTEMS
from rumix_edu.theory.wording import LENGTH_SYSTEMS

CHOICES: dict[str, tuple[object, ...]] = {
    "names": tuple(SYSTEMS),
    "lengths": LENGTH_SYSTEMS,
    "clef": tuple(CLEFS),
    "counting": ("numbers", "kodaly"),
    "muted": (False, True),
    "path": ("course", *(f"grade-{grade}" for grade in range(1, 6)), "songs"),
    "start": SHIPPED,
}


def order(entry: Entry) -> tuple[float, str, int]:
    return entry[2], entry[0], entry[1]


class Settings:
    def __init__(self, streams: Streams) -> None:
        self.streams = streams
        self._sizes: dict[str, int] = {}
        self._last = 0.0
        self._latest: dict[str, dict[tuple[str, ...], Entry]] = {}
        self.nicknames: dict[str, str] = {}
        """Each record's nickname. The record that was last chosen comes last."""
        self._owners: dict[str, str] = {}
        self._steady = False
        self.look_for_strays()

    def look_for_strays(self) -> None:
        """Find work whose settings have been lost."""
        for record in set(map(record_of, self.streams.folder.names("work"))):
            self._latest.setdefault(record, {})

    @contextmanager
    def steady(self) -> Iterator[None]:
        """Hold the lock, and look at the disk once for all that is asked meanwhile."""
        with self.streams.lock:
            self.refresh()
            before, self._steady = self._steady, True
            try:
                yield
            finally:
                self._steady = before

    def refresh(self) -> None:
        if not self._steady:
            self._read()

    def _read(self) -> None:
        self.streams.sweep()
        for name in self.streams.changed("settings", self._sizes):
            latest = self._latest.setdefault(record_of(name), {})
            for entry in self.streams.read(name):
                key = tuple(entry[3:5]) if entry[3] == "prefer" else (entry[3],)
                latest[key] = max(latest.get(key, entry), entry, key=order)
                self._last = max(self._last, entry[2])
        records = sorted(self._latest.keys() - self.streams.erased, key=self._recency)
        self.nicknames = {record: self._nickname(record) for record in records}
        self._owners = {record: person(name) for record, name in self.nicknames.items()}

    def _recency(self, record: str) -> tuple[float, float, str]:
        chosen, named = (self._latest[record].get((kind,)) for kind in ("chosen", "name"))
        return chosen[2] if chosen else -1, named[2] if named else -1, record

    def _nickname(self, record: str) -> str:
        named = self._latest[record].get(("name",))
        return printable(named[4]) if named else f"Recovered {record[:4]}"

    def records(self, nickname: str) -> frozenset[str]:
        """One nickname may have been made on several servers, each with a record of its own."""
        owner = person(nickname)
        return frozenset(record for record, other in self._owners.items() if other == owner)

    def record_for(self, nickname: str) -> str:
        """The record to write to, which is begun if there is none."""
        self.refresh()
        if records := self.records(nickname):
            return min(records)
        self.set(record := new_id(), "name", nickname)
        return record

    def set(self, record: str, kind: str, *values: object) -> None:
        # Later than all that it overrules, even if that came from a computer whose clock is fast.
        self._last = round(min(max(time.time(), self._last + 0.001), LAST_TIME), 3)
        self.streams.append(record, [self.streams.entry(self._last, kind, *values)])
        self._read()

    def preferences(self, records: Iterable[str]) -> dict[str, Any]:
        entries = [e for r in records for e in self._latest[r].values() if e[3] == "prefer"]
        chosen = {e[4]: e[5] for e in sorted(entries, key=order) if len(e) > 5}
        return {name: value for name, value in chosen.items() if value in CHOICES.get(name, ())}
