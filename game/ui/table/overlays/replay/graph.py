"""The chance to win through the match, with the rounds and the mistakes."""

from collections.abc import Callable
from itertools import pairwise

import pygame

from .....cpu.grading import Grade
from .....cpu.review import Decision
from .....locale import N_, _
from .....play.grader import Grading
from .....play.timeline import Timeline
from ....core import theme
from ....core.controls import Control
from ....core.draw import icons, shapes
from ....core.draw.canvas import Canvas
from ....core.geometry import Box, Point
from ....core.widgets.surfaces import meter, panel
from ...stage import Stage
from .grades import mistakes

_OVERSAMPLING = 2
_NAMED_ROUND = 76
_SNAP = 6
"""A click this near a mistake's mark means that mistake."""


def _curve(size: shapes.Size, chances: tuple[float, ...], line: int) -> pygame.Surface:
    """Green above an even chance and red below."""
    w, h = size[0] * _OVERSAMPLING, size[1] * _OVERSAMPLING
    radius = line * _OVERSAMPLING / 2
    step = w / max(len(chances) - 1, 1)
    points = [
        (index * step, radius + (1 - chance) * (h - 2 * radius)) for index, chance in enumerate(chances)
    ]
    large = pygame.Surface((w, h), pygame.SRCALPHA)
    large.fill(theme.faded(theme.TEXT, 0))
    for top, colour in ((0, theme.GOOD), (h // 2, theme.VERMILION)):
        large.set_clip((0, top, w, h // 2))
        pygame.draw.polygon(large, theme.faded(colour, 110), [(0, h / 2), *points, (points[-1][0], h / 2)])
    large.set_clip(None)
    for start, end in pairwise(map(pygame.Vector2, points)):
        dots = int(start.distance_to(end)) + 1
        for dot in range(dots + 1):
            pygame.draw.circle(large, theme.TEXT, start.lerp(end, dot / dots), radius)
    return pygame.transform.smoothscale(large, size)


class Graph:
    def __init__(self, stage: Stage, timeline: Timeline, grading: Grading) -> None:
        self._stage, self._timeline, self._grading = stage, timeline, grading

    def draw(self, canvas: Canvas, box: Box, at: int, seek: Callable[[int], None]) -> None:
        review, seat = self._grading.review, self._stage.seats[0]
        whose = self._stage.names.say(seat, N_("Your chance to win"), N_("{name} to win"))
        width = min(canvas.text_width(whose, theme.SMALL), box.w / 3)
        legend, plot = box.inset(theme.M, 6).cut_left(width, theme.M)

        def slide(point: Point) -> None:
            seek(self._position_at(plot, point[0]))

        canvas.memo(panel, box)
        reach = plot.inset(-theme.S, -6)
        look = canvas.control(Control("plot", reach, slide=slide, focusable=False))
        canvas.control(Control("plot:wheel", box, wheel=lambda by: seek(at + round(by)), focusable=False))
        chances = tuple(moment.chances[seat] for moment in review.graph) if review else ()
        self._draw_rounds(canvas, plot, at, chances)
        canvas.fill(Box.around(plot.centre, plot.w, 1), theme.HAIRLINE)
        if chances:
            picture = canvas.pictures.get(_curve, canvas.extent(plot), chances, canvas.pixels(1.8))
            canvas.centred(picture, plot.centre)
        x = self._x(plot, at)
        canvas.fill(
            Box.around((x, plot.cy), 2, plot.h + theme.S), theme.TEXT if look.hovered else theme.ACCENT
        )
        self._draw_mistakes(canvas, plot)
        if chances:
            knob = x, plot.bottom - chances[at] * plot.h
            canvas.icon(icons.DISC, knob, 14, theme.INK)
            canvas.icon(icons.DISC, knob, 10, theme.ACCENT)
        figure, caption = legend.cut_top(30)
        canvas.text(f"{chances[at]:.0%}" if chances else "–", figure, theme.HEADING, theme.ACCENT, "centre")
        canvas.text(whose, caption, theme.SMALL, theme.MUTED, "centre")
        if not review and not self._grading.failed:
            self._draw_progress(canvas, plot)
        elif not self._grading.done:
            meter(canvas, plot._replace(y=box.bottom - 5, h=3), self._grading.progress)

    @property
    def _mistakes(self) -> list[Decision]:
        return [each for seat in (0, 1) for each in mistakes(self._grading.review, seat)]

    def _x(self, plot: Box, at: float) -> float:
        return plot.x + plot.w * at / max(self._timeline.last, 1)

    def _position_at(self, plot: Box, x: float) -> int:
        marked = (self._timeline.find(each.round, each.index) for each in self._mistakes)
        near = [at for at in marked if abs(self._x(plot, at) - x) <= _SNAP]
        under = round((x - plot.x) / plot.w * self._timeline.last)
        return min(near, key=lambda at: abs(self._x(plot, at) - x), default=under)

    def _draw_rounds(self, canvas: Canvas, plot: Box, at: int, chances: tuple[float, ...]) -> None:
        timeline = self._timeline
        starts = [self._x(plot, start) for start in timeline.round_starts if timeline.record.rounds]
        spans = [plot._replace(x=left, w=right - left) for left, right in pairwise([*starts, plot.right])]
        named = all(span.w > _NAMED_ROUND for span in spans)
        for number, span in enumerate(spans, 1):
            if number % 2:
                canvas.fill(span, theme.STRIPE)
            label = _("Round {number}", number=number) if named else str(number)
            if canvas.text_width(label, theme.SMALL) < span.w:
                colour = theme.ACCENT if number == timeline.positions[at].round else theme.MUTED
                # In the half that the curve leaves free.
                behind = chances and chances[round((span.cx - plot.x) / plot.w * timeline.last)] < 0.5
                canvas.text(label, span.inset(0, theme.XS).rows(2)[not behind], theme.SMALL, colour, "centre")

    def _draw_mistakes(self, canvas: Canvas, plot: Box) -> None:
        """Each on its maker's side of the table."""
        for mistake in self._mistakes:
            far, grade = self._stage.side(mistake.seat), mistake.grade
            x = self._x(plot, self._timeline.find(mistake.round, mistake.index))
            place, size = (x, plot.y + 4 if far else plot.bottom - 4), 16 if grade is Grade.BLUNDER else 11
            canvas.icon(icons.DOWN if far else icons.UP, place, size + 5, theme.INK)
            canvas.icon(
                icons.DOWN if far else icons.UP, place, size, theme.GOLD if grade is Grade.SLIP else theme.BAD
            )

    def _draw_progress(self, canvas: Canvas, plot: Box) -> None:
        box = Box.around(plot.centre, min(18 * theme.SMALL.size, plot.w), plot.h)
        canvas.rounded(box, theme.SHEET, theme.HAIRLINE)
        track, label = box.inset(theme.M, 7).cut_bottom(5, 2)
        done = self._grading.progress
        canvas.text(_("Grading the moves… {share}", share=f"{done:.0%}"), label, theme.SMALL, align="centre")
        meter(canvas, track, done)
