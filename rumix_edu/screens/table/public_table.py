"""A table that a whole class looks at."""

from rumix_edu.engine.moves import Event
from rumix_edu.games.layouts import layout_of
from rumix_edu.screens.table.scene import TableScene
from rumix_edu.screens.table.settings import reading_fields
from rumix_edu.ui.app import SavedWork
from rumix_edu.ui.felt import Felt, Viewer
from rumix_edu.ui.nodes import Node, el
from rumix_edu.ui.route import Picks


class PublicTable(TableScene):
    """It is no learner's own, so nothing goes on a record and the browser keeps nothing."""

    counts = False
    open_hands = True

    @property
    def viewer(self) -> int:
        """The seat whose hand lies nearest."""
        return self.session.viewer

    def _laid(self, picks: Picks) -> Felt:
        if not self.open_hands:
            return super()._laid(picks)
        game, draw = self.match.game, layout_of(self.match.game)
        viewer = Viewer(self.viewer, picks, self.names_shown)
        felt = draw(game, self.match.view(viewer.seat), viewer)
        # A view is the state with its secrets blanked, so the state is the view of open hands.
        # Where no seat has a secret, as in Pairs, face-down cards are the game and stay so.
        return draw(game, self.match.state, viewer) if felt.secret else felt

    @property
    def has_screen(self) -> bool:
        return self.open_hands or super().has_screen

    def knows(self, event: Event) -> bool:
        return self.open_hands or super().knows(event)

    def _settings(self) -> list[Node]:
        return [el(".rx-form", reading_fields(self))]

    def kept(self) -> SavedWork | None:
        return None

    def offer(self, saved: str) -> None:
        """A learner's kept game is not for this table."""
