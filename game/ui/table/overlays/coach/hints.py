"""Asks `master` about the seat's view, in another process, and shows what it says."""

import logging

from .....cpu.advice import Advice, Gamble, Option, advise
from .....engine import Card, View
from .....engine.cards import Cards
from .....engine.view import STOP
from .....locale import _, ngettext
from .....play.adviser import Adviser, Line
from .....play.thinker import Thinker, ThinkerFailed
from .....store.settings import Settings
from ....core import theme
from ....core.draw.canvas import Canvas
from ....core.geometry import Box
from ....core.layout import Column
from ....core.scene import SceneStack
from ....core.widgets.scroll import Scroll
from ....core.widgets.surfaces import meter, ornament
from ....text import words
from ....text.reason_words import explanation
from .log_page import draw_capture
from .move_rows import (
    deep_basis,
    draw_deep_button,
    draw_line,
    foot_height,
    line_height,
    offers_deep,
    toggle_deep,
)

_CARD = 62


class Hints:
    def __init__(self, stack: SceneStack, settings: Settings) -> None:
        self.asked = False
        self.advice: Advice | None = None
        self._stack, self._settings = stack, settings
        self.adviser = Adviser()
        """For a deep analysis."""
        self._view: View | None = None
        self._thinker = Thinker()
        self._scroll = Scroll("advice")

    def ask(self, view: View) -> None:
        self.asked, self.advice, self._scroll.offset = True, None, 0
        self._view = view
        self._thinker.ask(advise, view)

    def toggle_deep(self) -> None:
        if self._view and self.advice:
            toggle_deep(self.adviser, self._view)

    @property
    def _deep_lines(self) -> list[Line]:
        view = self._view
        return (view and self.advice and self.adviser.deep(view) and self.adviser.lines(view)) or []

    def dismiss(self) -> None:
        """An answer that is still on its way is never shown."""
        self._thinker.cancel()
        self.adviser.stop()
        self._view = None
        self.asked, self.advice, self._stack.controls.advised = False, None, None

    def poll(self) -> bool:
        """True when the advice has just come."""
        self._poll_deep()
        try:
            if answer := self._thinker.poll():
                self.advice = answer.value
                self._focus_on(answer.value.options[0].move)
                return True
        except ThinkerFailed as failure:
            logging.getLogger(__name__).warning("no hint: %s", failure)
            self.dismiss()
            self._stack.notify(_("The hint could not be worked out. Please try again."))
        return False

    def _poll_deep(self) -> None:
        running = self.adviser.deepening
        if not self.adviser.poll():
            self._stack.notify(_("The analysis could not be worked out."))
        if (view := self._view) and (running or self.adviser.deep(view)):
            lines = self._deep_lines
            self.adviser.ask(view, (lines[0].move, lines[1].move) if lines else None)
            if lines and running and not self.adviser.deepening:
                self._focus_on(lines[0].move)

    def _focus_on(self, move: str) -> None:
        """So that H and then Enter plays the advice."""
        controls = self._stack.controls
        if key := next(filter(controls.find, (f"field:{move}", f"hand:{move}", move)), None):
            controls.focus = controls.advised = key

    def close(self) -> None:
        self._thinker.close()
        self.adviser.close()

    @property
    def marked(self) -> Cards:
        """The best move's card, and what it takes."""
        if not self.advice or self.advice.gamble:
            return ()
        best = self._deep_lines[0] if self._deep_lines else self.advice.options[0]
        return Card(best.move), *best.takes

    def draw(self, canvas: Canvas, box: Box) -> None:
        """A page for the side panel."""
        heading, room = box.cut_top(theme.LABEL.line)
        canvas.text(_("Master's advice"), heading, theme.LABEL, align="centre")
        rule, room = room.cut_top(18, theme.XS)
        ornament(canvas, rule)
        if not self.advice:
            canvas.text(_("Thinking…"), room, theme.SMALL, theme.MUTED, "centre")
            return
        if self._view and offers_deep(self.adviser, self._view):
            foot, room = room.cut_bottom(foot_height() + 2, 6)
            draw_deep_button(canvas, foot.cut_top(foot_height())[0], self.adviser, self._view)
        with self._scroll.area(canvas, Box(room.x, room.y, room.w + theme.XS, room.h)) as column:
            if lines := self._deep_lines:
                self._draw_deep(canvas, column, lines)
            for index, option in enumerate(() if lines else self.advice.options):
                self._draw_option(canvas, column, option, best=not index)
            if self.advice.gamble:
                _draw_gamble(canvas, column, self.advice.gamble)

    def _draw_deep(self, canvas: Canvas, column: Column, lines: list[Line]) -> None:
        assert self._view
        deep, (best, second, *_rest) = self.adviser.deep(self._view), lines
        assert deep
        if not deep.gap(best.move, second.move).exceeds():
            column.paragraph(canvas, _("The first two are too close to call."), theme.SMALL)
        elif reason := self.adviser.reason(self._view, best.move, second.move):
            column.paragraph(canvas, explanation(reason, self._settings), theme.SMALL)
        for line in lines:
            box = column.take(line_height(), 3)
            if canvas.shows(box):
                _draw_ground(canvas, box, line is best)
                canvas.memo(draw_line, box, line, 1, "", theme.ACCENT if line is best else theme.TEXT)
        column.paragraph(canvas, deep_basis(deep), theme.SMALL, theme.MUTED)

    def _draw_option(self, canvas: Canvas, column: Column, option: Option, best: bool) -> None:
        assert self.advice
        gamble = self.advice.gamble
        # The best two moves share one reason, which is said once.
        repeated = not best and option.reason == self.advice.options[0].reason
        text = "" if repeated else explanation(option.reason, self._settings)
        close = len({words.estimate(each.win_chance) for each in self.advice.options}) < len(
            self.advice.options
        )
        chance = words.estimate(option.win_chance, close)
        style, colour = (theme.HEADING, theme.ACCENT) if best else (theme.LABEL, theme.TEXT)
        figures = style.line + theme.SMALL.line * bool(best or gamble)
        head = max(figures, 0 if gamble else _CARD)
        height = canvas.paragraph_height(text, column.w - 2 * theme.S, theme.SMALL) + theme.XS if text else 0
        box = column.take(head + height + 2 * theme.S, 6)
        _draw_ground(canvas, box, best)
        top, below = box.inset(theme.S).cut_top(head, theme.XS)
        odds, move = top.cut_right(min(canvas.text_width(chance, style), top.w * 0.46), theme.XS)
        figure, caption = Box.around(top.centre, top.w, figures).cut_top(style.line)
        canvas.text(chance, figure.cut_right(odds.w)[0], style, colour, "right")
        caption, note = caption.cut_right(canvas.text_width(_("to win"), theme.SMALL) * best, theme.XS)
        if best:
            canvas.text(_("to win"), caption, theme.SMALL, theme.MUTED, "right")
        if gamble:
            stop = option.move == STOP
            canvas.text(_("Stop!") if stop else _("Koi-Koi!"), figure._replace(w=move.w), theme.LABEL, colour)
            said = words.points(gamble.stop_points) if stop else _("Play on")
            canvas.text(said, note, theme.SMALL, theme.MUTED)
        else:
            draw_capture(canvas, Box.around(move.centre, move.w, _CARD), Card(option.move), option.takes)
        if text:
            canvas.paragraph(text, below, theme.SMALL, theme.TEXT if best else theme.MUTED)


def _draw_ground(canvas: Canvas, box: Box, best: bool) -> None:
    canvas.rounded(
        box, theme.faded(theme.ACCENT, 26) if best else theme.STRIPE, theme.ACCENT if best else None
    )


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
