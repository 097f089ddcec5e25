"""The cards on the table, at rest and in flight."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import repeat

import pygame

from ...engine import Card
from ..core.draw.canvas import Canvas
from ..core.draw.runs import plain
from ..core.geometry import CARD_ASPECT, CORNER, Box
from ..core.tween import ease, mix
from .places import Key, Pose

_THROW = 90
"""A card that goes further than this is lifted and thrown; nearer, it slides."""
_STEP = 4
"""A card changes its height by so much at a time, so that a flight needs few new pictures."""
_POSES_AHEAD = 20


@dataclass(slots=True)
class Sprite:
    start: Pose
    target: Pose
    seconds: float = 0
    elapsed: float = 0
    thrown: bool = False
    drawn_ahead: bool = False
    moving: bool = field(init=False)

    def __post_init__(self) -> None:
        self.moving = self.seconds > 0

    @property
    def pose(self) -> Pose:
        if not self.moving:
            return self.target
        t = self.elapsed / self.seconds
        eased = ease(t)
        x, y, height, face, angle, lift = map(mix, self.start, self.target, repeat(eased))
        # It rises slowly and comes down hard.
        rise = math.sin(math.pi * t**1.5) if self.thrown else 0
        return Pose(x, y - 16 * rise, height, face, angle, max(lift, rise))


class Sprites:
    def __init__(self) -> None:
        self.all: dict[Key, Sprite] = {}
        """From the bottom up."""

    @property
    def moving(self) -> bool:
        return any(sprite.moving for sprite in self.all.values())

    def put(self, key: Key, pose: Pose) -> None:
        self.all[key] = Sprite(pose, pose)

    def settle(self, poses: Mapping[Key, Pose], seconds: float) -> None:
        """Sends each card to its pose. One that is already on its way there keeps its pace."""
        before, self.all = self.all, {}
        for key, pose in poses.items():
            sprite = before.get(key) or Sprite(pose, pose)
            if sprite.target != pose:
                start = sprite.pose
                sprite = Sprite(start, pose, seconds, thrown=math.dist(start[:2], pose[:2]) > _THROW)
            self.all[key] = sprite

    def update(self, seconds: float) -> None:
        for sprite in self.all.values():
            if sprite.moving:
                sprite.elapsed += seconds
                sprite.moving = sprite.elapsed < sprite.seconds

    def split(self) -> tuple[list[Key], list[Key]]:
        """The cards that lie on the table, and those above it."""
        lying: list[Key] = []
        above: list[Key] = []
        for key, sprite in self.all.items():
            (above if sprite.target.lift or (sprite.thrown and sprite.moving) else lying).append(key)
        return lying, above

    def draw_ahead(self, canvas: Canvas) -> None:
        """Those that are about to set out."""
        for key, sprite in self.all.items():
            if sprite.moving and not (sprite.elapsed or sprite.drawn_ahead):
                sprite.drawn_ahead = True
                draw_way_ahead(canvas, key, sprite.start, sprite.target)

    def draw(self, canvas: Canvas, keys: Iterable[Key], calm: bool) -> None:
        """`calm`: a thrown card fades from one place to the other instead of flying."""
        resting: list[tuple[Key, Pose]] = []
        for key in keys:
            sprite = self.all[key]
            if not sprite.moving:
                resting.append((key, sprite.target))
                continue
            canvas.memo(_draw_resting, tuple(resting))
            resting = []
            if calm:
                share = sprite.elapsed / sprite.seconds if sprite.thrown else 1
                if share < 1:
                    with canvas.faded(1 - share):
                        _draw_posed(canvas, key, sprite.start, sprite.start.height)
                with canvas.faded(share):
                    _draw_posed(canvas, key, sprite.target, sprite.target.height)
            else:
                _draw_posed(canvas, key, sprite.pose, max(sprite.start.height, sprite.target.height))
        canvas.memo(_draw_resting, tuple(resting))


def draw_way_ahead(canvas: Canvas, key: Key, start: Pose, target: Pose) -> None:
    """Makes the pictures of a card that is about to turn or to change its size."""
    sprite = Sprite(start, target, _POSES_AHEAD)
    with canvas.discarded():
        for sprite.elapsed in range(_POSES_AHEAD):
            _draw_posed(canvas, key, sprite.pose, max(start.height, target.height))
        _draw_posed(canvas, key, target, target.height)


def _draw_resting(canvas: Canvas, cards: Iterable[tuple[Key, Pose]]) -> None:
    for key, pose in cards:
        canvas.memo(_draw_posed, key, pose, pose.height)


def _draw_posed(canvas: Canvas, key: Key, pose: Pose, model_height: float) -> None:
    face = key if isinstance(key, Card) and pose.face > 0.5 else None
    turn = abs(math.cos(math.pi * pose.face))
    height = model_height - _STEP * round((model_height - pose.height) / _STEP)
    if turn > 0.98 and height == model_height and not pose.angle and not pose.lift:
        canvas.card(face, Box.card(pose[:2], height))
        return
    width = height * CARD_ASPECT * max(round(turn * 8), 1) / 8
    shadow = Box.around(
        (pose.x + 7 * pose.lift, pose.y + 2 + 11 * pose.lift),
        12 * max((width + 2) // 12, 1),
        12 * ((height + 2) // 12),
    )
    canvas.halo(shadow, (0, 0, 0, 130), 8, 70 * CORNER)
    picture = canvas.card_picture(face, model_height)
    size = canvas.pixels(width), canvas.pixels(height)
    angle = round(pose.angle)
    if angle or size != picture.get_size():
        picture = canvas.fleeting.get(plain, picture)
    if size != picture.get_size():
        picture = canvas.fleeting.get(pygame.transform.smoothscale, picture, size)
    if angle:
        picture = canvas.fleeting.get(_turned, picture, angle)
    canvas.centred(picture, (pose.x, pose.y))


def _turned(picture: pygame.Surface, angle: int) -> pygame.Surface:
    # A clear margin gives the turned edges something to blend into.
    padded = pygame.Surface((picture.get_width() + 4, picture.get_height() + 4), pygame.SRCALPHA)
    padded.blit(picture, (2, 2))
    return pygame.transform.rotozoom(padded, angle, 1)
