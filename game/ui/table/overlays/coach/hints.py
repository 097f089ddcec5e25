"""Asks `master` about the seat's view, in another process, and shows what it says."""

import logging

from .....cpu.advice import Advice, Gamble, Option, advise
from .....engine import Card, View
from .....engine.cards import Cards
from .....engine.view import STOP
from .....locale import _, ngettext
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
from ....text.reason_words import sentence
from .log_page import draw_capture


class Hints:
    def __init__(self, stack: SceneStack, settings: Settings) -> None:
        self.asked = False
        self.advice: Advice | None = None
        self._stack, self._settings = stack, settings
        self._thinker = Thinker()
        self._scroll = Scroll("advice")

    def ask(self, view: View) -> None:
        self.asked, self.advice, self._scroll.offset = True, None, 0
        self._thinker.ask(advise, view)

    def dismiss(self) -> None:
        """An answer that is still on its way is never shown."""
        self._thinker.cancel()
        self.asked, self.advice, self._stack.controls.advised = False, None, None

    def poll(self) -> bool:
        """True when the advice has just come."""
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

    def _focus_on(self, move: str) -> None:
        """So that H and then Enter plays the advice."""
        controls = self._stack.controls
        if key := next(filter(controls.find, (f"field:{move}", f"hand:{move}", move)), None):
            controls.focus = controls.advised = key

    def close(self) -> None:
        self._thinker.close()

    @property
    def marked(self) -> Cards:
        """The best move's card, and what it takes."""
        if not self.advice or self.advice.gamble:
            return ()
        best = self.advice.options[0]
        return Card(best.move), *best.takes

    def draw(self, canvas: Canvas, box: Box) -> None:
        """A page for the side panel."""
        heading, room = box.cut_top(28)
        canvas.text(_("Master's advice"), heading, theme.LABEL, align="centre")
        rule, room = room.cut_top(18, theme.XS)
        ornament(canvas, rule)
        if not self.advice:
            canvas.text(_("Thinking…"), room, theme.SMALL, theme.MUTED, "centre")
            return
        with self._scroll.area(canvas, Box(room.x, room.y, room.w + theme.XS, room.h)) as column:
            for index, option in enumerate(self.advice.options):
                self._draw_option(canvas, column, option, best=not index)
            if self.advice.gamble:
                _draw_gamble(canvas, column, self.advice.gamble)

    def _draw_option(self, canvas: Canvas, column: Column, option: Option, best: bool) -> None:
        assert self.advice
        gamble, style = self.advice.gamble, theme.SMALL if best else theme.CAPTION
        # Where both choices have one reason, such as that a stop wins the match, it is said once.
        repeated = gamble and not best and option.reason == self.advice.options[0].reason
        text = "" if repeated else sentence(option.reason, self._settings)
        picture = 76 if best and not gamble else 62
        height = canvas.paragraph_height(text, column.w - 2 * theme.S, style) + theme.XS if text else 0
        box = column.take(picture + height + 2 * theme.S, 6)
        canvas.rounded(
            box, theme.faded(theme.ACCENT, 26) if best else theme.STRIPE, theme.ACCENT if best else None
        )
        top, below = box.inset(theme.S).cut_top(picture, theme.XS)
        odds, move = top.cut_right(80, theme.XS)
        colour = theme.ACCENT if best else theme.TEXT
        close = len({words.estimate(each.win_chance) for each in self.advice.options}) < len(
            self.advice.options
        )
        figure, caption = Box.around(odds.centre, odds.w, 54).cut_top(32)
        canvas.text(
            words.estimate(option.win_chance, close),
            figure,
            theme.HEADING if best else theme.LABEL,
            colour,
            "right",
        )
        canvas.text(_("to win") if best else "", caption, theme.CAPTION, theme.MUTED, "right")
        if gamble:
            name, note = move.cut_top(31)
            stop = option.move == STOP
            canvas.text(_("Stop!") if stop else _("Koi-Koi!"), name, theme.LABEL, colour)
            said = words.points(gamble.stop_points) if stop else _("Play on")
            canvas.text(said, note, theme.CAPTION, theme.MUTED)
        else:
            draw_capture(canvas, move, Card(option.move), option.takes)
        if text:
            canvas.paragraph(text, below, style, theme.TEXT if best else theme.MUTED)


def _draw_gamble(canvas: Canvas, column: Column, gamble: Gamble) -> None:
    canvas.text(
        _("If you play on"),
        column.take(theme.SMALL.line + theme.XS).inset(theme.XS, 0),
        theme.SMALL,
        theme.ACCENT,
    )
    neither = max(1 - gamble.gain_chance - gamble.loss_chance, 0)
    outcomes = (
        (gamble.gain_chance, theme.GOOD, _("You win more"), gamble.gain_points),
        (gamble.loss_chance, theme.BAD, _("You lose the round"), gamble.loss_points),
        (neither, theme.MUTED, _("Neither"), 0),
    )
    for chance, colour, label, size in outcomes:
        figure, name = column.take(theme.SMALL.line).inset(theme.XS, 0).cut_right(64, theme.XS)
        canvas.text(label, name, theme.SMALL)
        canvas.text(words.estimate(chance), figure, theme.SMALL, colour, "right")
        track = column.take(5, 2).inset(theme.XS, 0)
        meter(canvas, track, chance, colour, theme.faded(theme.TEXT, 22))
        if size and chance >= words.UNLIKELY:
            about = ngettext("about {n} point", "about {n} points", round(size))
            canvas.text(
                about, column.take(theme.SMALL.line, theme.S).inset(theme.XS, 0), theme.CAPTION, theme.MUTED
            )
