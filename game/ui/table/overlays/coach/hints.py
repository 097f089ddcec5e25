"""Shows what `master` says of the seat's view: the best moves at once, and then the reason."""

from functools import partial

from .....cpu.advice import Gamble
from .....engine import DECK, Card, View
from .....engine.cards import Cards
from .....locale import _, ngettext
from .....play.adviser import Adviser, Line
from .....store.settings import Settings
from ....core import theme
from ....core.controls import Control
from ....core.draw.canvas import Canvas
from ....core.geometry import Box
from ....core.layout import Column
from ....core.scene import SceneStack
from ....core.widgets.buttons import focus_ring
from ....core.widgets.scroll import Scroll
from ....core.widgets.surfaces import meter, ornament
from ....text import words
from ....text.reason_words import explanation
from .move_rows import (
    deep_basis,
    draw_deep_button,
    draw_line,
    foot_height,
    line_height,
    offers_deep,
    toggle_deep,
)

_LISTED = 3
"""Moves, until a deep analysis lists them all."""


class Hints:
    def __init__(self, stack: SceneStack, settings: Settings) -> None:
        self.adviser = Adviser()
        self.advice: list[Line] | None = None
        """The legal moves, best first."""
        self._stack, self._settings = stack, settings
        self._view: View | None = None
        self._rival: str | None = None
        """The move that the player has picked to compare with the best."""
        self._scroll = Scroll("advice")

    @property
    def asked(self) -> bool:
        return self._view is not None

    def ask(self, view: View) -> None:
        self._view, self._rival, self._scroll.offset = view, None, 0
        self.adviser.ask(view)

    def toggle_deep(self) -> None:
        if self._view and self.advice:
            toggle_deep(self.adviser, self._view)

    def dismiss(self) -> None:
        """An answer that is still on its way is never shown."""
        self.adviser.forget()
        self._view = self.advice = None

    def poll(self) -> bool:
        """True when the advice has just come, or a deep analysis has ended."""
        if not (view := self._view):
            return False
        awaited = not self.advice or self.adviser.deepening
        if not self.adviser.poll():
            self.dismiss()
            self._stack.notify(_("The hint could not be worked out. Please try again."))
            return False
        self.advice = self.adviser.lines(view)
        self.adviser.ask(view, self._compared, gamble=True)
        if not (awaited and self.advice) or self.adviser.deepening:
            return False
        self._focus_on(self.advice[0].move)
        return True

    @property
    def _compared(self) -> tuple[Line, Line] | None:
        if not self.advice or len(self.advice) < 2:
            return None
        best, *others = self.advice
        # A move worth exactly as much is the best one's twin, from which there is nothing to learn.
        return best, max(
            others, key=lambda each: (each.move == self._rival, each.win_chance != best.win_chance)
        )

    def _focus_on(self, move: str) -> None:
        """So that H and then Enter plays the advice."""
        controls = self._stack.controls
        if key := next(filter(controls.find, (f"field:{move}", f"hand:{move}", move)), None):
            controls.focus = key

    def close(self) -> None:
        self.adviser.close()

    @property
    def marked(self) -> Cards:
        """The best move's card, and what it takes."""
        if not self.advice or (best := self.advice[0]).move not in DECK:
            return ()
        return Card(best.move), *best.takes

    def draw(self, canvas: Canvas, box: Box) -> None:
        """A page for the side panel."""
        heading, room = box.cut_top(theme.LABEL.line)
        canvas.text(_("Master's advice"), heading, theme.LABEL, align="centre")
        rule, room = room.cut_top(18, theme.XS)
        ornament(canvas, rule)
        if not (self.advice and (view := self._view)):
            canvas.text(_("Thinking…"), room, theme.SMALL, theme.MUTED, "centre")
            return
        if offers_deep(self.adviser, view):
            foot, room = room.cut_bottom(foot_height() + 2, 6)
            draw_deep_button(canvas, foot.cut_top(foot_height())[0], self.adviser, view)
        with self._scroll.area(canvas, room._replace(w=room.w + theme.XS)) as column:
            deep = self.adviser.deep(view)
            self._draw_best(canvas, column, view, self.advice[0])
            for place, line in enumerate(self.advice[1:], 2):
                if deep or place <= _LISTED or line in (self._compared or ()):
                    self._draw_rival(canvas, column.take(line_height(), theme.XS), line)
            if deep:
                column.paragraph(canvas, deep_basis(deep), theme.SMALL, theme.MUTED)
            if gamble := self.adviser.gamble(view):
                _draw_gamble(canvas, column, gamble)

    def _draw_best(self, canvas: Canvas, column: Column, view: View, best: Line) -> None:
        reason = self.adviser.reason(view, *self._compared) if self._compared else None
        text = explanation(reason, self._settings) if reason else _("Thinking…")
        text = text if self._compared else _("The only move")
        height = canvas.paragraph_height(text, column.w - 2 * theme.S, theme.SMALL)
        box = column.take(line_height() + height + theme.M, 6)
        canvas.rounded(box, theme.faded(theme.ACCENT, 26), theme.ACCENT)
        top, below = box.inset(0, theme.XS).cut_top(line_height())
        canvas.memo(draw_line, top, best, 1, _("to win"), theme.ACCENT)
        canvas.paragraph(text, below.inset(theme.S, 0), theme.SMALL, theme.TEXT if reason else theme.FAINT)

    def _draw_rival(self, canvas: Canvas, box: Box, line: Line) -> None:
        look = canvas.control(Control(f"rival:{line.move}", box, partial(setattr, self, "_rival", line.move)))
        compared = self._compared and line.move == self._compared[1].move
        canvas.rounded(
            box, theme.WELL if look.hovered else theme.STRIPE, theme.HAIRLINE if compared else None
        )
        canvas.memo(draw_line, box, line, 1, "", theme.TEXT)
        focus_ring(canvas, box.inset(theme.XS), look)


def _draw_gamble(canvas: Canvas, column: Column, gamble: Gamble) -> None:
    column.paragraph(canvas, _("If you play on"), theme.SMALL, theme.ACCENT, theme.XS)
    neither = max(1 - gamble.gain_chance - gamble.loss_chance, 0)
    outcomes = (
        (gamble.gain_chance, theme.GOOD, _("You win more"), gamble.gain_points),
        (gamble.loss_chance, theme.BAD, _("You lose the round"), gamble.loss_points),
        (neither, theme.MUTED, _("Neither"), 0),
    )
    for chance, colour, label, size in outcomes:
        column.pair(canvas, label, words.estimate(chance), theme.SMALL, colour)
        meter(canvas, column.take(5, 2), chance, colour, theme.faded(theme.TEXT, 22))
        if size and chance >= words.UNLIKELY:
            about = ngettext("about {n} point", "about {n} points", round(size))
            column.line(canvas, about, theme.SMALL, theme.MUTED)
        column.take(theme.S)
