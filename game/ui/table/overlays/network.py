"""What the table says and offers when the other player is at another computer."""

from ....engine import Phase
from ....locale import _
from ....net.link import Status
from ....net.messages import HOST
from ....net.port import RemotePort
from ....play.flow import Choosing, Disconnected
from ....play.players import Cpu
from ...common.navigator import Navigator
from ...core import theme
from ...core.dialogs.question import Question
from ...core.draw.canvas import Canvas
from ...core.geometry import FRAME, Box
from ...core.widgets.buttons import Action
from ...core.widgets.surfaces import panel
from ...text import connection_words
from ..overlay import Overlay
from ..scene import Table


class NetworkOverlay(Overlay):
    """For one match. The scene beneath the table owns the connection."""

    def __init__(self, table: Table, nav: Navigator, port: RemotePort) -> None:
        self._table, self._stack, self._nav, self._port, self._link = table, table.stack, nav, port, port.link
        self._status, self._notice = self._link.status, ""
        self._told_of_rematch = self._offered_cpu = False
        table.full_rate = True

    @property
    def _friend(self) -> str:
        return self._table.stage.names.name(1 - self._port.seat)

    @property
    def _alone(self) -> bool:
        """With a match still to finish."""
        return not self._port.connected and not self._link.finished

    def poll(self) -> None:
        if self._port.superseded:
            self._stack.pop_to(self._table)
            self._stack.pop()
            self._nav.open_network_table(self._link)
        else:
            self._report_changes()

    def _report_changes(self) -> None:
        link, stack = self._link, self._stack
        if link.status is not self._status:
            if link.status is Status.CONNECTED:
                stack.notify(_("The connection is back."))
            elif stack.top is not self._table or link.finished:
                stack.notify(connection_words.of_match(link.reason, self._friend))
            self._status = link.status
        if link.finished and link.friend_ready and not self._told_of_rematch:
            self._told_of_rematch = True
            stack.notify(_("{name} would like a rematch.", name=self._friend))
        self._notice = self._connection_notice()

    def _connection_notice(self) -> str:
        link = self._link
        if link.status is Status.CONNECTED:
            return ""
        cause = connection_words.of_match(link.reason, self._friend)
        if link.status is Status.ENDED:
            return cause
        return cause + "\n" + _("The table waits for another {seconds} s.", seconds=link.seconds_left)

    def update(self, seconds: float) -> None:
        ended = self._link.status is Status.ENDED and self._alone
        if ended and not self._offered_cpu and isinstance(self._table.flow.state, Choosing | Disconnected):
            self._offer_cpu()

    def _offer_cpu(self) -> None:
        self._offered_cpu = True
        if self._link.seat == HOST:
            terms = _("The CPU can finish the match. It takes over the very same hand.")
        else:
            terms = _(
                "The CPU can finish the match. This computer never held the hidden cards, so the other hand "
                "and the stock are dealt afresh from the cards that you have not seen."
            )
        if self._link.view and self._link.view.phase is Phase.DEAL:
            terms = _("The CPU can finish the match, from the next round on.")
        if self._link.status is Status.ENDED:
            other = Action("title", _("Title screen"), self._table.leave)
        else:
            other = Action("wait", _("Keep waiting"), self._keep_waiting)
        finish = Action("take_over", _("Play the CPU"), self._finish_against_cpu, primary=True)
        cause = connection_words.of_match(self._link.reason, self._friend)
        self._stack.push(
            Question(self._stack, _("Finish against the CPU?"), f"{cause}\n\n{terms}", [other, finish])
        )

    def _keep_waiting(self) -> None:
        self._offered_cpu = False

    def _finish_against_cpu(self) -> None:
        if not self._link.finished:
            self._nav.take_over(self._port.hand_over(Cpu(self._table.stage.settings.level)))

    def ask_rematch(self) -> None:
        self._stack.pop_to(self._table)
        if self._link.status is Status.ENDED:
            self._stack.notify(connection_words.of_match(self._link.reason, self._friend))
        else:
            self._link.next_round()

    def _ask_to_leave(self) -> None:
        if self._link.finished or self._link.status is Status.ENDED:
            self._table.leave()
            return
        answers = [
            Action("stay", _("Stay"), None, True),
            Action("really_leave", _("Leave game"), self._table.leave),
        ]
        warning = _("{name} is told, and can finish the match against the CPU.", name=self._friend)
        self._stack.push(Question(self._stack, _("Leave the game?"), warning, answers))

    def prompt(self, usual: str) -> str:
        if self._alone:
            return ""
        return _("Waiting for {name}…", name=self._friend) if self._link.ready else usual

    def display_actions(self, usual: list[Action]) -> list[Action]:
        link, actions = self._link, [Action("leave_game", _("Leave game"), self._ask_to_leave)]
        if self._alone:
            actions.append(Action("cpu", _("Play the CPU"), self._offer_cpu, link.status is Status.ENDED))
        elif usual:
            review, rematch = usual
            if link.ready:
                rematch = Action("offered", _("Rematch offered"), None)
            actions.append(review if link.status is Status.ENDED else rematch)
        return actions

    def leave_action(self, usual: Action) -> Action:
        return Action("leave", _("Leave game"), self._ask_to_leave)

    def draw(self, canvas: Canvas) -> None:
        if self._notice:
            hand = self._table.stage.zones.hands[1]
            width = min(max(canvas.text_width(line) for line in self._notice.split("\n")) + theme.XL, 560)
            height = canvas.paragraph_height(self._notice, width - 2 * theme.M)
            box = Box(hand.x, hand.y, width, max(height + 2 * theme.M, hand.h)).within(FRAME)
            panel(canvas, box, theme.BAD)
            canvas.middle_paragraph(self._notice, box.inset(theme.M), align="centre")
