"""What ties a widget to the learner's record."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, Protocol
from weakref import WeakSet, WeakValueDictionary

from rumix_edu.base.lessons import Number
from rumix_edu.base.place import on_site
from rumix_edu.learner.record import Learner, Roster, roster
from rumix_edu.learner.record.mirror import Message, Mirror
from rumix_edu.theory.wording import Wording, verbatim
from rumix_edu.ui.storage import Storage
from rumix_edu.ui.wire import Json

UNSET = {"names": Wording.names, "lengths": Wording.lengths, "clef": None, "muted": False}
UNSET |= {"counting": None, "path": None, "start": None}
BLOCKED = (
    "This browser will not keep a spare copy of your progress. You can play on. On Binder, "
    "download your progress from the course’s home page before you leave."
)
ONLY_COPY_BLOCKED = (
    "This browser will not keep your progress: its storage is full or switched off. You can play "
    "on, but download your progress from the home page before you close or reload this tab."
)
STAYING = "{chosen} has been chosen, but the work here is still {owner}’s. Reload to change over."
CHANGED = "The learner has been changed. This page is for {chosen}."
ERASED = (
    "The learner whose work this is has been deleted, so nothing more is kept. Reload the page."
)


def preferences() -> dict[str, Any]:
    """The present learner's preferences, such as `names` and `clef`, as far as they are set."""
    return roster().learner.preferences()


class _KernelWidgets:
    """The widgets of this kernel that share a roster of learners."""

    def __init__(self, home: Roster) -> None:
        self.home, self.mirror = home, Mirror(home)
        self.lock = home.streams.lock
        self.pages: set[str] = set()
        self.blocked = False
        self._links: WeakSet[Link] = WeakSet()
        self._tellers: WeakValueDictionary[str, Link] = WeakValueDictionary()
        self._labellers: WeakValueDictionary[Learner, Link] = WeakValueDictionary()
        self._state: object = None

    def join(self, link: "Link") -> None:
        with self.lock:
            self._links.add(link)

    def busy(self, learner: Learner) -> bool:
        """Whether any widget holds some of this learner's work."""
        return any(each.learner is learner and each.holding for each in self._links)

    def labels(self, link: "Link") -> bool:
        """Whether this is the one widget that says whose the page is: the first to ask."""
        first = self._labellers.get(link.learner)
        if not first or first.closed or first.learner is not link.learner:
            first = self._labellers[link.learner] = link
        return first is link

    def outdated(self) -> list["Link"]:
        """Every link, if what widgets may show has changed since the last call."""
        with self.lock:
            learner = self.home.learner
            now = learner, learner.preferences(), self.home.streams.revision
            before, self._state = self._state, now
            return [] if before in (None, self._state) else list(self._links)

    def notices(self, link: "Link") -> list[str]:
        """Each is told by one widget: the first to be drawn since the trouble began."""
        with self.lock:
            blocked = ONLY_COPY_BLOCKED if on_site() else BLOCKED
            notices = self.home.streams.notices() | ({"blocked": blocked} if self.blocked else {})
            for kind, teller in list(self._tellers.items()):
                if kind not in notices or teller.closed:
                    del self._tellers[kind]
            told = [kind for kind in notices if self._tellers.setdefault(kind, link) is link]
            return [verbatim(notices[kind]) for kind in told]


_widgets_of = cache(_KernelWidgets)


class Shown(Protocol):
    """What a link needs of its widget."""

    @property
    def closed(self) -> bool: ...

    def send(self, content: Json, buffers: Sequence[bytes]) -> None: ...

    def refresh(self) -> None: ...


