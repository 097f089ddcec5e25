"""Repaints only those parts of the window in which a frame differs from the last."""

from collections import Counter

import pygame

Area = tuple[int, int, int, int]
Blit = tuple[pygame.Surface, int, int, int, Area]
"""A picture, its x and y, its opacity, and the part of the window that it shows in, repeated to fill it."""

_WORTH_SPLITTING = 60_000
"""Pixels. Under a smaller opaque picture it is quicker to paint what will be hidden."""
_COST_OF_A_PART = 4_000
"""As the pixels that could be painted in the same time."""


class Compositor:
    def __init__(self) -> None:
        self._shown: list[Blit] = []

    def forget(self) -> None:
        self._shown = []

    def paint(self, screen: pygame.Surface, frame: list[Blit]) -> list[pygame.Rect]:
        """Returns the parts that it repainted. The frame must begin with something opaque."""
        if frame == self._shown:
            return []
        window = screen.get_rect()
        # A sheet that opens is painted straight over what is there.
        first_laid = self._first_laid_on_top(frame, window)
        damage = _merged(self._changes(frame[:first_laid]), window)
        self._shown = frame
        _paint_parts(screen, frame[:first_laid], damage)
        if laid := frame[first_laid:]:
            _paint_parts(screen, laid, [window])
            return [window]
        return damage

    def _first_laid_on_top(self, frame: list[Blit], window: pygame.Rect) -> int:
        """Where a run of new pictures begins with one as large as the window, or else the end."""
        whole = (0, 0, *window.size)
        covering = (index for index in range(len(frame) - 1, 0, -1) if frame[index][4] == whole)
        first = next(covering, len(frame))
        return first if frame[first:] and set(frame[first:]).isdisjoint(self._shown) else len(frame)

    def _changes(self, frame: list[Blit]) -> list[Area]:
        changed = set(frame).symmetric_difference(self._shown)
        before = [blit for blit in self._shown if blit not in changed]
        after = [blit for blit in frame if blit not in changed]
        if before != after:
            changed.update(new for old, new in zip(before, after, strict=False) if old != new)
            # The same picture twice in one place, such as the dimming under a second sheet.
            changed.update(blit for blit, _count in Counter(before).items() ^ Counter(after).items())
        return [blit[4] for blit in changed]


def _paint_parts(screen: pygame.Surface, frame: list[Blit], damage: list[pygame.Rect]) -> None:
    areas, parts = [blit[4] for blit in frame], list(damage)
    while parts:
        part = parts.pop()
        blits = [frame[index] for index in part.collidelistall(areas)]
        if cover := _top_cover(blits, part):
            covered = part.clip(blits[cover][4])
            parts += _around(covered, part)
            part, blits = covered, blits[cover:]
        for blit in blits:
            _paint(screen, blit, part)


def _is_solid(picture: pygame.Surface) -> bool:
    return not picture.get_masks()[3]


def _paint(screen: pygame.Surface, blit: Blit, part: pygame.Rect) -> None:
    picture, x, y, opacity, area = blit
    if not (visible := part.clip(area)):
        return
    if opacity < 255:
        picture.set_alpha(opacity)
    w, h = picture.get_size()
    if visible.right <= x + w and visible.bottom <= y + h:
        screen.blit(picture, visible, visible.move(-x, -y))
    else:
        for top in range(visible.top - (visible.top - y) % h, visible.bottom, h):
            for left in range(visible.left - (visible.left - x) % w, visible.right, w):
                tile = visible.clip(left, top, w, h)
                screen.blit(picture, tile, tile.move(-left, -top))
    if opacity < 255:
        picture.set_alpha(None if _is_solid(picture) else 255)


def _top_cover(blits: list[Blit], part: pygame.Rect) -> int:
    """The index of the topmost picture that hides much of what lies under it there, or 0."""
    for index in range(len(blits) - 1, 0, -1):
        picture, _x, _y, opacity, area = blits[index]
        if area[2] * area[3] > _WORTH_SPLITTING and opacity == 255 and _is_solid(picture):
            covered = part.clip(area)
            if covered == part or covered.w * covered.h > _WORTH_SPLITTING:
                return index
    return 0


def _around(hole: pygame.Rect, whole: pygame.Rect) -> list[pygame.Rect]:
    strips = [
        pygame.Rect(whole.left, whole.top, whole.w, hole.top - whole.top),
        pygame.Rect(whole.left, hole.bottom, whole.w, whole.bottom - hole.bottom),
        pygame.Rect(whole.left, hole.top, hole.left - whole.left, hole.h),
        pygame.Rect(hole.right, hole.top, whole.right - hole.right, hole.h),
    ]
    return [strip for strip in strips if strip]


def _merged(areas: list[Area], window: pygame.Rect) -> list[pygame.Rect]:
    """Rectangles that cover the areas. Two are left to overlap if joining them would take in much more."""
    parts: list[pygame.Rect] = []
    for area in sorted(areas, key=lambda area: -area[2] * area[3]):
        part = window.clip(area)
        for index in reversed(part.collidelistall(parts)):
            other = parts[index]
            joined = part.union(other)
            if joined.w * joined.h <= part.w * part.h + other.w * other.h + _COST_OF_A_PART:
                part = joined
                del parts[index]
        if part:
            parts.append(part)
    return parts
