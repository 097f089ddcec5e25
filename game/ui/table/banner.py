"""A cut-in: a picture scroll that unrolls across the table, with brush lettering, a seal and a caption."""

import math
from collections.abc import Iterator

import pygame

from ...store.settings import SPEEDS, Settings
from ..core import theme
from ..core.draw.canvas import Canvas
from ..core.geometry import FRAME, Box
from ..core.theme import INK, PAPER
from ..core.tween import ease
from .cut_ins import pictures
from .cut_ins.announcements import ROLLING, Announcement
from .cut_ins.caption import BORDER, MARGIN, Caption, draw_caption
from .cut_ins.layers import Easel, ShownHost, repeat_across
from .cut_ins.pictures import Frames, Picture
from .cut_ins.scenery import FOOT, WHOLE_FOOT
from .effects import Effect

_LIVELY, _SLOWING = 3.2, 1.2
"""A scroll that waits for a click then slows to a still picture."""
_SKY_DRIFT = 62
_CAPTION, _TYPESET_WIDTH = 84, 440
_BROCADE, _SEAL, _DIGITS, _MON = (Picture(name) for name in ("brocade", "seal", "digits", "mon"))


class Banner(Effect):
    """Stays until `leave`. Making one begins its pictures, so make it ahead of need."""

    def __init__(self, announcement: Announcement, settings: Settings) -> None:
        super().__init__(math.inf)
        self.announcement, self._calm = announcement, settings.reduced_motion
        self.waits = False
        """For a click, and says so."""
        painting = announcement.painting
        self._whole = painting.whole_screen
        self._picture = Box(0, BORDER, FRAME.w, WHOLE_FOOT) if self._whole else Box(0, 168, FRAME.w, FOOT)
        self._caption = FRAME.h - WHOLE_FOOT - 2 * BORDER if self._whole else _CAPTION
        self._sky = Picture(f"sky-{painting.sky}")
        paper = "caption-ink" if announcement.far else "caption-paper"
        self._paper = Picture(paper, max((self._caption + 4) / Picture(paper).box.h, 1))
        self._roller = Picture("roller-tall" if self._whole else "roller")
        name = f"name-{announcement.lettering}"
        self._lettering = Picture(name, ink=painting.ink) if name in pictures.index() else None
        self._ready: dict[Picture, Frames] = {}
        self._frames: dict[Picture, list[pygame.Surface]] = {}
        self._scale, self._drawn_ahead = 0.0, False
        if SPEEDS[settings.speed]:
            self._prepare(pictures.window_scale())

    def pictures(self) -> Iterator[Picture]:
        yield from (_BROCADE, self._roller, self._paper, self._sky)
        yield from filter(None, (layer.picture for layer in self.announcement.painting.layers))
        yield from filter(None, [self._lettering])
        if self.announcement.points is not None:
            yield from (_SEAL, _DIGITS, _MON)

    def _prepare(self, scale: float) -> None:
        if scale != self._scale:
            self._ready, self._scale = pictures.prepare(self.pictures(), scale), scale
            self._frames = {}
            for layer in self.announcement.painting.layers:
                if isinstance(layer, ShownHost):
                    layer.prepare(scale)

    def draw_ahead(self, canvas: Canvas) -> None:
        """Makes its words and cards, once the thread has read the rest."""
        if not self._drawn_ahead and self._ready and all(each.done() for each in self._ready.values()):
            self.age, self._drawn_ahead = _LIVELY, True
            with canvas.discarded():
                self.draw(canvas)
            self.age = 0

    def box(self, bounds: Box) -> Box:
        """What it hides once it is unrolled."""
        return bounds._replace(y=self._picture.y - BORDER, h=self._picture.h + self._caption + 2 * BORDER + 1)

    @property
    def at_rest(self) -> bool:
        return self.seconds == math.inf and (self._calm or self.age > self._lively + _SLOWING)

    @property
    def covers_all(self) -> bool:
        return self._whole and ROLLING < self.age < self.seconds - ROLLING

    @property
    def _lively(self) -> float:
        return max(self.announcement.seconds, _LIVELY)

    @property
    def _time(self) -> float:
        if self._calm:
            return 2
        age = min(self.age, self.seconds - ROLLING)  # It holds still while it is rolled up.
        slowed = min(max(age - self._lively, 0), _SLOWING)
        return min(age, self._lively) + slowed - slowed**2 / (2 * _SLOWING)

    def leave(self) -> None:
        self.seconds = self.age + ROLLING

    def draw(self, canvas: Canvas) -> None:
        self._prepare(canvas.scale)
        self._frames = self._frames or {picture: frames.result() for picture, frames in self._ready.items()}
        bounds, picture = canvas.bounds, self._picture
        opened, closed = (
            ease(min(max(t / ROLLING, 0), 1)) for t in (self.age, self.age - self.seconds + ROLLING)
        )
        opened, closed = (1, 0) if self._calm else (opened, closed)
        start, end = (1 - opened, 1 - closed) if self.announcement.far else (closed, opened)
        unrolled = Box(bounds.x + start * bounds.w, bounds.y, (end - start) * bounds.w, bounds.h)
        shown = Box(unrolled.x, picture.y, unrolled.w, picture.h)
        easel = Easel(canvas, self._frames, picture.y, shown, self._time)
        if unrolled.w > 0:
            with canvas.trimmed(unrolled):
                backing = bounds if self._whole else self.box(bounds)
                strips = self._frames[_BROCADE][0], self._frames[self._paper][0]
                canvas.memo(_draw_mount, backing, picture, self._caption, *strips)
            with canvas.clipped(easel.shown):
                self._draw_painting(easel)
            with canvas.trimmed(unrolled):
                said = self.announcement
                caption = Caption(said.title, said.detail, said.cards, said.far, self._whole, self.waits)
                draw_caption(canvas, Box(0, picture.bottom, FRAME.w, self._caption), caption, self._time)
        for edge in {start, end} - {0, 1}:
            easel.put(self._roller, bounds.x + edge * bounds.w, 0)

    def _draw_painting(self, easel: Easel) -> None:
        canvas = easel.canvas
        if self._whole:
            sky = easel.frames[self._sky][0]
            red, green, blue, _alpha = sky.get_at((0, 0))
            canvas.fill(canvas.bounds, (red, green, blue))
            canvas.blit(sky, *canvas.pixel((0, easel.top)))
        else:
            easel.repeat(self._sky, -_SKY_DRIFT * easel.time, 0)
        self.announcement.painting.draw(easel)
        x, y, start, seconds = (640.0, 236, 0.55, 0.5) if self._whole else (280.0, 142, 0.06, 0.24)
        width = self._lettering.box.w if self._lettering else _TYPESET_WIDTH
        x = max(x, MARGIN - theme.M + width / 2)
        self._draw_lettering(easel, x, y, width, easel.progress(start, seconds))
        if (points := self.announcement.points) is not None:
            stamped = easel.progress(start + seconds + 0.05, 0.12)
            _draw_seal(easel, x + width / 2 + (66 if self._whole else 48), y + 72, points, stamped)

    def _draw_lettering(self, easel: Easel, x: float, y: float, width: float, written: float) -> None:
        said, canvas, shown = self.announcement, easel.canvas, easel.shown
        reach = min(x - width / 2 + (width + 20) * written, shown.right)
        with canvas.clipped(shown._replace(w=max(reach - shown.x, 0))):
            if self._lettering:
                easel.put(self._lettering, x - self._lettering.box.cx, y)
            else:
                box = Box.around((x, easel.top + y), width, FOOT)
                canvas.middle_paragraph(said.typeset, box, theme.KANJI, said.painting.ink, "centre")


def _draw_mount(
    canvas: Canvas, backing: Box, picture: Box, caption: float, brocade: pygame.Surface, paper: pygame.Surface
) -> None:
    canvas.fill(backing, INK)  # It spares the table under it from being painted.
    for top in (picture.y + 1 - BORDER, picture.bottom + caption):
        repeat_across(canvas, brocade, 0, top)
    with canvas.clipped(backing._replace(y=picture.bottom, h=caption)):
        repeat_across(canvas, paper, 0, picture.bottom - 2)


def _draw_seal(easel: Easel, x: float, y: float, points: int, stamped: float) -> None:
    if stamped:
        easel.put(_SEAL, x, y, stamped * (_SEAL.frames - 1))
    if stamped < 1:
        return
    easel.put(_MON, x + 2, y + 24)
    if points > 99:
        easel.canvas.text(
            str(points), Box.around((x, easel.top + y - 10), 74, 40), theme.FIGURE, PAPER, "centre"
        )
        return
    digits = str(points)
    for index, digit in enumerate(digits):
        along = (index - (len(digits) - 1) / 2) * 29
        easel.put(_DIGITS, x + along - 1, y - 11 - along / 11, int(digit))
