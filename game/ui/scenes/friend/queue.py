"""Finding an opponent on a server: choosing the preset, and waiting in its queue."""

from collections.abc import Callable
from functools import partial

from ....engine import Rules
from ....locale import _
from ....net.client import Client, Stage
from ....store.settings import Settings
from ...common.backdrop import draw_backdrop
from ...core import theme
from ...core.dialogs.fitted_sheet import FittedSheet
from ...core.dialogs.question import Question
from ...core.draw.canvas import Canvas
from ...core.layout import Column
from ...core.widgets.buttons import Action
from ...core.widgets.choices import segments
from ...text import connection_words, words
from ...text.rule_words import outline
from .connection import ConnectionScene, Tables
from .pictures import beside_picture
from .standings import HEIGHT, Standings
from .status import draw_status


class Queue(ConnectionScene):
    """Its client first asks only for the standings. `search` puts one that queues in its place."""

    def __init__(
        self, nav: Tables, settings: Settings, standings: Client, queue: Callable[[str, bool], Client]
    ) -> None:
        super().__init__(nav, standings)
        self._settings, self._queue = settings, queue
        self.preset, self.searching = settings.preset, False
        self._standings = Standings()
        self._began = self._waited = 0.0
        self._offer: Question | None = None
        self._sheet = FittedSheet(1200, self.back)

    def search(self) -> None:
        self.client.leave()
        self.client, self.searching = self._queue(self.preset, self._settings.accept_bots), True
        self._began = self.client.clock()

    def _stop(self) -> None:
        self.client.leave()

    def _choose(self, preset: str) -> None:
        self.preset = preset

    def wait(self) -> None:
        client, stack = self.client, self.stack
        self._standings.follow(client)
        self._waited = client.clock() - self._began
        if self._offer and (client.ready or client.stage is not Stage.OFFERED):
            if stack.top is self._offer:
                stack.pop()
            self._offer = None
        if self.searching and client.stage is Stage.CLOSED:
            self.searching = False
            if stack.top is not self and self.failure:
                stack.notify(self.failure)
        elif client.stage is Stage.OFFERED and not client.ready:
            if stack.top is self:
                client.accept()
            elif not self._offer:
                self._ask_to_accept()

    def _ask_to_accept(self) -> None:
        """The player is at the CPU's table."""
        assert self.client.opponent
        who = connection_words.introduction(self.client.opponent)
        answers = [
            Action("leave_queue", _("Leave the queue"), self._stop),
            Action("accept", _("Play"), self.client.accept, True),
        ]
        message = who + "\n" + _("Your match against the CPU is kept under Continue.")
        self._offer = Question(self.stack, _("An opponent is here"), message, answers)
        self.stack.push(self._offer)
        self.nav.call_player()

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas)
        if self.searching:
            bot = partial(self.nav.play_while_waiting, Rules.preset(self.preset))
            actions = [
                Action("stop_searching", _("Stop looking"), self._stop),
                Action("bot", _("Play against bot"), bot),
            ]
        else:
            actions = [Action("search", _("Start looking"), self.search, True)]
        content = partial(beside_picture, canvas, "find", partial(self._draw_content, canvas), height=HEIGHT)
        self._sheet.draw(canvas, _("Find an opponent"), content, actions)

    def _draw_content(self, canvas: Canvas, column: Column) -> None:
        left, right = column.take(0), None
        if self._standings.known:
            right, left = left.cut_right(left.w * 0.4, theme.XL)
        own = Column(left)
        server = _("Server: {server}", server=self.client.ticket.server.authority)
        own.paragraph(canvas, server, theme.SMALL, theme.MUTED, theme.M)
        (self._draw_waiting if self.searching else self._draw_choices)(canvas, own)
        if self.failure:
            own.paragraph(canvas, self.failure, colour=theme.BAD)
        column.y = own.y
        if right:
            self._standings.draw(canvas, listed := Column(right))
            column.y = max(own.y, listed.y)

    def _draw_choices(self, canvas: Canvas, column: Column) -> None:
        settings, height = self._settings, theme.BODY.line + 16
        column.line(canvas, _("Rules"), theme.LABEL, gap=theme.XS)
        presets = {key: words.preset(key) for key in words.PRESETS}
        segments(canvas, "preset", column.take(height, theme.XS), presets, self.preset, self._choose)
        column.paragraph(canvas, words.preset_help(self.preset), theme.SMALL, theme.MUTED, theme.L)
        column.line(canvas, _("Opponent"), theme.LABEL, gap=theme.XS)
        kinds = {False: _("People only"), True: _("People or bots")}
        place = column.take(height, theme.L)
        segments(
            canvas, "bots", place, kinds, settings.accept_bots, lambda on: settings.change(accept_bots=on)
        )
        terms = _("The match is rated, and each move is on a clock. Whoever runs out or stays away loses.")
        column.paragraph(canvas, terms, theme.SMALL, theme.MUTED)

    def _draw_waiting(self, canvas: Canvas, column: Column) -> None:
        client, seconds = self.client, int(self._waited)
        if client.stage is Stage.OFFERED and client.opponent:
            status = _("Waiting for {name}…", name=connection_words.name(client.opponent))
        else:
            status = _("Looking for an opponent…") if client.connected else _("Calling…")
        column.take(theme.XL)
        turning = 0 if self._settings.reduced_motion else seconds
        draw_status(canvas, column, status, turning, client.stage is Stage.OFFERED)
        column.line(canvas, f"{seconds // 60}:{seconds % 60:02}", theme.BANNER, theme.ACCENT, theme.XS)
        column.paragraph(canvas, outline(Rules.preset(self.preset)), gap=theme.L)
        meanwhile = _(
            "You can play the CPU meanwhile. You keep your place, and are called when somebody comes."
        )
        column.paragraph(canvas, meanwhile, colour=theme.MUTED)
