"""The ladder of ranks, with the player and the hosts on it."""

from ....locale import _, ngettext
from ....play.rank import DAN, FEWEST_MATCHES, FULL_DECISIONS, KYU, MOST_MATCHES, rank_of, step_of
from ....store.progress import Progress
from ...common.late_pictures import LatePictures
from ...common.portraits import Portrait, draw_host_late
from ...common.rank_tag import draw_rank_seal
from ...core import theme
from ...core.dialogs.fitted_sheet import FittedSheet
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.layout import Column
from ...core.scene import Scene, SceneStack
from ...text import year_words
from .scroll import UNMET

_HOST, _STEP = 68, 114


class RankSheet(Scene):
    is_sheet = True

    def __init__(self, stack: SceneStack, progress: Progress) -> None:
        super().__init__(stack)
        self._progress, self._sheet, self._stored = progress, FittedSheet(1100, self.back), -1
        self._months = progress.year().months
        self._portraits = LatePictures(len(self._months))
        self.poll()

    @property
    def loading(self) -> bool:
        return self._portraits.loading

    def poll(self) -> None:
        analyses = self._progress.matches.analyses
        analyses.catch_up()
        if analyses.stored != self._stored:
            self._stored, self._rated = analyses.stored, self._progress.rated()
            self._rank = rank_of(self._rated)

    def draw(self, canvas: Canvas) -> None:
        title = _("Your rank: {rank}", rank=year_words.rank(self._rank.step)) if self._rank else _("Unranked")
        self._sheet.draw(canvas, title, lambda column: self._draw_content(canvas, column))

    def _standing(self) -> str:
        if not (rank := self._rank):
            lacking = FEWEST_MATCHES - len(self._rated)
            return ngettext(
                "Play {n} more match without hints to get a rank.",
                "Play {n} more matches without hints to get a rank.",
                lacking,
            )
        said = _(
            "{certainty}: an accuracy of {accuracy} ± {error} over {count} matches.",
            certainty=year_words.certainty(rank),
            accuracy=round(rank.accuracy),
            error=round(rank.error),
            count=rank.matches,
        )
        if rank.new:
            rising = _(
                "A new rank starts low, and rises until {full} of your moves are graded. So far: {count}.",
                full=FULL_DECISIONS,
                count=rank.decisions,
            )
            return said + "\n" + rising
        low, high = map(year_words.rank, rank.span)
        return (
            said if low == high else said + "\n" + _("Probably between {low} and {high}.", low=low, high=high)
        )

    def _draw_content(self, canvas: Canvas, column: Column) -> None:
        column.paragraph(canvas, self._standing(), theme.LABEL, gap=theme.M, align="centre")
        if self._progress.matches.analyses.behind:
            column.line(canvas, _("Grading your play…"), theme.BODY, theme.ACCENT, theme.M, "centre")
        self._draw_ladder(canvas, column)
        about = _(
            "A rank comes from how near your moves are to the best, not from winning. It counts your last "
            "{count} matches without hints or take-backs. The hosts stand on the same scale.",
            count=MOST_MATCHES,
        )
        column.paragraph(
            canvas,
            _("Ranks rise from 10 kyu to 1 kyu, and then from 1 dan to 5 dan.") + "\n" + about,
            theme.BODY,
            theme.MUTED,
            theme.M,
            "centre",
        )

    def _draw_ladder(self, canvas: Canvas, column: Column) -> None:
        steps = [
            [each for each in self._months if step_of(each.host.accuracy) == n] for n in range(KYU + DAN)
        ]
        ladder = column.take(max(map(len, steps)) * _HOST + _STEP, theme.M)
        own, (low, high) = (self._rank.step, self._rank.span) if self._rank else (-1, (-1, -1))
        for step, place in enumerate(ladder.columns(len(steps))):
            foot, above = place.cut_bottom(_STEP)
            canvas.memo(_draw_step, foot, step, step == own, low <= step <= high)
            for month in steps[step]:
                seat, above = above.cut_bottom(_HOST)
                portrait = Portrait(month.host.key, "calm", month.open, None if month.open else UNMET)
                draw_host_late(canvas, Box.around(seat.centre, _HOST, _HOST), portrait, self._portraits)


def _draw_step(canvas: Canvas, box: Box, step: int, own: bool, likely: bool) -> None:
    name, rest = box.cut_bottom(28, theme.XS)
    tag = rest.cut_bottom(76)[0]
    if likely:
        canvas.fill(Box.enclosing([tag, name]).inset(0, -theme.XS), theme.faded(theme.GOLD, 130))
    with canvas.faded(1 if own else 0.4):
        draw_rank_seal(canvas, Box.around(tag.centre, 44, tag.h), step)
    canvas.text(year_words.rank(step), name, theme.SMALL, theme.ACCENT if own else theme.MUTED, "centre")
