"""Repaints only those parts of the window in which a frame differs from the last."""

from collections import Counter

import pygame

Area = tuple[int, int, int, int]
Blit = tuple[pygame.Surface, int, int, int, Area]
"""A picture, its x and y, its opacity, and the part of the window that it shows in."""


class Compositor:
    def __init__(self) -> None:
        self._shown: list[Blit] = []

    def forget(self) -> None:
        self._shown = []

    def paint(self, screen: pygame.Surface, frame: list[Blit]) -> list[pygame.Rect]:
        """Returns the parts that it repainted. The frame must begin with something opaque."""
        damage = _merged(self._changes(frame), screen.get_rect())
        self._shown = frame
        areas = [blit[4] for blit in frame]
        for part in damage:
            for index in part.collidelistall(areas):
                picture, x, y, opacity, area = frame[index]
                visible = part.clip(area)
                if opacity < 255:
                    picture.set_alpha(opacity)
                screen.blit(picture, visible, visible.move(-x, -y))
                if opacity < 255:
                    picture.set_alpha(255)
        return damage

    def _changes(self, frame: list[Blit]) -> list[Area]:
        changed = set(frame).symmetric_difference(self._shown)
        before = [blit for blit in self._shown if blit not in changed]
        after = [blit for blit in frame if blit not in changed]
        if before != after:
            changed.update(new for old, new in zip(before, after, strict=False) if old != new)
            # The same picture twice in one place, such as the dimming under a second sheet.
            changed.update(blit for blit, _count in Counter(before).items() ^ Counter(after).items())
        return [blit[4] for blit in changed]


def _merged(areas: list[Area], window: pygame.Rect) -> list[pygame.Rect]:
    """Rectangles that cover the areas and do not overlap."""
    parts: list[pygame.Rect] = []
    for area in areas:
        part = window.clip(area)
        while (index := part.collidelist(parts)) >= 0:
            part.union_ip(parts.pop(index))
        if part:
            parts.append(part)
    return parts
