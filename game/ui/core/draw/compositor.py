"""Repaints only those parts of the window in which a frame differs from the last."""

from collections.abc import Hashable
from itertools import accumulate, compress, count, filterfalse, repeat
from operator import attrgetter, eq, is_, itemgetter, ne

import pygame

Area = tuple[int, int, int, int]
Placing = tuple[int, int, int]
"""The x and y from which a picture is repeated, and its opacity."""
Piece = tuple[pygame.Surface, tuple[int, int]]
Batch = tuple[Piece, ...]
"""Pictures at their pixels, which are compared and painted as one."""
Blit = tuple[pygame.Surface | Batch, pygame.Rect, Placing | None]
"""A picture, and where in the window it shows. A whole one needs no placing, unless it hides much."""
MULTIPLY = 256
"""In place of an opacity. To darken by multiplying is four times as fast as to blend."""

LARGE = 25_000
"""Pixels. Under a smaller opaque picture it is quicker to paint what will be hidden."""
_COST_OF_A_PART = 20_000
"""As the pixels that could be painted in the same time."""
_NEAR = 40
"""Pixels by which a part is widened, in looking for others to join."""
_MANY_HIDDEN = 10
"""Pictures. A small part is split round a cover only if that spares more than these."""
_area, _size = itemgetter(1), attrgetter("size")


def placing(blit: Blit) -> Placing:
    return blit[2] or (blit[1].x, blit[1].y, 255)


class Compositor:
    def __init__(self) -> None:
        self._shown: list[Blit] = []

    def forget(self) -> None:
        self._shown = []

    def paint(self, screen: pygame.Surface, frame: list[Blit]) -> list[pygame.Rect]:
        """Returns the parts that it repainted. The frame must begin with something opaque."""
        shown, self._shown, window = self._shown, frame, screen.get_rect()
        same = _same_start(shown, frame)
        if same == len(shown) == len(frame):
            return []
        # A sheet that opens is painted straight over what is there.
        under = same + _new_dimming(shown[same:], frame[same:], window)
        damage = _merged(_changes(shown[same:], frame[same:under]), window)
        _paint_parts(screen, frame[:under], damage)
        if laid := frame[under:]:
            _paint_parts(screen, laid, [window])
            return [window]
        return damage


def _same_start(old: list[Blit], new: list[Blit]) -> int:
    return next(compress(count(), map(ne, old, new)), min(len(old), len(new)))


def _new_dimming(old: list[Blit], new: list[Blit], window: pygame.Rect) -> int:
    """Where the whole window is darkened that was not before, or else the end."""
    found = _dimming(new, window)
    return len(new) if found is None or _dimming(old, window) is not None else found


def _dimming(blits: list[Blit], window: pygame.Rect) -> int | None:
    everywhere = compress(count(), map(eq, map(_area, blits), repeat(window)))
    return next((index for index in everywhere if placing(blits[index])[2] == MULTIPLY), None)


def _changes(old: list[Blit], new: list[Blit]) -> list[Area | pygame.Rect]:
    """The areas of all that came, went or changed its turn, and whatever a picture's area gained or lost."""
    if same_end := _same_start(old[::-1], new[::-1]):
        old, new = old[:-same_end], new[:-same_end]
    changed: list[Area | pygame.Rect] = []
    # Most come from a memo, and are the very same; only the rest are looked at.
    unmatched = dict(zip(map(id, old), count()))
    places: list[int | None] = list(map(unmatched.pop, map(id, new), repeat(None)))
    others = {_picture_and_placing(old[index]): index for index in unmatched.values()}
    for index in list(compress(count(), map(is_, places, repeat(None)))):
        now = new[index][1]
        places[index] = before = others.pop(_picture_and_placing(new[index]), None)
        if before is None:
            changed.append(now)
        elif (was := old[before][1]) != now:
            changed += _around(now, was) + _around(was, now) if was.colliderect(now) else (was, now)
    kept = _in_order([place for place in places if place is not None])
    changed += [old[index][1] for index in set(range(len(old))).difference(kept)]
    return changed


def _picture_and_placing(blit: Blit) -> Hashable:
    return blit[0], placing(blit)


def _in_order(places: list[int]) -> list[int] | set[int]:
    """If something was raised or lowered, only that should count as changed, and not all that it passed."""
    if places == sorted(places):
        return places
    return max(set(accumulate(places, max)), set(accumulate(reversed(places), min)), key=len)


