"""Repaints only those parts of the window in which a frame differs from the last."""

from itertools import accumulate, compress, count, filterfalse
from operator import itemgetter, ne

import pygame

Area = tuple[int, int, int, int]
Blit = tuple[pygame.Surface, int, int, int, Area]
"""A picture, its x and y, its opacity, and the part of the window that it shows in, repeated to fill it."""
MULTIPLY = 256
"""In place of an opacity. To darken by multiplying is four times as fast as to blend."""

_WORTH_SPLITTING = 25_000
"""Pixels. Under a smaller opaque picture it is quicker to paint what will be hidden."""
_COST_OF_A_PART = 20_000
"""As the pixels that could be painted in the same time."""
_NEAR = 40
"""Pixels by which a part is widened, in looking for others to join."""
_MANY_HIDDEN = 10
"""Pictures. A small part is split round a cover only if that spares more than these."""
_placing, _covering, _area = itemgetter(0, 1, 2, 3), itemgetter(3, 4), itemgetter(4)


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
    dimming = MULTIPLY, (0, 0, *window.size)
    found = list(map(_covering, new))
    return found.index(dimming) if dimming in found and dimming not in map(_covering, old) else len(new)


def _changes(old: list[Blit], new: list[Blit]) -> list[Area]:
    """The areas of all that came, went or changed its turn, and whatever a picture's area gained or lost."""
    if same_end := _same_start(old[::-1], new[::-1]):
        old, new = old[:-same_end], new[:-same_end]
    places = dict(zip(map(_placing, old), count()))
    pairs = _in_order(list(map(places.get, map(_placing, new))))
    changed: list[Area] = [blit[4] for index, blit in enumerate(old) if index not in pairs]
    kept = set(pairs.values())
    changed += [blit[4] for index, blit in enumerate(new) if index not in kept]
    for before, after in pairs.items():
        if (was := old[before][4]) != (now := new[after][4]):
            overlap = pygame.Rect(was).colliderect(now)
            changed += _around(now, was) + _around(was, now) if overlap else (was, now)
    return changed


def _in_order(places: list[int | None]) -> dict[int, int]:
    """From each new picture's place among the old: old and new places that both rise."""
    pairs = {before: after for after, before in enumerate(places) if before is not None}
    order = sorted(pairs, key=pairs.__getitem__)
    if order == sorted(order):
        return pairs
    # Something was raised or lowered; only that should count as changed, and not all that it passed.
    kept = max(set(accumulate(order, max)), set(accumulate(reversed(order), min)), key=len)
    return {before: pairs[before] for before in kept}


def _paint_parts(screen: pygame.Surface, frame: list[Blit], damage: list[pygame.Rect]) -> None:
    areas, parts, draw = list(map(_area, frame)), list(damage), screen.blit
    if len(parts) > 2:
        areas = list(map(pygame.Rect, areas))  # Or they would be converted for each part.
    while parts:
        part = parts.pop()
        blits = [frame[index] for index in part.collidelistall(areas)]
        if cover := _top_cover(blits, part):
            covered = part.clip(blits[cover][4])
            parts += map(pygame.Rect, _around(covered, part))
            part, blits = covered, blits[cover:]
        screen.set_clip(part)
        for picture, x, y, opacity, area in blits:
            (left, top, across, down), (w, h) = area, picture.get_size()
            if opacity == 255 and left + across <= x + w and top + down <= y + h:
                draw(picture, area, (left - x, top - y, across, down))
            elif opacity == 255 and w == h == 1 and _is_solid(picture):
                screen.fill(picture.get_at((0, 0)), part.clip(area))
            elif visible := part.clip(area):
                _paint_tiles(screen, picture, x, y, opacity, visible)
    screen.set_clip(None)


def _is_solid(picture: pygame.Surface) -> bool:
    return not picture.get_masks()[3]


def _paint_tiles(
    screen: pygame.Surface, picture: pygame.Surface, x: int, y: int, opacity: int, visible: pygame.Rect
) -> None:
    (w, h), blend = picture.get_size(), pygame.BLEND_RGB_MULT * (opacity == MULTIPLY)
    if opacity < 255:
        picture.set_alpha(opacity)
    for top in range(visible.top - (visible.top - y) % h, visible.bottom, h):
        for left in range(visible.left - (visible.left - x) % w, visible.right, w):
            tile = visible.clip(left, top, w, h)
            screen.blit(picture, tile, tile.move(-left, -top), blend)
    if opacity < 255:
        picture.set_alpha(None if _is_solid(picture) else 255)


def _top_cover(blits: list[Blit], part: pygame.Rect) -> int:
    """The index of the topmost picture that hides much of what lies under it there, or 0."""
    for index in range(len(blits) - 1, 0, -1):
        picture, _x, _y, opacity, area = blits[index]
        if area[2] * area[3] > _WORTH_SPLITTING and opacity == 255 and _is_solid(picture):
            covered = _pixels(part.clip(area))
            if covered > _WORTH_SPLITTING or (index > _MANY_HIDDEN and 2 * covered > _pixels(part)):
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


def _merged(areas: list[Area], window: pygame.Rect) -> list[pygame.Rect]:
    """Rectangles that cover the areas. Two are joined unless that would take in much more."""
    parts: list[pygame.Rect] = []
    waiting = sorted(filter(None, map(window.clip, areas)), key=_pixels)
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
