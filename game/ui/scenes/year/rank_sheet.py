"""The ladder of ranks, with the player and the hosts on it."""

from ....cpu import HOSTS
from ....engine.cards import of_month
from ....locale import _, ngettext
from ....play.rank import DAN, FEWEST_MATCHES, FULL_DECISIONS, KYU, MOST_MATCHES, rank_of, step_of
from ....store.progress import Progress
from ...common.cards import medallion
from ...common.rank_tag import draw_rank_seal
from ...core import theme
from ...core.dialogs.fitted_sheet import FittedSheet
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.layout import Column
from ...core.scene import Scene, SceneStack
from ...text import year_words

_HOST = 48


class RankSheet(Scene):
    is_sheet = True

    def __init__(self, stack: SceneStack, progress: Progress) -> None:
        super().__init__(stack)
        self._progress, self._sheet, self._stored = progress, FittedSheet(1100, self.back), -1
        self.poll()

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
        steps = {host.month: step_of(host.accuracy) for host in HOSTS.values()}
        hosts = tuple(tuple(month for month in steps if steps[month] == step) for step in range(KYU + DAN))
        ladder = column.take(max(map(len, hosts)) * (_HOST + 2) + 120, theme.M)
        rank = self._rank
        canvas.memo(_draw_ladder, ladder, hosts, rank and rank.step, rank and rank.span)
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


def _draw_ladder(
    canvas: Canvas,
    box: Box,
    hosts: tuple[tuple[int, ...], ...],
    own: int | None,
    span: tuple[int, int] | None,
) -> None:
    for step, place in enumerate(box.columns(len(hosts))):
        name, rest = place.cut_bottom(28, theme.XS)
        tag, above = rest.cut_bottom(76, theme.S)
        if span and span[0] <= step <= span[1]:
            canvas.fill(Box.enclosing([tag, name]).inset(0, -theme.XS), theme.faded(theme.GOLD, 130))
        with canvas.faded(1 if step == own else 0.4):
            draw_rank_seal(canvas, Box.around(tag.centre, 44, tag.h), step)
        canvas.text(
            year_words.rank(step), name, theme.SMALL, theme.ACCENT if step == own else theme.MUTED, "centre"
        )
        for row, month in enumerate(hosts[step]):
            centre = above.cx, above.bottom - _HOST / 2 - row * (_HOST + 2)
            medallion(canvas, Box.around(centre, _HOST, _HOST), of_month(month)[0])
