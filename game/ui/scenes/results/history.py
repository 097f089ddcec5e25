"""The past matches, a page at a time."""

import time
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ....locale import N_, _
from ....play.findings import stored_rating
from ....play.journal import Save
from ....play.players import near_seat, own_seat
from ....store.match_store import MatchStore
from ....store.record_file import export_record
from ....store.results import Outcome, Scope, outcome
from ...common.navigator import Navigator
from ...common.page import draw_divider
from ...core import theme
from ...core.controls import Control
from ...core.dialogs.file_picker import FilePicker
from ...core.draw import icons
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.layout import Column, grown
from ...core.widgets.buttons import Action, button_bar
from ...core.widgets.choices import slider, stepper
from ...core.widgets.scroll import Scroll, bar_beside
from ...text import match_words, words

PAGE = 8
_OUTCOMES = {
    Outcome.WIN: (N_("Win"), icons.BLOSSOM, theme.ACCENT),
    Outcome.LOSS: (N_("Loss"), icons.DOWN, theme.TEXT),
    Outcome.TIE: (N_("Tie"), icons.DIAMOND, theme.TEXT),
    Outcome.ABANDONED: (N_("Abandoned"), icons.MINUS, theme.MUTED),
    Outcome.INTERRUPTED: (N_("Not counted"), icons.PAUSE, theme.MUTED),
}
_SHARED = (N_("Two players"), icons.DISC, theme.MUTED)


class _Row(NamedTuple):
    outcome: tuple[str, icons.Icon, theme.Colour]
    scores: tuple[str, str]
    opponent: str
    when: str
    terms: str
    accuracy: str


def _row(save: Save) -> _Row:
    match, players = save.match, save.setup.players
    near, scores = near_seat(players), match.result.scores
    shared = own_seat(players) is None and match.finished
    terms = match_words.terms(save), match_words.early_ending(save), *match_words.marks(save)
    rating = None if own_seat(players) is None else stored_rating(save.analysis, near)
    return _Row(
        _SHARED if shared else _OUTCOMES[outcome(save, near)],
        (words.score(scores[near]), words.score(scores[1 - near])),
        match_words.opponent(save),
        time.strftime("%Y-%m-%d  %H:%M", time.localtime(save.time)),
        " · ".join(filter(None, terms)),
        _("Accuracy {accuracy}", accuracy=f"{rating.accuracy:.0f}") if rating and rating.accuracy else "",
    )


def _widths(canvas: Canvas, rows: list[_Row]) -> tuple[float, float]:
    """Of a page's outcomes, and of its scores."""
    outcomes = (canvas.text_width(_(row.outcome[0]), theme.LABEL) for row in rows)
    scores = (canvas.text_width(score, theme.BUTTON) for row in rows for score in row.scores)
    return max(outcomes, default=0) + 52, 2 * max(scores, default=0) + 48


def _height(canvas: Canvas, width: float, widths: tuple[float, float], row: _Row) -> float:
    return theme.BODY.line + canvas.paragraph_height(row.terms, width - sum(widths), theme.SMALL) + theme.S


def _draw_row(canvas: Canvas, box: Box, widths: tuple[float, float], row: _Row) -> None:
    word, icon, colour = row.outcome
    place, rest = box.cut_left(widths[0])
    mark, place = place.cut_left(24, theme.S)
    canvas.icon(icon, mark.centre, 24 if icon is icons.BLOSSOM else 14, colour)
    canvas.text(_(word), place, theme.LABEL, colour)
    place, rest = rest.cut_left(widths[1] - theme.L - theme.XS, theme.L + theme.XS)
    left, right = place.columns(2, theme.L)
    canvas.text(row.scores[0], left, theme.BUTTON, align="right")
    canvas.text(":", place, theme.LABEL, theme.MUTED, "centre")
    canvas.text(row.scores[1], right, theme.BUTTON)
    column = Column(Box.around(rest.centre, rest.w, _height(canvas, box.w, widths, row) - theme.S))
    when, name = column.take(theme.BODY.line).cut_right(canvas.text_width(row.when, theme.SMALL), theme.M)
    accuracy, name = name.cut_right(canvas.text_width(row.accuracy, theme.SMALL) + theme.M, theme.M)
    canvas.text(row.opponent, name)
    canvas.text(row.accuracy, accuracy, theme.SMALL, theme.ACCENT)
    canvas.text(row.when, when, theme.SMALL, theme.MUTED, "right")
    column.paragraph(canvas, row.terms, theme.SMALL, theme.MUTED)


