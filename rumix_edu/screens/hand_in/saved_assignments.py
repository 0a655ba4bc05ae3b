"""The assignments that a browser keeps for a learner, so that a reload loses nothing.

Each is a hand-in, in Base64 so that the page shows no hidden card.
"""

from base64 import b64decode, b64encode

from rumix_edu.base.errors import RumixError
from rumix_edu.base.files import check_format, read_json
from rumix_edu.base.people import person
from rumix_edu.classroom.assignment import Assignment
from rumix_edu.classroom.hand_in import LARGEST, HandIn, read_hand_in
from rumix_edu.ui.app import SavedWork

FORMAT = "rumix-assignments"
VERSION = 1
MOST = 12
"""Past this, the one that was opened longest ago goes; a finished one before any other."""
Key = tuple[str, Assignment]


def key_of(hand_in: HandIn) -> Key:
    return person(hand_in.name), hand_in.work.assignment


def _reach(hand_in: HandIn) -> tuple[int, int]:
    return len(hand_in.work.points), len(hand_in.write())


class SavedAssignments:
    def __init__(self) -> None:
        self.held: dict[Key, HandIn] = {}
        """The one that was opened last comes last."""
        self._offered: set[bytes] = set()
        """What the browser had when it last said."""

    def put(self, hand_in: HandIn) -> HandIn:
        """Of two with one name and code, the one that has got further is kept, and returned."""
        kept = max(self.held.pop(key_of(hand_in), hand_in), hand_in, key=_reach)
        if len(self.held) >= MOST:
            del self.held[max(self.held, key=lambda key: self.held[key].work.complete)]
        self.held[key_of(hand_in)] = kept
        return kept

    def kept(self) -> SavedWork:
        words = " ".join(b64encode(one.write()).decode() for one in self.held.values())
        save = {"format": FORMAT, "version": VERSION, "head": "", "moves": words}
        return SavedWork("assignments", save if words else None)

    def take_in(self, saved: str) -> None:
        """Take the browser's list, in its order, with whatever was done here and is not in it.

        Two tabs so come to hold the same. One that cannot be read costs none of the others.
        """
        data = read_json(saved, "list of assignments", 2 * MOST * LARGEST)
        check_format(data, FORMAT, VERSION, {"moves": str})
        theirs, damaged = [], False
        for word in data["moves"].split()[-MOST:]:
            try:
                theirs.append(read_hand_in(b64decode(word)))
            except ValueError:
                damaged = True
        ours, self.held = self.held, {}
        for hand_in in theirs:
            own = ours.pop(key_of(hand_in), hand_in)
            further = _reach(own) > _reach(hand_in) or own.write() == hand_in.write()
            self.put(own if further else hand_in)
        for own in ours.values():
            if own.write() not in self._offered:  # Or else another tab has deleted it.
                self.put(own)
        self._offered = {hand_in.write() for hand_in in theirs}
        if damaged:
            raise RumixError("One of the assignments is damaged.")
