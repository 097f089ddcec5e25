"""The past matches, a page at a time."""

import time
from functools import partial
from pathlib import Path

from ....locale import N_, _
from ....play.journal import Save
from ....play.players import near_seat, own_seat
from ....store.match_store import MatchStore
from ....store.record_file import export_record
from ....store.results import Outcome, Scope, outcome
from ...common.navigator import Navigator
from ...core import theme
from ...core.controls import Control
from ...core.dialogs.file_picker import FilePicker
from ...core.draw import icons
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.widgets.buttons import button
from ...core.widgets.choices import slider, stepper
from ...core.widgets.surfaces import badge
from ...text import match_words, words

PAGE = 9
_OUTCOMES = {
    Outcome.WIN: (N_("Win"), icons.BLOSSOM, theme.ACCENT),
    Outcome.LOSS: (N_("Loss"), icons.DOWN, theme.BAD),
    Outcome.TIE: (N_("Tie"), icons.DIAMOND, theme.TEXT),
    Outcome.ABANDONED: (N_("Abandoned"), icons.MINUS, theme.MUTED),
    Outcome.INTERRUPTED: (N_("Not counted"), icons.PAUSE, theme.MUTED),
}
_SHARED = (N_("Two players"), icons.DISC, theme.MUTED)


class History:
    def __init__(self, nav: Navigator, matches: MatchStore, scope: Scope, count: int) -> None:
        self._nav, self._matches, self._scope, self._count = nav, matches, scope, count
        self._pages = range(-(-count // PAGE))
        self.page = 0
        self.shown: list[Save | None] = []

    def turn_to(self, page: float) -> None:
        page = max(min(round(page), len(self._pages) - 1), 0)
        if page != self.page or not self.shown:
            self.page = page
            self.shown = (
                self._matches.results(lambda archive: archive.page(self._scope, page * PAGE, PAGE)) or []
            )

    def draw(self, canvas: Canvas, room: Box, foot: Box) -> None:
        canvas.control(Control("wheel", room, wheel=self._wheel, focusable=False))
        for index, (save, row) in enumerate(zip(self.shown, room.rows(PAGE, theme.XS), strict=False)):
            canvas.rounded(row, theme.STRIPE)
            if save:
                self._draw_match(canvas, row.inset(theme.M, 0), index, save)
            else:
                canvas.text(_("The record of this match is damaged."), row, theme.BODY, theme.MUTED, "centre")
        self._draw_pager(canvas, foot)

    def _wheel(self, steps: float) -> None:
        self.turn_to(self.page + (steps > 0) - (steps < 0))

    def _draw_pager(self, canvas: Canvas, box: Box) -> None:
        middle, last = Box.around(box.centre, 300, box.h), self._pages[-1]
        start, end = self.page * PAGE + 1, min((self.page + 1) * PAGE, self._count)
        label = _("{first}–{last} of {count}", first=f"{start:,}", last=f"{end:,}", count=f"{self._count:,}")
        place = stepper(canvas, "pages", middle, self._pages, self.page, self.turn_to)
        canvas.text(label, place, theme.SMALL, align="centre")
        if last >= 5:
            newest, rest = box._replace(w=middle.x - box.x - theme.XL).cut_left(64)
            oldest, track = rest.cut_right(64)
            canvas.text(_("Newest"), newest, theme.CAPTION, theme.MUTED, "centre")
            canvas.text(_("Oldest"), oldest, theme.CAPTION, theme.MUTED, "centre")
            slider(canvas, "seek", track, self.page / last, lambda share: self.turn_to(share * last), last)

    def _draw_match(self, canvas: Canvas, box: Box, index: int, save: Save) -> None:
        match, players = save.match, save.setup.players
        near = near_seat(players)
        shared = own_seat(players) is None
        word, icon, colour = _SHARED if shared and match.finished else _OUTCOMES[outcome(save, near)]
        mark, box = box.cut_left(20, theme.M)
        canvas.icon(icon, mark.centre, 20 if icon is icons.BLOSSOM else 14, colour)
        place, box = box.cut_left(150, theme.S)
        if why := match_words.early_ending(save):
            place, lower = place.inset(0, 4).rows(2)
            canvas.text(why, lower, theme.CAPTION, theme.MUTED)
        canvas.text(_(word), place, theme.LABEL, colour)

        place, box = box.cut_left(120, theme.L)
        own, other = (words.score(match.result.scores[seat]) for seat in (near, 1 - near))
        left, right = place.columns(2, theme.L)
        canvas.text(own, left, theme.BUTTON, align="right")
        canvas.text(":", place, theme.LABEL, theme.MUTED, "centre")
        canvas.text(other, right, theme.BUTTON)

        place, box = box.cut_left(280, theme.S)
        upper, lower = place.inset(0, 4).rows(2)
        canvas.text(match_words.opponent(save), upper)
        canvas.text(match_words.terms(save), lower, theme.CAPTION, theme.MUTED)

        buttons, box = box.cut_right(200, theme.L)
        review, export = buttons.inset(0, 9).columns(2, theme.S)
        button(canvas, f"review:{index}", review, _("Review"), partial(self._review, save), style=theme.SMALL)
        button(canvas, f"export:{index}", export, _("Export"), partial(self._export, save), style=theme.SMALL)
        place, box = box.cut_right(124, theme.M)
        when = time.strftime("%Y-%m-%d  %H:%M", time.localtime(save.time))
        canvas.text(when, place, theme.SMALL, theme.MUTED, "right")
        edge = box.right
        for label in reversed(match_words.marks(save)):
            edge = badge(canvas, edge, box.cy, label, theme.RAISED, theme.TEXT).x - theme.XS

    def _review(self, save: Save) -> None:
        self._nav.open_review(save.match.record, save.setup.players)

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
