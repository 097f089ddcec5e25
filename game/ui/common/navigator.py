"""Where a screen may lead. `navigation.Navigation` is the one implementation."""

from pathlib import Path
from typing import Protocol

from ...engine import Record, Rules
from ...engine.scoring import Scorer
from ...play.journal import Save
from ...play.players import Players
from ...play.setup import MatchSetup
from ..core.scene import SceneStack
from ..core.widgets.buttons import Press


class Navigator(Protocol):
    stack: SceneStack

    def next_seed(self) -> int | None:
        """With --seed, each match of a run has its own seed, counted up from that one."""

    def rule_set_name(self, rules: Rules) -> str:
        """Of the player's chosen set, if these are its rules at any length. Otherwise empty."""

    def start_match(self, rules: Rules, level: str) -> None:
        """Against the CPU."""

    def start(self, setup: MatchSetup) -> None:
        """A new match. Any other that is under way stays among the unfinished ones."""

    def resume(self, match_id: str) -> None:
        """A stored match, unless another window has taken it meanwhile."""

    def give_up(self, match_id: str) -> bool:
        """Files a stored match as abandoned. False if another window has taken it meanwhile."""

    def study(self, save: Save) -> None:
        """Opens a table over the review, and leaves all that is beneath it as it is."""

    def open_tutorial(self, to_invitation: Press = None) -> None: ...

    def open_review(self, record: Record, setup: MatchSetup | None = None, round: int | None = None) -> None:
        """Without a `setup`, a player who is named after a CPU level is taken to be that level.

        With `round`, it opens on that round and shows no later one.
        """

    def open_puzzles(self, theme: str | None = None) -> None:
        """Their home; with a theme, a puzzle of it over that."""

    def open_mistakes(self, record: Record, players: Players, seat: int) -> None:
        """That seat's costly positions, to try again. It comes back to the present screen."""

    def mistakes_due(self) -> int:
        """How many were missed on earlier days. It reads a file."""

    def open_guide(self, scorer: Scorer, page: str) -> None: ...

    def open_settings(self) -> None: ...

    def open_rule_editor(self) -> None: ...

    def open_results(self) -> None: ...

    def open_unfinished(self) -> None: ...

    def open_friend_menu(self) -> None: ...

    def open_file(self, path: Path) -> None:
        """A record, a save, a house-rule file, a deck or a table."""