class History:
    def __init__(self, nav: Navigator, matches: MatchStore, scope: Scope, count: int) -> None:
        self._nav, self._matches, self._scope, self._count = nav, matches, scope, count
        self._pages = range(-(-count // PAGE))
        self._scroll = Scroll("list")
        self.page = 0
        self.shown: list[Save | None] = []

    def turn_to(self, page: float) -> None:
        page = max(min(round(page), len(self._pages) - 1), 0)
        if page != self.page or not self.shown:
            self.page, self._scroll.offset = page, 0
            self.read()

    def read(self) -> None:
        self.shown = (
            self._matches.results(lambda archive: archive.page(self._scope, self.page * PAGE, PAGE)) or []
        )

    def draw(self, canvas: Canvas, room: Box, foot: Box) -> None:
        """The wheel turns the pages, unless a page is so tall that it has to scroll."""
        rows = [_row(save) if save else None for save in self.shown]
        widths = _widths(canvas, [row for row in rows if row])
        button_width = max(canvas.text_width(label, theme.SMALL) for label in (_("Review"), _("Export"))) + 28
        width = room.w - 2 * (button_width + theme.S) - theme.M
        heights = [max(_height(canvas, width, widths, row) if row else 0, room.h // PAGE) for row in rows]
        if sum(heights) <= room.h:
            canvas.control(Control("wheel", room, wheel=self._wheel, focusable=False))
            area: AbstractContextManager[Column] = nullcontext(Column(room))
        else:
            area = self._scroll.area(canvas, bar_beside(room))
        with area as column:
            for index, (save, row, height) in enumerate(zip(self.shown, rows, heights, strict=True)):
                box = column.take(height)
                draw_divider(canvas, box.moved(0, box.h - 1))
                if not (save and row):
                    damaged = _("The record of this match is damaged.")
                    canvas.text(damaged, box, theme.BODY, theme.MUTED, "centre")
                    continue
                about, rest = box.cut_left(width, theme.L)
                canvas.memo(_draw_row, about, widths, row)
                actions = [
                    Action(f"review:{index}", _("Review"), partial(self._review, save)),
                    Action(f"export:{index}", _("Export"), partial(self._export, save)),
                ]
                button_bar(canvas, Box.around(rest.centre, rest.w, foot.h - 2), actions, style=theme.SMALL)
        self._draw_pager(canvas, foot)

    def _wheel(self, steps: float) -> None:
        self.turn_to(self.page + (steps > 0) - (steps < 0))

    def _draw_pager(self, canvas: Canvas, box: Box) -> None:
        last = self._pages[-1]
        start, end = self.page * PAGE + 1, min((self.page + 1) * PAGE, self._count)
        label = _("{first}–{last} of {count}", first=f"{start:,}", last=f"{end:,}", count=f"{self._count:,}")
        pager, rest = box.cut_right(
            max(canvas.text_width(label, theme.SMALL) + 3 * box.h, grown(260)), theme.XL
        )
        place = stepper(canvas, "pages", pager, self._pages, self.page, self.turn_to)
        canvas.text(label, place, theme.SMALL, align="centre")
        if last >= 5:
            newest, rest = rest.cut_left(canvas.text_width(_("Newest"), theme.SMALL), theme.S)
            oldest, track = rest.cut_right(canvas.text_width(_("Oldest"), theme.SMALL), theme.S)
            canvas.text(_("Newest"), newest, theme.SMALL, theme.MUTED, "centre")
            canvas.text(_("Oldest"), oldest, theme.SMALL, theme.MUTED, "centre")
            slider(canvas, "seek", track, self.page / last, lambda share: self.turn_to(share * last), last)

    def _review(self, save: Save) -> None:
        # The review then finds what is stored of it, and what it adds is stored too.
        self._matches.analyses.of(save)
        self._nav.open_review(save.match.record, save.setup)

    def _export(self, save: Save) -> None:
        def write(folder: Path) -> None:
            name = time.strftime("koikoi-%Y-%m-%d-%H%M", time.localtime(save.time))
            try:
                path = export_record(save.match.record, folder, name)
            except OSError as error:
                self._nav.stack.notify(
                    _("The record cannot be saved there ({reason}).", reason=error.strerror)
                )
            else:
                self._nav.stack.notify(_("The record is saved as {file}", file=path))

        self._nav.stack.push(FilePicker(self._nav.stack, _("Choose a folder for the record"), write))
