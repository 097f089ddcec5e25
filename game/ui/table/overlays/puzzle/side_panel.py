"""The paper beside a puzzle: the task, and then the answer with its explanation."""

from collections.abc import Sequence
from functools import partial

from .....engine import Card
from .....engine.cards import Cards
from .....engine.view import STOP
from .....locale import _, pgettext
from .....play.puzzles.explanation import Explainer
from .....play.puzzles.port import PuzzlePort
from .....play.puzzles.puzzle import cards_of
from .....play.puzzles.series import Mistakes, Series
from ....common.cards import medallion
from ....core import theme
from ....core.draw import icons
from ....core.draw.canvas import Canvas
from ....core.geometry import Box
from ....core.layout import Column, height_of
from ....core.widgets.buttons import Action, action_button, button_bar
from ....core.widgets.scroll import Scroll
from ....core.widgets.surfaces import ornament, panel
from ....text import puzzle_words, words
from ....text.reason_words import explanation
from ...stage import Stage
from ..coach.log_page import draw_capture
from .marks import draw_sign

_MARGIN, _BAR, _CARD, _CREST = 14, 12, 56, 46
_CAPTION = theme.Type(theme.SMALLEST_TEXT, scales=False)
_MOST_RESULTS = 9
_GAIN = theme.BAD, theme.GOOD


class PuzzlePanel:
    """As tall as it needs. It stands on the foot of its zone, so that Next stays under the pointer."""

    def __init__(self, stage: Stage, port: PuzzlePort, series: Series, explainer: Explainer) -> None:
        self._stage, self._port, self._series, self._explainer = stage, port, series, explainer
        self.scroll = Scroll("puzzle")

    @property
    def _crest(self) -> Card:
        return Card("11-1" if isinstance(self._series, Mistakes) else "9-1")

    @property
    def named_cards(self) -> Cards:
        said = self._explainer.said
        return said.cards if said and self._port.answered else ()

    def draw(self, canvas: Canvas, actions: Sequence[Action]) -> None:
        """The first action has a row to itself."""
        zone = self._stage.zones.side_panel
        small, room = zone.inset(_MARGIN).cut_bottom(32, theme.S)
        large, room = room.cut_bottom(42, theme.S)
        record, above = room.cut_bottom(theme.SMALL.line + theme.S, theme.XS)
        # A long explanation gets smaller type, and then the record's row too, before it must scroll.
        layouts = (theme.BODY, above), (theme.SMALL, above), (theme.SMALL, room)
        for style, room in layouts:
            page = partial(self._draw_answer if self._port.answered else self._draw_task, canvas, style)
            if spare := max(room.h - height_of(canvas, room.w, page), 0):
                break
        canvas.memo(panel, zone.cut_top(spare)[1], theme.ACCENT)
        with self.scroll.area(canvas, room.cut_top(spare)[1]._replace(w=room.w + _BAR)) as column:
            column.w = room.w
            page(column)
        if room is above:
            self._draw_record(canvas, record)
        action_button(canvas, large, actions[0], theme.LABEL if actions[0].primary else theme.BODY)
        button_bar(canvas, small, actions[1:], theme.S, theme.SMALL)

    def _draw_task(self, canvas: Canvas, style: theme.Type, column: Column) -> None:
        port, series = self._port, self._series
        if isinstance(series, Mistakes):
            title, note = _("Your mistake"), _("Do better this time")
        else:
            title, note = _("Puzzle"), puzzle_words.difficulty(port.puzzle.difficulty)
        medallion(canvas, _draw_head(canvas, column, title, note, theme.TEXT), self._crest)
        ornament(canvas, column.take(12, theme.XS))
        column.paragraph(canvas, puzzle_words.task(port.view), theme.LABEL, theme.ACCENT)
        if port.misses:
            self._draw_miss(canvas, column)
        column.paragraph(canvas, "\n".join(puzzle_words.standing(port.view)), style)
        canvas.fill(column.take(1, theme.S), theme.HAIRLINE)
        column.paragraph(
            canvas, "\n".join(puzzle_words.rules(port.view.rules)), theme.SMALL, theme.MUTED, theme.XS
        )

    def _draw_miss(self, canvas: Canvas, column: Column) -> None:
        again = isinstance(self._series, Mistakes) and self._port.rival == self._port.puzzle.rival
        text = (
            _("You played that in the match. Look again.")
            if again
            else _("There is a better move. Look again.")
        )
        height = canvas.paragraph_height(text, column.w - 48, theme.SMALL)
        box = column.take(max(height, 28) + theme.M, theme.S)
        canvas.rounded(box, theme.faded(theme.ACCENT, 26), theme.ACCENT)
        sign, rest = box.inset(6).cut_left(28, theme.S)
        draw_sign(canvas, sign.centre, 28, False)
        canvas.middle_paragraph(text, rest, theme.SMALL)

    def _draw_answer(self, canvas: Canvas, style: theme.Type, column: Column) -> None:
        port, puzzle = self._port, self._port.puzzle
        assert port.laid
        title = _("The answer") if port.revealed else _("That's it") if port.misses else _("Right!")
        note = puzzle_words.theme(puzzle.theme)
        crest = _draw_head(canvas, column, title, note, theme.TEXT if port.revealed else theme.GOOD)
        if port.revealed:
            medallion(canvas, crest, self._crest)
        else:
            draw_sign(canvas, crest.centre, crest.w, True)
        column.paragraph(canvas, _("Chance to win the match:"), theme.SMALL, theme.MUTED, 2)
        best = puzzle.chances[puzzle.right[0]] == puzzle.chances[port.laid]
        self._draw_move(canvas, column, port.laid, _("Best move") if best else _("Just as good"))
        if port.misses:
            label = _("Your try")
        else:
            label = (
                _("In the match") if isinstance(self._series, Mistakes) else pgettext("a move", "Tempting")
            )
        self._draw_move(canvas, column, self._port.rival, label)
        column.take(2)
        if said := self._explainer.said:
            for claim in said.claims:
                text = explanation(said._replace(claims=(claim,)), self._stage.settings)
                column.paragraph(canvas, text, style, gap=6)
        elif self._explainer.busy:
            column.paragraph(canvas, _("Thinking…"), colour=theme.MUTED)
        if isinstance(self._series, Mistakes) and self._series.comes_back(puzzle):
            column.paragraph(canvas, _("It comes back another day."), theme.SMALL, theme.MUTED, theme.XS)

    def _draw_move(self, canvas: Canvas, column: Column, move: str, label: str) -> None:
        puzzle, cards = self._port.puzzle, cards_of(self._port.view, move)
        close = words.estimate(puzzle.chances[puzzle.right[0]]) == words.estimate(
            puzzle.chances[self._port.rival]
        )
        chance = words.estimate(puzzle.chances[move], close)
        box = column.take(max(theme.SMALL.line + theme.LABEL.line, _CARD * bool(cards)) + theme.S, theme.XS)
        canvas.memo(_draw_move, box, move, cards, label, chance, move in puzzle.right)

    def _draw_record(self, canvas: Canvas, box: Box) -> None:
        series = self._series
        canvas.fill(box.cut_top(1)[0], theme.HAIRLINE)
        box = box.cut_top(theme.XS)[1]
        gain = series.gain
        if isinstance(series, Mistakes):
            standing = _("{number} of {total}", number=series.number, total=series.total)
        else:
            standing = _("Rating {rating}", rating=series.store.progress.rating)
        for text, colour in (standing, theme.TEXT), (words.signed(gain) if gain else "", _GAIN[gain > 0]):
            place, box = box.cut_left(canvas.text_width(text, theme.SMALL), theme.S)
            canvas.text(text, place, theme.SMALL, colour)
        canvas.memo(_draw_results, box, tuple(series.results[-_MOST_RESULTS:]))


