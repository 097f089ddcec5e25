"""What the table says and offers when the other player is at another computer."""

from collections.abc import Callable

from .....locale import N_, _
from .....net.address import own_addresses
from .....net.client import Stage
from .....net.port import RemotePort
from .....net.protocol import Presence, Reason
from .....play.flow import Over, RoundOver, State
from .....play.journal import Cause
from ....core import theme
from ....core.dialogs.question import Question
from ....core.draw.canvas import Canvas
from ....core.geometry import FRAME, Box
from ....core.widgets.buttons import Action, Press
from ....core.widgets.surfaces import panel
from ....text import connection_words, words
from ...overlay import Overlay
from ...scene import Table
from ...sheets.summary import Summary
from .match_end import new_game_action

_BLIP_SECONDS = 1.5
"""A drop that is mended sooner goes unmentioned."""
_ENDINGS = {
    Cause.LEFT: (N_("You have left the game."), N_("{name} has left the game.")),
    Cause.OUT_OF_TIME: (N_("You have run out of time."), N_("{name} has run out of time.")),
    Cause.DISCONNECTED: (N_("You were away for too long."), N_("{name} was away for too long.")),
}


class NetworkOverlay(Overlay):
    """For one match. The scene beneath the table owns the connection."""

    def __init__(
        self, table: Table, port: RemotePort, take_over: Callable[[], object], new_game: Press
    ) -> None:
        """`new_game` looks for another opponent, after a rated match."""
        self._table, self._stack, self._port, self._client = table, table.stack, port, port.client
        self._take_over, self._new_game = take_over, new_game
        self._rating = self._client.you.rating
        self._take_backs = len(port.match.take_backs)
        self._well_at = self._client.clock()
        self._notice = ""
        self._told_of_rematch = self._told_of_ending = False
        hosting = self._client.hosting
        self._own_address = str(own_addresses(hosting.address)[0]) if hosting else ""
        table.full_rate, table.stage.waits_for_player = True, False

    @property
    def _friend(self) -> str:
        return self._table.stage.names.name(1 - self._port.seat)

    @property
    def _rated(self) -> bool:
        return self._client.ticket.public

    def poll(self) -> None:
        client, match, table = self._client, self._port.match, self._table
        if client.reason is Reason.REPLACED:
            self._stack.notify(connection_words.failure(client.reason))
            table.leave()
            return
        if isinstance(table.flow.state, RoundOver) and match.to_move is not None:
            # The server has dealt on without waiting, and its clock is running.
            self._stack.pop_to(table)
            table.flow.next_round()
        self._follow_trouble()
        if 1 - match.seat in match.take_backs[self._take_backs :]:
            self._stack.notify(_("{name} has taken a move back.", name=self._friend))
        self._take_backs = len(match.take_backs)
        if match.finished and client.opponent_ready and not self._told_of_rematch:
            self._told_of_rematch = True
            self._stack.notify(_("{name} would like a rematch.", name=self._friend))

    def rewound(self) -> None:
        """A server that was restored from a backup may undo the end of a round."""
        if any(isinstance(scene, Summary) for scene in self._stack.scenes):
            self._stack.pop_to(self._table)

    def _follow_trouble(self) -> None:
        trouble, now = self._trouble(), self._client.clock()
        if not trouble:
            self._well_at = now
        elif now - self._well_at < _BLIP_SECONDS and not self._port.broken_off:
            trouble = ""
        if trouble and not self._notice and self._stack.base is not self._table:
            self._stack.notify(trouble)
        self._notice = trouble

    def _trouble(self) -> str:
        client, match, name = self._client, self._port.match, self._friend
        failure = connection_words.failure(client.reason, client.ticket.direct)
        if match.finished:
            return ""
        if ending := match.early_ending:
            if ending.seat is None:
                return _("The match was called off while one of you was away.")
            return self._table.stage.names.say(ending.seat, *_ENDINGS[ending.cause])
        if client.stage is Stage.CLOSED:
            return failure
        if not client.connected:
            if client.presence is Presence.ADJOURNED:
                return _("{name} has adjourned the match.", name=name)
            return failure + "\n" + _("Calling again…")
        if client.paused:
            return connection_words.failure(Reason.DISK_FULL, client.ticket.direct)
        if client.presence is Presence.HERE:
            return ""
        adjourned = client.presence is Presence.ADJOURNED and not self._rated
        said = (
            _("{name} has adjourned the match.", name=name) if adjourned else _("{name} is away.", name=name)
        )
        said += "\n" + (_("The clock runs on.") if self._rated else _("The table waits for them."))
        if self._own_address:
            said += "\n" + _("This computer is at {address}", address=self._own_address)
        return said

    def _rating_change(self) -> str:
        rating = self._client.you.rating
        if not (self._rated and self._port.match.ending) or rating is None:
            return ""
        if self._rating in (None, rating):
            return _("Your rating is {rating}.", rating=rating)
        change = words.signed(rating - (self._rating or 0))
        return _("Your rating is now {rating} ({change}).", rating=rating, change=change)

    def entered(self, state: State) -> None:
        if isinstance(state, Over) and (change := self._rating_change()):
            self._stack.notify(change)

    def update(self, seconds: float) -> None:
        if self._port.broken_off and self._table.flow.caught_up and not self._told_of_ending:
            self._told_of_ending = True
            self._tell_ending()

    @property
    def _at_fault(self) -> bool:
        ending = self._port.match.early_ending
        return ending is not None and ending.seat == self._port.seat

    def _tell_ending(self) -> None:
        ending, title = self._port.match.early_ending, _("The match has broken off")
        if ending and ending.seat is not None and self._rated:
            title = self._table.stage.names.verdict(1 - ending.seat)
            self._table.stage.audio.play("loss" if self._at_fault else "win")
        said = "\n".join(filter(None, (self._trouble(), self._rating_change())))
        answers = [Action("title", _("Title screen"), self._table.leave)]
        if not self._at_fault:
            said += "\n\n" + self._cpu_terms()
            answers.append(Action("take_over", _("Play the CPU"), self._take_over, not self._new_game))
        answers += new_game_action(self._new_game)
        self._stack.push(Question(self._stack, title, said, answers))

    def _cpu_terms(self) -> str:
        if self._rated and self._port.match.early_ending:
            return _("Your win stands. You can play on against the CPU, for practice.")
        if self._port.match.to_move is None:
            return _("The CPU can finish the match, from the next round on.")
        return _("The CPU can finish the match. The cards that you have not seen are dealt afresh.")

    def _offer_cpu(self) -> None:
        answers = [
            Action("wait", _("Keep waiting"), None, True),
            Action("take_over", _("Play the CPU"), self._take_over),
        ]
        said = self._cpu_terms() + "\n" + _("{name} cannot come back to it then.", name=self._friend)
        self._stack.push(Question(self._stack, _("Finish against the CPU?"), said, answers))

    def _ask_to_leave(self) -> None:
        if self._port.match.finished or self._port.broken_off:
            self._table.leave()
            return
        answers = [
            Action("stay", _("Stay"), None, True),
            Action("really_leave", _("Leave game"), self._resign),
        ]
        if self._rated:
            said = _("This match is rated. If you leave it, you lose it.")
        else:
            answers.insert(1, Action("adjourn", _("Adjourn"), self._table.leave))
            said = _(
                "Adjourn, and the match waits for you both under Continue. Leave, and {name} can finish it "
                "against the CPU.",
                name=self._friend,
            )
        self._stack.push(Question(self._stack, _("Leave the game?"), said, answers))

    def _resign(self) -> None:
        self._client.leave()
        self._table.leave()

    def prompt(self, usual: str) -> str:
        if self._port.broken_off:
            return ""
        if self._client.ready:
            return _("Waiting for {name}…", name=self._friend)
        # Above three buttons there is no room for a translation's own line breaks.
        return usual.replace("\n", " ") if self._port.allows.take_backs or self._notice else usual

    def display_actions(self, usual: list[Action]) -> list[Action]:
        leave = Action("leave_game", _("Leave game"), self._ask_to_leave)
        if isinstance(self._table.flow.state, Over):
            return [leave, *usual]
        if self._port.broken_off:
            cpu = [Action("cpu", _("Play the CPU"), self._take_over)] * (not self._at_fault)
            return [leave, *cpu, *new_game_action(self._new_game)]
        if self._notice and not self._rated:
            adjourn = Action("adjourn_now", _("Adjourn"), self._table.leave)
            return [adjourn, Action("cpu", _("Play the CPU"), self._offer_cpu), leave]
        return [*usual, leave]

    def leave_action(self, usual: Action) -> Action:
        return Action("leave", _("Leave game"), self._ask_to_leave)

    def draw(self, canvas: Canvas) -> None:
        over = isinstance(self._table.flow.state, Over)
        if said := self._rating_change() if over else self._notice:
            hand = self._table.stage.zones.hands[1]
            canvas.memo(_draw_slip, hand, said, theme.GOLD if over else theme.BAD)


def _draw_slip(canvas: Canvas, hand: Box, said: str, edge: theme.Colour) -> None:
    """Over the far hand."""
    width = min(max(canvas.text_width(line) for line in said.split("\n")) + theme.XL, 720)
    height = canvas.paragraph_height(said, width - 2 * theme.M)
    box = Box(hand.x, hand.y, max(width, hand.w), max(height + 2 * theme.M, hand.h)).within(FRAME)
    panel(canvas, box, edge)
    canvas.middle_paragraph(said, box.inset(theme.M), align="centre")
