"""The sheet after a match of the year: what it earned, stamped seal by seal, and the way on."""

from collections.abc import Callable, Sequence
from functools import cached_property

from ....cpu import HOSTS
from ....locale import _
from ....play.journal import Save
from ....play.year import GOOD_LOSSES, Month, Seal, good_loss_accuracy, seal_accuracy
from ....store.progress import Judged, Progress
from ...common.furnishings import draw_back, draw_table
from ...common.portraits import Portrait, draw_host, prepare_host
from ...common.rank_tag import rank_button
from ...common.year_art import LEAF_HEIGHT, LEAF_WIDTH, STAMP_STEPS, STAMPING, Leaves, draw_stamp
from ...core import theme
from ...core.dialogs.fitted_sheet import control_height
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.layout import share
from ...core.scene import Scene
from ...core.widgets.buttons import Action, button_row
from ...core.widgets.surfaces import meter, sheet
from ...table.stage import Stage
from ...text import words, year_words
from .caption import draw_good_losses
from .scroll import host_box, leaf_name

_GOOD_LOSS = "good_loss"
_PAUSE = 0.55
"""Seconds before each stamp."""
_ROW, _STRIP = 84, 104


class MonthResult(Scene):
    is_sheet = True

    def __init__(
        self,
        stage: Stage,
        save: Save,
        progress: Progress,
        looks: Sequence[Action],
        again: Callable[[], object],
        to_year: Callable[[int, int, bool], object],
        open_rank: Callable[[], object],
    ) -> None:
        """`looks` go back over the match. `to_year` takes what `YearScreen.come_from` does."""
        super().__init__(stage.stack)
        self._stage, self._save, self._progress = stage, save, progress
        self._looks, self._again, self._to_year = looks, again, to_year
        self._host, self._leaves = HOSTS[save.setup.kinds[1]], Leaves()
        self._won = save.match.result.winner == 0
        self._mark = (seal_accuracy if self._won else good_loss_accuracy)(self._host)
        before = progress.year(without=save.id)
        self._before, self._was_open = before.months[self._host.month - 1], before.reached.host.month
        self._rank_before, self._open_rank = progress.rank(without=save.id), open_rank
        self._pressed: dict[str, float] = {}
        """Each new stamp, in order, with the seconds since its turn came."""
        self._drawn_ahead = ""
        self._read()

    def _read(self) -> None:
        self._stored = self._progress.matches.analyses.stored
        self.month: Month = self._progress.year().months[self._host.month - 1]
        self._rank = self._progress.rank()
        new: list[str] = [seal for seal in Seal if seal in self.month.seals - self._before.seals]
        new += [_GOOD_LOSS] * (self.month.good_losses > self._before.good_losses and not self._before.passed)
        self._pressed |= {name: 0 for name in new if name not in self._pressed}

    @cached_property
    def _judged(self) -> Judged | None:
        save, progress = self._save, self._progress
        return None if save.aids_used else Judged(progress.ended(save.id) or save, progress.matches.analyses)

    @property
    def judging(self) -> bool:
        return self._judged is not None and self._judged.in_doubt(self._mark)

    @property
    def promoted(self) -> bool:
        rank, before = self._rank, self._rank_before
        return rank is not None and (before is None or rank.step > before.step)

    @property
    def busy(self) -> bool:
        return self._next_stamp is not None

    @property
    def pauses_beneath(self) -> bool:
        return self.busy

    @property
    def _next_stamp(self) -> str | None:
        return next((name for name in self._pressed if self._share(name) < 1), None)

    @property
    def loading(self) -> bool:
        return self._leaves.loading

    def update(self, seconds: float) -> None:
        if name := self._next_stamp:
            self._pressed[name] += self._stage.paced(seconds)
            if self._share(name) == 1:
                self._stage.audio.play("stop")

    def idle(self, canvas: Canvas) -> None:
        """Reads what the grader has stored, and draws each new stamp in the pause before it comes down."""
        name = self._next_stamp
        if self._progress.matches.analyses.stored != self._stored:
            self._read()
            with canvas.discarded():
                self.draw(canvas)
        elif name and name != self._drawn_ahead and not self.loading:
            self._drawn_ahead, pressed = name, self._pressed[name]
            for step in range(1, STAMP_STEPS + 1):
                self._pressed[name] = _PAUSE + STAMPING * (step + 0.01) / STAMP_STEPS
                with canvas.discarded():
                    self.draw(canvas)
            self._pressed[name] = pressed

    def _share(self, name: str) -> float:
        """How far down a new stamp has come."""
        down = min(max((self._pressed.get(name, 0) - _PAUSE) / STAMPING, 0), 1)
        return int(down) if self._stage.settings.reduced_motion else down

    def draw(self, canvas: Canvas) -> None:
        stage, foot = self._stage, control_height()
        height = 108 + LEAF_HEIGHT + _STRIP + foot + 2 * theme.M + theme.XS
        room = sheet(
            canvas, 1140, height, stage.names.verdict(self._save.match.result.winner), self.back, True
        )
        top, rest = room.cut_top(LEAF_HEIGHT, theme.M)
        picture, seals = top.cut_left(LEAF_WIDTH, theme.XL)
        self._draw_picture(canvas, picture)
        accuracy, seals = seals.cut_top(seals.h - _ROW * len(Seal))
        self._draw_accuracy(canvas, accuracy)
        for seal, row in zip(Seal, seals.rows(len(Seal)), strict=True):
            self._draw_seal(canvas, row, seal)
        strip, rest = rest.cut_top(_STRIP, theme.M)
        self._draw_outcome(canvas, strip)
        canvas.memo(button_row, rest.cut_top(foot)[0], tuple(self._actions()))

    def _draw_picture(self, canvas: Canvas, box: Box) -> None:
        result = self._save.match.result
        mood = Portrait(self._host.key, "calm", False)
        if result.winner is not None:
            mood = mood._replace(expression="shaken" if self._won else "pleased")
        prepare_host(canvas, host_box(box), mood)
        if self._leaves.draw(canvas, f"leaf-{self._host.month}", box):
            draw_host(canvas, host_box(box), mood)
        canvas.outline(box, theme.INK, 2)
        plate = Box.around((box.cx, box.bottom - 16), box.w - 60, 40)
        canvas.rounded(plate, theme.SHEET, theme.INK, 3, 2)
        names, (own, other) = self._stage.names, map(words.score, result.scores)
        line = f"{names.name(0)}  {own} : {other}  {names.name(1)}"
        canvas.text(line, plate.inset(theme.S, 0), theme.LABEL, align="centre")

    def _draw_rank(self, canvas: Canvas, box: Box) -> None:
        rank_button(canvas, box, self._rank, self._open_rank)
        if self.promoted:
            style = theme.SMALL._replace(scales=False)
            width = canvas.text_width(_("New!"), style) + theme.M
            label = Box.around((box.x + width / 2 - theme.S, box.y - theme.XS), width, style.line)
            canvas.rounded(label, theme.VERMILION, theme.INK, 3, 1.5)
            canvas.text(_("New!"), label, style, theme.ON_ACCENT, "centre")

    def _draw_accuracy(self, canvas: Canvas, box: Box) -> None:
        judged = self._judged
        rating = judged and judged.rating
        head, rest = box.cut_top(46)
        if rating and rating.accuracy is not None:
            if self._rank and not self.judging:
                tag, head = head.cut_right(176, theme.M)
                self._draw_rank(canvas, tag.inset(0, -2))
            figure, head = head.cut_right(130)
            ink = theme.FAINT if self.judging else theme.ACCENT
            canvas.text(
                "≈" * (not rating.checked) + f"{rating.accuracy:.0f}", figure, theme.DISPLAY, ink, "right"
            )
        if not judged:
            said = _("With a hint, accuracy does not count.")
        elif self.judging:
            said = _("Grading your play…")
        else:
            said = (
                _("Your accuracy")
                if rating and rating.accuracy is not None
                else _("No move could be graded.")
            )
        canvas.text(said, head, theme.HEADING, theme.TEXT if judged and not self.judging else theme.MUTED)
        track = rest.cut_top(theme.S)[1].cut_top(8)[0]
        if judged and self.judging:
            meter(canvas, track, judged.progress or 0, theme.FAINT)
        elif rating and rating.accuracy is not None:
            meter(canvas, track, rating.accuracy / 100)
            mark = Box.around((track.x + track.w * self._mark / 100, track.cy + 3), 3, 14)
            canvas.fill(mark, theme.INK)
            label = Box.around((mark.cx, mark.bottom + 9), 60, 20)
            canvas.text(str(self._mark), label, theme.SMALL._replace(scales=False), theme.MUTED, "centre")

    def _draw_seal(self, canvas: Canvas, row: Box, seal: Seal) -> None:
        had, said = seal in self._before.seals, year_words.seal_task(seal, self._host)
        canvas.memo(_draw_seal_row, row, seal, said, had, 1 if had else self._share(seal))

    def _draw_outcome(self, canvas: Canvas, box: Box) -> None:
        canvas.rounded(box, theme.STRIPE, theme.HAIRLINE)
        box, before, month = box.inset(theme.L, theme.S), self._before, self.month
        if Seal.WIN in month.seals - before.seals:
            with canvas.faded(self._share(Seal.WIN)):
                canvas.memo(_draw_prizes, box, self._host.key)
        elif before.passed:
            said = _("You have {count} of this host's three seals.", count=len(month.seals))
            canvas.middle_paragraph(said, box, theme.LABEL, align="centre")
        else:
            said = year_words.good_loss_task(self._host)
            if self.judging:
                said = _("Grading your play…") + "\n" + said
            if month.good_losses > before.good_losses:
                said = _("Well played: this loss counts. One more like it, or a win, leads on.")
                if month.good_losses >= GOOD_LOSSES:
                    said = _("Well played twice, and only luck was missing. You may go on.")
            draw_good_losses(canvas, box, before.good_losses + self._share(_GOOD_LOSS), said, True)

    @property
    def _leads_on(self) -> bool:
        return self.month.passed and not self._before.passed

    def _go_on(self) -> None:
        number = self._host.month
        self._to_year(number, number + self._leads_on, self._leads_on and self._was_open == number)

    def _actions(self) -> list[Action]:
        number, passed, onward = self._host.month, self.month.passed, self._leads_on
        may_pass = passed or (self.judging and self.month.good_losses == GOOD_LOSSES - 1)
        label = _("On to {month}", month=leaf_name(number + 1)) if number < 12 else leaf_name(number + 1)
        return [
            *self._looks,
            Action("new_game", _("Play again"), self._again, not may_pass),
            Action("year", label if onward else _("The year"), self._go_on, may_pass),
        ]


def _draw_seal_row(canvas: Canvas, row: Box, seal: Seal, said: str, had: bool, pressed: float) -> None:
    stamp, text = row.cut_left(row.h, theme.M)
    if new := pressed == 1 and not had:
        canvas.rounded(row.inset(0, 2), theme.faded(theme.GOLD, 90))
        mark, text = text.cut_right(canvas.text_width(_("New!"), theme.LABEL) + theme.L, theme.S)
        canvas.text(_("New!"), mark, theme.LABEL, theme.ACCENT)
    canvas.middle_paragraph(said, text, theme.LABEL, theme.TEXT if new or had else theme.MUTED)
    draw_stamp(canvas, stamp.inset(theme.XS), seal, pressed)


def _draw_prizes(canvas: Canvas, box: Box, host: str) -> None:
    pictures, text = box.cut_left(LEAF_WIDTH - 2 * theme.L, theme.L + theme.XL)
    portrait, table, back = share(pictures, (100, 160, 60), theme.L)
    draw_host(canvas, portrait, Portrait(host))
    draw_table(canvas, table, host)
    draw_back(canvas, back, host)
    said = _("This host, its table and its card back are now yours in free play.")
    canvas.middle_paragraph(said, text, theme.LABEL)