class Link:
    def __init__(
        self,
        widget: Shown,
        storage: Storage,
        fixed: Mapping[str, Any],
        milestone: tuple[Number, str] | None,
    ) -> None:
        """`fixed` outranks the preferences. `milestone` is reached when the app is finished."""
        self.widget, self.fixed, self.milestone = widget, fixed, milestone
        self._app, self._storage = storage.app, storage
        self.pressed = False
        self._widgets = _widgets_of(roster())
        self.learner = self._widgets.home.learner
        self.owners = sorted(self.learner.records())
        """The ids of the learner's records, which outlast a change of nickname."""
        self.label = self._news = ""
        self.chosen = self.learner.preferences()
        """The learner's preferences, as the app was last told them."""
        self._notices: list[str] = []
        self._on_page = self._opened = self.finished = self.erased = False
        self._app.prefer(**(self.chosen | dict(fixed)))
        self._widgets.join(self)

    @property
    def closed(self) -> bool:
        return self._on_page and self.widget.closed

    @property
    def holding(self) -> bool:
        return not self.closed and any(self._storage.texts.values())

    def settle(self) -> list[str]:
        """Called before each scene is drawn. Returns notices to show above it."""
        widgets = self._widgets
        with widgets.home.settings.steady():
            whose = self._attribute()
            chosen = self.learner.preferences()
            personal = self._storage.texts and self._app.counts and not self.erased
            self.label = self.learner.nickname if personal and widgets.labels(self) else ""
            outdated = widgets.outdated()
        changed = {
            name: chosen.get(name, unset)
            for name, unset in UNSET.items()
            if chosen.get(name) != self.chosen.get(name) and name not in self.fixed
        }
        self.chosen = chosen
        if changed:
            self._app.prefer(**changed)
        self._notices = self._widgets.notices(self)
        if self._on_page:
            self._send(self._widgets.mirror.news())
        for link in outdated:
            if link is not self:
                link.widget.refresh()
        return self._notices + [whose] * bool(whose)

    def _attribute(self) -> str:
        """Record what was done for whoever began it. Returns what to say if that is in doubt.

        A widget goes over to a newly chosen learner only while its page holds nobody's work.
        """
        home, keeps = self._widgets.home, bool(self._storage.texts)
        chosen, began = home.learner, set(self.owners)
        if began and not began & chosen.records():
            owner = next((each for each in home.learners() if began & each.records()), None)
            self.erased = not owner and self.holding
            if self.erased:
                return ERASED
            if owner:
                self.learner = owner
                self._record(owner)
                if keeps and self._widgets.busy(owner):
                    return STAYING.format(chosen=chosen.nickname, owner=owner.nickname)
            self._news = CHANGED.format(chosen=chosen.nickname) * keeps
        elif self.holding:
            self._news = ""
        self.learner = chosen
        self._record(chosen)
        if self.holding and self.pressed:
            home.settings.record_for(chosen.nickname)
        self.owners = sorted(chosen.records())
        return self._news

    def _record(self, learner: Learner) -> None:
        apps = list(self._app.chain())
        counts = all(app.counts for app in apps)
        for app in apps:
            # A lesson that fixes its clef may be tried in another without changing all the rest.
            remembered = {k: v for k, v in app.remembered.items() if k not in self.fixed}
            attempts, contests = app.attempts, app.contests
            app.attempts, app.contests, app.remembered = [], [], {}
            if counts:
                learner.add(attempts)
                learner.add_contests(contests)
            if remembered:
                learner.prefer(**remembered)
        if self.milestone and counts:
            lesson, part = self.milestone
            if self.pressed and not self._opened:
                self._opened = True
                learner.reach(lesson, "opened")
            was, self.finished = self.finished, apps[0].finished
            if self.finished and not was:
                result = apps[0].result
                learner.reach(lesson, part, result.stars if result else 0)

    def _send(self, message: Message | None) -> None:
        if message:
            self.widget.send({"mirror": message.content}, message.buffers)

    def receive(self, message: object, buffers: Sequence[bytes]) -> None:
        """A message from `static/mirror.js`."""
        widgets = self._widgets
        self._send(widgets.mirror.answer(message, buffers))
        match message:
            case {"hello": str(page)}:
                self._on_page = True
                if page not in widgets.pages:
                    widgets.pages.add(page)
                    widgets.blocked = False
                    self._send(widgets.mirror.news(afresh=True))
            case {"gap": True}:
                self._send(widgets.mirror.news(afresh=True))
            case {"blocked": True}:
                widgets.blocked = True
                self._catch_up()
            case {"done": True}:
                self._catch_up()

    def _catch_up(self) -> None:
        """Show whatever the browser brought. Usually that is nothing, and nothing is drawn."""
        links = self._widgets.outdated()
        if links or self._widgets.notices(self) != self._notices:
            for link in dict.fromkeys([self, *links]):
                link.widget.refresh()
        self._send(self._widgets.mirror.news())