def _paint_parts(screen: pygame.Surface, frame: list[Blit], damage: list[pygame.Rect]) -> None:
    areas, parts, draw = list(map(_area, frame)), list(damage), screen.blit
    while parts:
        part = parts.pop()
        blits = list(map(frame.__getitem__, part.collidelistall(areas)))
        if cover := _top_cover(blits, part):
            covered = part.clip(blits[cover][1])
            parts += map(pygame.Rect, _around(covered, part))
            part, blits = covered, blits[cover:]
        screen.set_clip(part)
        for picture, area, placed in blits:
            if isinstance(picture, tuple):
                screen.set_clip(part.clip(area))
                screen.blits(picture, False)
                screen.set_clip(part)
            elif not placed:
                draw(picture, area)
            elif visible := part.clip(area):
                _paint_placed(screen, picture, placed, visible)
    screen.set_clip(None)


def is_solid(picture: pygame.Surface | Batch) -> bool:
    return not (isinstance(picture, tuple) or picture.get_masks()[3])


def _paint_placed(
    screen: pygame.Surface, picture: pygame.Surface, placed: Placing, visible: pygame.Rect
) -> None:
    (x, y, opacity), (w, h) = placed, picture.get_size()
    if opacity == 255 and visible.right <= x + w and visible.bottom <= y + h:
        screen.blit(picture, visible, visible.move(-x, -y))
        return
    if opacity == 255 and w == h == 1 and is_solid(picture):
        screen.fill(picture.get_at((0, 0)), visible)
        return
    blend = pygame.BLEND_RGB_MULT * (opacity == MULTIPLY)
    if opacity < 255:
        picture.set_alpha(opacity)
    for top in range(visible.top - (visible.top - y) % h, visible.bottom, h):
        for left in range(visible.left - (visible.left - x) % w, visible.right, w):
            tile = visible.clip(left, top, w, h)
            screen.blit(picture, tile, tile.move(-left, -top), blend)
    if opacity < 255:
        picture.set_alpha(None if is_solid(picture) else 255)


def _top_cover(blits: list[Blit], part: pygame.Rect) -> int:
    """The index of the topmost picture that hides much of what lies under it there, or 0."""
    for index in range(len(blits) - 1, 0, -1):
        picture, area, placed = blits[index]
        if placed and placed[2] == 255 and area.w * area.h > LARGE and is_solid(picture):
            covered = _pixels(part.clip(area))
            if covered > LARGE or (index > _MANY_HIDDEN and 2 * covered > _pixels(part)):
                return index
    return 0


def _around(hole: Area | pygame.Rect, whole: Area | pygame.Rect) -> list[Area]:
    """What is left of the whole, if the two overlap."""
    (left, top, w, h), (x, y, across, down) = whole, hole
    above, below = max(y, top), min(y + down, top + h)
    strips = (
        (left, top, w, y - top),
        (left, below, w, top + h - below),
        (left, above, x - left, below - above),
        (x + across, above, left + w - x - across, below - above),
    )
    return [strip for strip in strips if strip[2] > 0 < strip[3]]


def _merged(areas: list[Area | pygame.Rect], window: pygame.Rect) -> list[pygame.Rect]:
    """Rectangles that cover the areas. Two are joined unless that would take in much more."""
    parts: list[pygame.Rect] = []
    waiting = sorted(filter(None, map(window.clip, areas)), key=_size)
    while waiting:
        part = waiting.pop()
        for index in reversed(part.inflate(_NEAR, _NEAR).collidelistall(parts)):
            other = parts[index]
            joined = part.union(other)
            if (
                _pixels(joined)
                <= _pixels(part) + _pixels(other) - _pixels(part.clip(other)) + _COST_OF_A_PART
            ):
                part = joined
                del parts[index]
        parts.append(part)
        waiting = list(filterfalse(part.contains, waiting))
    return _apart(parts)


def _apart(parts: list[pygame.Rect]) -> list[pygame.Rect]:
    """With no overlap that is large or can be trimmed off, as it would be painted twice."""
    done: list[pygame.Rect] = []
    parts.sort(key=_pixels)
    while parts:
        part = parts.pop()
        shared = max(map(part.clip, done), key=_pixels, default=None)
        if shared and (len(rest := _around(shared, part)) < 2 or _pixels(shared) > _COST_OF_A_PART):
            parts += map(pygame.Rect, rest)
        else:
            done.append(part)
    return done


def _pixels(area: pygame.Rect) -> int:
    return area.w * area.h