def _draw_head(canvas: Canvas, column: Column, title: str, note: str, colour: theme.Colour) -> Box:
    """Returns the place for its crest."""
    notes = canvas.paragraph_height(note, column.w - _CREST - theme.S, theme.SMALL)
    crest, rest = column.take(theme.LABEL.line + notes).cut_left(_CREST, theme.S)
    above, below = rest.cut_top(theme.LABEL.line)
    canvas.text(title, above, theme.LABEL, colour)
    canvas.paragraph(note, below, theme.SMALL, theme.MUTED)
    column.take(theme.XS)
    return Box.around(crest.centre, _CREST, _CREST)


def _draw_move(
    canvas: Canvas, box: Box, move: str, cards: Cards, label: str, chance: str, right: bool
) -> None:
    colour = theme.GOOD if right else theme.MUTED
    canvas.rounded(box, theme.faded(theme.GOOD, 26) if right else theme.STRIPE, colour if right else None)
    made, rest = box.inset(6, theme.XS).cut_left(92, theme.XS)
    above, below = Box.around(rest.centre, rest.w, theme.SMALL.line + theme.LABEL.line).cut_top(
        theme.SMALL.line
    )
    canvas.text(label, above, theme.SMALL, colour, "right")
    caption, figure = below.cut_right(canvas.text_width(_("to win"), _CAPTION), theme.XS)
    canvas.text(_("to win"), caption, _CAPTION, theme.MUTED, "right")
    canvas.text(chance, figure, theme.LABEL, colour, "right")
    if cards:
        draw_capture(canvas, Box.around(made.centre, made.w, _CARD), cards[0], cards[1:])
    else:
        canvas.text(_("Stop!") if move == STOP else _("Koi-Koi!"), made, theme.LABEL)


def _draw_results(canvas: Canvas, box: Box, results: tuple[bool, ...]) -> None:
    """This sitting's first tries, the latest at the right."""
    for index, right in zip(range(int(box.w // 17)), reversed(results), strict=False):
        centre = box.right - 7 - 17 * index, box.cy
        canvas.icon(icons.CHECK if right else icons.CLOSE, centre, 14, theme.GOOD if right else theme.BAD)
