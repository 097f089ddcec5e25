"""The year: its picture scroll, and under it the month that is chosen."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ....cpu.hosts import Host
from ....engine import Rules
from ....engine.cards import of_month
from ....locale import _
from ....play.journal import Save
from ....play.rank import Rank
from ....play.setup import Mode
from ....play.year import Seal, Year
from ....store.progress import Judged, Progress
from ....store.rule_choice import RuleChoice
from ....store.settings import Settings
from ...common.cards import medallion
from ...common.rank_tag import rank_button
from ...common.year_art import LEAF_HEIGHT
from ...core import theme
from ...core.controls import Control
from ...core.draw import icons
from ...core.draw.canvas import Canvas
from ...core.geometry import FRAME, Box
from ...core.scene import Scene, SceneStack
from ...core.tween import Glide
from ...core.widgets.buttons import Action, Press, focus_ring, icon_button
from ...text import words
from . import caption
from .scroll import BORDER, LAST, NIGHT, PictureScroll, in_sight, leaf_box, leaf_name

_TOP = 96
_MEDALLION, _PITCH = 46, 56


class Ways(NamedTuple):
    """Where the scroll leads."""

    play: Callable[[Host], object]
    resume: Callable[[str], object]
    ending: Callable[[], object]
    rank: Callable[[], object]
    rules: Callable[[Rules], object]


class YearScreen(Scene):
    def __init__(
        self, stack: SceneStack, settings: Settings, choice: RuleChoice, progress: Progress, ways: Ways
    ) -> None:
        super().__init__(stack)
        self._settings, self._choice, self._progress, self._ways = settings, choice, progress, ways
        self._scroll = PictureScroll(_TOP)
        self._asked: set[str] = set()
        self._judged: Judged | None = None
        self._entered = False
        self._read()
        self.chosen = self._furthest
        self._centre, self._coloured = Glide(self.chosen, 0.5), Glide(self._furthest, 1.8)

    def come_from(self, month: int, chosen: int, newly_open: bool) -> None:
        """Opens on the month just played, and moves on to the `chosen` leaf."""
        self.chosen, self._centre = chosen, Glide(month, 0.9)
        self._coloured = Glide(self._furthest - newly_open, 1.8)

    @property
    def _furthest(self) -> int:
        return LAST if self.year.finished else self.year.reached.host.month

    @property
    def likely_host(self) -> str | None:
        return (
            self.year.months[self.chosen - 1].host.key
            if self.chosen <= self.year.reached.host.month
            else None
        )

    @property
    def busy(self) -> bool:
        return self._coloured.value != self._furthest

    @property
    def loading(self) -> bool:
        return self._scroll.loading

    def _read(self) -> None:
        progress, matches = self._progress, self._progress.matches
        self.year, self._rank, self._stored = progress.year(), progress.rank(), matches.analyses.stored
        waiting = [each.save for each in reversed(matches.unfinished()) if not each.elsewhere]
        self._unfinished: dict[str, Save] = {
            save.setup.kinds[1]: save for save in waiting if save.setup.mode is Mode.YEAR
        }

    def enter(self) -> None:
        if self._entered:
            self._read()
        self._entered = True

    def update(self, seconds: float) -> None:
        self._choice.watch(seconds)
        self._follow_grades()
        if not self._settings.animated:
            seconds = 60
        seconds *= not self.loading
        self._centre.follow(self.chosen, seconds)
        self._coloured.follow(self._furthest, seconds)

    def _follow_grades(self) -> None:
        analyses = self._progress.matches.analyses
        if analyses.stored != self._stored:
            self._read()
        if not analyses.automatic or (self._judged and self._judged.progress is not None):
            return
        # Such as one whose check was cut short by quitting.
        waiting = (each for month in self.year.months for each in month.ungraded if each not in self._asked)
        if match_id := next(waiting, None):
            self._asked.add(match_id)
            if save := self._progress.ended(match_id):
                self._judged = Judged(save, analyses)

    def _choose(self, number: int) -> None:
        self.chosen = min(max(number, 1), LAST)
        away = self._centre.value - self.chosen
        # From afar it sets out nearby, since the leaves between could not be read in time.
        self._centre = Glide(self.chosen + min(max(away, -1.5), 1.5), 0.5)

    def _step(self, by: float) -> None:
        self._choose(self.chosen + (by > 0) - (by < 0))

    def draw(self, canvas: Canvas) -> None:
        bounds, foot = canvas.bounds, _TOP + LEAF_HEIGHT + BORDER
        canvas.fill(bounds._replace(h=foot - bounds.y + 1), NIGHT)
        canvas.material(Box(bounds.x, foot, bounds.w, bounds.bottom - foot + 1), "paper")
        canvas.fill(Box(bounds.x, foot - 1, bounds.w, 2), theme.INK)
        self._draw_scroll(canvas)
        head = Box(theme.L, 0, FRAME.w - 2 * theme.L, _TOP - BORDER)
        canvas.memo(_draw_head, head, self.year, self._rank, self._ways.rank, self.back)
        canvas.memo(_draw_months, head, self.year, self.chosen, self._choose, self._step)
        self._draw_caption(canvas, Box(0, foot, FRAME.w, FRAME.h - foot).inset(36, 18))

    def _draw_scroll(self, canvas: Canvas) -> None:
        # The last leaf stays at the right, with the roller.
        wanted = min(self._centre.value, LAST - 0.75)
        centre = self._scroll.draw(canvas, self.year, wanted, self._coloured.value)
        canvas.control(Control("year:wheel", canvas.bounds, wheel=self._step, focusable=False))
        for number in in_sight(canvas, centre):
            box = leaf_box(number, centre, _TOP)
            look = canvas.control(
                Control(f"leaf:{number}", box, partial(self._choose, number), focusable=False)
            )
            canvas.memo(_draw_name, box, leaf_name(number), number == self.chosen, look.hovered)

    def _draw_caption(self, canvas: Canvas, box: Box) -> None:
        if self.chosen > self._furthest:
            label = _("Back to {month}", month=leaf_name(self._furthest))
            back = Action("reached", label, partial(self._choose, self._furthest), True)
            caption.draw_closed(canvas, box, self.chosen, self.year.reached.host, back)
        elif self.chosen == LAST:
            ending = Action("ending", _("See the ending"), self._ways.ending, True)
            caption.draw_finished(canvas, box, self.year, ending)
        else:
            month = self.year.months[self.chosen - 1]
            play = Action("play", _("Play"), partial(self._ways.play, month.host), True)
            if save := self._unfinished.get(month.host.key):
                label = f"{_('Continue')} · {words.round_of(save.round, save.match.rules.rounds)}"
                play = Action("continue", label, partial(self._ways.resume, save.id), True)
            caption.draw_month(canvas, box, month, self._settings, self._choice, play, self._ways.rules)


def _draw_head(
    canvas: Canvas, box: Box, year: Year, rank: Rank | None, open_rank: Press, back: Press
) -> None:
    close, rest = box.inset(0, 21).cut_right(40, theme.M)
    icon_button(canvas, "close", close, icons.CLOSE, back)
    rank_button(canvas, rest.cut_right(176)[0].inset(0, -7), rank, open_rank)
    title, count = box.inset(0, 10).cut_left(256)[0].cut_top(38)
    canvas.text(_("The year"), title, theme.HEADING, theme.PAPER)
    seals = _("{count} of {total} seals", count=year.seals, total=len(Seal) * len(year.months))
    canvas.text(seals, count, theme.SMALL, theme.GOLD)


def _draw_months(
    canvas: Canvas,
    box: Box,
    year: Year,
    chosen: int,
    choose: Callable[[int], None],
    step: Callable[[int], None],
) -> None:
    strip = Box.around(box.centre, _PITCH * len(year.months), box.h - 14)
    focus_ring(canvas, strip, canvas.control(Control("month", strip, adjust=step)))
    for month, place in zip(year.months, strip.columns(len(year.months)), strict=True):
        number = month.host.month
        look = canvas.control(Control(f"month:{number}", place, partial(choose, number), focusable=False))
        canvas.memo(_draw_index, place, number, month.open or look.hovered, number == chosen, month.seals)


def _draw_name(canvas: Canvas, leaf: Box, name: str, chosen: bool, hovered: bool) -> None:
    """The plate that the host stands on."""
    width = max(canvas.text_width(name, theme.LABEL) + theme.XL, 210)
    plate = Box.around((leaf.cx, leaf.bottom + 6), width, 34)
    fill = theme.VERMILION if chosen else theme.GOLD if hovered else theme.SHEET
    canvas.rounded(plate, fill, theme.INK, 3, 2)
    canvas.text(name, plate, theme.LABEL, theme.ON_ACCENT if chosen else theme.TEXT, "centre")


def _draw_index(canvas: Canvas, box: Box, number: int, met: bool, lit: bool, seals: frozenset[Seal]) -> None:
    disc = Box.around((box.cx, box.y + 4 + _MEDALLION / 2), _MEDALLION, _MEDALLION)
    if lit:
        canvas.rounded(disc.inset(-4), theme.VERMILION, theme.PAPER, disc.w, 1.5)
    medallion(canvas, disc, of_month(number)[0])
    if not met:
        canvas.rounded(disc, theme.faded(NIGHT, 175), radius=disc.w)
        return
    for seal, pip in zip(Seal, Box.around((box.cx, box.bottom - 6), 35, 9).columns(3, 4), strict=True):
        if seal in seals:
            canvas.rounded(pip, theme.VERMILION, theme.PAPER, 1)
        else:
            canvas.outline(pip, theme.FAINT)
