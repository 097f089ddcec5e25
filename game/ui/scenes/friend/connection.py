"""A screen that holds a connection. It stays under the table, and hangs up when it is closed."""

from typing import Protocol

from ....engine import Rules
from ....locale import _
from ....net.client import Client, Stage
from ....net.seat_match import SeatMatch
from ...core.dialogs.question import Question
from ...core.scene import Scene, SceneStack
from ...core.widgets.buttons import Action
from ...text import connection_words


class Tables(Protocol):
    """Where such a screen leads."""

    stack: SceneStack

    def open_network_table(self, client: Client) -> None: ...

    def play_while_waiting(self, rules: Rules) -> None:
        """Against the CPU, at a table laid over the top scene."""

    def call_player(self) -> None:
        """A sound, for a player who may be looking elsewhere."""


class ConnectionScene(Scene):
    def __init__(self, nav: Tables, client: Client) -> None:
        super().__init__(nav.stack)
        self.nav, self.client = nav, client
        self._at_table: SeatMatch | None = None
        self._question: Question | None = None

    @property
    def failure(self) -> str:
        """Why it is not connected, if that is known."""
        client = self.client
        return connection_words.failure(client.reason, client.ticket.direct) if client.reason else ""

    def poll(self) -> None:
        client = self.client
        client.poll()
        if client.stage is Stage.PLAYING and client.match is not self._at_table:
            self._at_table = client.match
            self.stack.pop_to(self)
            self.nav.open_network_table(client)
        elif not self._at_table:
            self.wait()

    def wait(self) -> None:
        """Every tick until there is a match, even under another scene."""

    @property
    def _in_mid_match(self) -> bool:
        match = self.client.match
        return bool(match and not match.ending) and self.client.stage is not Stage.CLOSED

    def ask_before_quitting(self) -> bool:
        if self._in_mid_match and self._question not in self.stack.scenes:
            if self.client.ticket.public:
                cost, label = _("This match is rated. If you leave it, you lose it."), _("Leave and quit")
            else:
                cost, label = _("The match will wait for you both under Continue."), _("Adjourn and quit")
            answers = [Action("stay", _("Stay"), None, True), Action("really_quit", label, self._quit)]
            self._question = Question(self.stack, _("Quit in mid-match?"), cost, answers)
            self.stack.push(self._question)
        return self._in_mid_match

    def _quit(self) -> None:
        if self.client.ticket.public:
            self.client.leave()
        self.stack.quit()

    def close(self) -> None:
        """A match under way keeps its seat: only the player's own word gives that up."""
        if self._in_mid_match:
            self.client.adjourn()
        else:
            self.client.leave()
