"""Where a screen may lead. `navigation.Navigation` is the one implementation."""

from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from ...engine import Record, Rules
from ...engine.scoring import Scorer
from ...play.journal import Save
from ...play.players import Players
from ...play.setup import MatchSetup
from ..core.scene import SceneStack

if TYPE_CHECKING:
    from ...net.link import Link


class Navigator(Protocol):
    @property
    def stack(self) -> SceneStack: ...

    def next_seed(self) -> int | None:
        """With --seed, each match of a run has its own seed, counted up from that one."""

    def start_match(self, rules: Rules, level: str) -> None:
        """Against the CPU. Like `start`, it first asks about a match that is under way."""

    def start(self, setup: MatchSetup) -> None: ...

    def resume(self, save: Save) -> None:
        """Opens the table and asks nothing: a match that was under way stays saved for later."""

    def open_network_table(self, link: "Link", resumed: bool = False) -> None: ...

    def open_tutorial(self) -> None: ...

    def open_review(self, record: Record, players: Players | None = None) -> None:
        """Without `players`, one who is named after a CPU level is taken to be that level."""

    def open_guide(self, scorer: Scorer, page: str) -> None: ...

    def open_settings(self) -> None: ...

    def open_rule_editor(self) -> None: ...

    def open_results(self) -> None: ...

    def open_friend_menu(self) -> None: ...

    def open_file(self, path: Path) -> None:
        """A record, a house-rule file, a deck or a table."""
