"""The past matches, a page at a time."""

import time
from functools import partial
from pathlib import Path

from ....locale import N_, _
from ....play.seats import PERSON
from ....store.record_file import export_record
from ....store.results import HOUSE, Outcome, Scope, outcome, own_seat, rule_set
from ....store.save_file import Save
from ... import theme, words
from ...app import App
from ...controls import Control
from ...draw import icons
from ...draw.canvas import Canvas
from ...geometry import Box
from ...reviews import open_review
from ...widgets.buttons import button
from ...widgets.choices import slider, stepper
from ...widgets.surfaces import badge
from ..file_picker import FilePicker

PAGE = 9
_OUTCOMES = {
    Outcome.WIN: (N_("Win"), icons.BLOSSOM, theme.GOLD),
    Outcome.LOSS: (N_("Loss"), icons.DOWN, theme.BAD),
    Outcome.TIE: (N_("Tie"), icons.DIAMOND, theme.PAPER),
    Outcome.ABANDONED: (N_("Abandoned"), icons.MINUS, theme.MUTED),
}
_SHARED = (N_("Two players"), icons.DISC, theme.MUTED)
_AIDS = {"hint": N_("Hints"), "take_back": N_("Take-backs")}


class History:
    def __init__(self, app: App, scope: Scope, count: int) -> None:
        self._app, self._scope, self._count = app, scope, count
        self._pages = range(-(-count // PAGE))
        self.page = 0
        self._read: tuple[int, list[Save | None]] | None = None

    @property
    def shown(self) -> list[Save | None]:
        if not self._read or self._read[0] != self.page:
            saves = self._app.keeper.results(
                lambda archive: archive.page(self._scope, self.page * PAGE, PAGE)
            )
            self._read = self.page, saves or []
        return self._read[1]

    def _turn_to(self, page: float) -> None:
        self.page = min(max(round(page), 0), self._pages[-1])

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
        self._turn_to(self.page + (steps > 0) - (steps < 0))

    def _draw_pager(self, canvas: Canvas, box: Box) -> None:
        middle, last = Box.around(box.centre, 300, box.h), self._pages[-1]
        start, end = self.page * PAGE + 1, min((self.page + 1) * PAGE, self._count)
        label = _("{first}–{last} of {count}", first=f"{start:,}", last=f"{end:,}", count=f"{self._count:,}")
        place = stepper(canvas, "pages", middle, self._pages, self.page, self._turn_to)
        canvas.text(label, place, theme.SMALL, align="centre")
        if last >= 5:
            newest, rest = box._replace(w=middle.x - box.x - theme.XL).cut_left(64)
            oldest, track = rest.cut_right(64)
            canvas.text(_("Newest"), newest, theme.CAPTION, theme.MUTED, "centre")
            canvas.text(_("Oldest"), oldest, theme.CAPTION, theme.MUTED, "centre")
            slider(canvas, "seek", track, self.page / last, lambda share: self._turn_to(share * last), last)

    def _draw_match(self, canvas: Canvas, box: Box, index: int, save: Save) -> None:
        match, sitting = save.match, save.sitting
        near, company = sitting.kinds.index(PERSON), words.Company(match.players, sitting.kinds)
        shared = own_seat(sitting) is None
        word, icon, colour = _SHARED if shared and match.finished else _OUTCOMES[outcome(match, near)]
        mark, box = box.cut_left(20, theme.M)
        canvas.icon(icon, mark.centre, 20 if icon is icons.BLOSSOM else 14, colour)
        place, box = box.cut_left(120, theme.S)
        canvas.text(_(word), place, theme.LABEL, colour)

        place, box = box.cut_left(120, theme.L)
        own, other = (words.score(match.result.scores[seat]) for seat in (near, 1 - near))
        left, right = place.columns(2, theme.L)
        canvas.text(own, left, theme.BUTTON, align="right")
        canvas.text(":", place, theme.LABEL, theme.MUTED, "centre")
        canvas.text(other, right, theme.BUTTON)

        place, box = box.cut_left(250, theme.S)
        who = f"{company.name(0)} : {company.name(1)}" if shared else company.name(1 - near)
        rules = rule_set(match.rules)
        title = _("House rules") if rules == HOUSE else words.preset(rules)
        upper, lower = place.inset(0, 5).rows(2)
        canvas.text(who, upper)
        canvas.text(f"{title} · {words.months(match.rules.rounds)}", lower, theme.CAPTION, theme.MUTED)

        buttons, box = box.cut_right(200, theme.L)
        review, export = buttons.inset(0, 9).columns(2, theme.S)
        button(canvas, f"review:{index}", review, _("Review"), partial(self._review, save), style=theme.SMALL)
        button(canvas, f"export:{index}", export, _("Export"), partial(self._export, save), style=theme.SMALL)
        place, box = box.cut_right(124, theme.M)
        when = time.strftime("%Y-%m-%d  %H:%M", time.localtime(save.time))
        canvas.text(when, place, theme.SMALL, theme.MUTED, "right")
        marks = [_("Practice")] * sitting.practice + [_(_AIDS[aid]) for aid in _AIDS if aid in sitting.aids]
        edge = box.right
        for label in reversed(marks):
            edge = badge(canvas, edge, box.cy, label, theme.RAISED, theme.PAPER).x - theme.XS

    def _review(self, save: Save) -> None:
        kinds = save.sitting.kinds
        open_review(self._app, save.match.record, kinds, kinds.index(PERSON))

    def _export(self, save: Save) -> None:
        def write(folder: Path) -> None:
            name = time.strftime("koikoi-%Y-%m-%d-%H%M", time.localtime(save.time))
            try:
                path = export_record(save.match.record, folder, name)
            except OSError as error:
                self._app.notify(_("The record cannot be saved there ({reason}).", reason=error.strerror))
            else:
                self._app.notify(_("The record is saved as {file}", file=path))

        self._app.push(FilePicker(self._app, _("Choose a folder for the record"), write))
