import random

import pygame
import pytest

from game.ui.core import theme
from game.ui.core.draw import shapes
from game.ui.core.draw.canvas import Canvas
from game.ui.core.draw.compositor import MULTIPLY, Compositor, placing
from game.ui.core.geometry import Box

SIZE = (640, 480)


def plainly_painted(frame):
    screen = pygame.Surface(SIZE)
    for blit in frame:
        if isinstance(blit[0], tuple):
            screen.set_clip(blit[1])
            for piece in blit[0]:
                screen.blit(*piece)
            continue
        (x, y, opacity), copy, area = placing(blit), blit[0].copy(), blit[1]
        copy.set_alpha(min(opacity, 255))
        screen.set_clip(area)
        for top in range(y, area[1] + area[3], copy.get_height()):
            for left in range(x, area[0] + area[2], copy.get_width()):
                screen.blit(copy, (left, top), None, pygame.BLEND_RGB_MULT * (opacity == MULTIPLY))
    return screen


def worst_difference(one, other):
    return abs(pygame.surfarray.array3d(one).astype(int) - pygame.surfarray.array3d(other)).max()


def random_blit(rng):
    picture = pygame.Surface((rng.randint(40, 200), rng.randint(40, 200)), rng.choice((0, pygame.SRCALPHA)))
    for part in (picture.get_rect(), (5, 5, 20, 20)):
        picture.fill([rng.randrange(256) for _ in range(4)], part)
    area = pygame.Rect(rng.randint(-50, 500), rng.randint(-50, 400), rng.randint(1, 500), rng.randint(1, 400))
    if rng.random() < 0.3:
        return picture, picture.get_rect(topleft=area.topleft), None
    if rng.random() < 0.2:
        area = pygame.Rect(0, 0, *SIZE)
    if rng.random() < 0.25:
        batch = tuple((picture, (rng.randint(-50, 500), rng.randint(-50, 400))) for _ in range(6))
        return batch, area, (0, 0, 255)
    return picture, area, (*area.topleft, rng.choice((255, 255, 160, MULTIPLY)))


def ground():
    return shapes.flat((20, 90, 40)), pygame.Rect(0, 0, *SIZE), (0, 0, 255)


def trimmed(blit, rng):
    """The same picture in the same place, showing in another area."""
    x, y, _opacity = placing(blit)
    area = x + rng.randrange(80), y + rng.randrange(80), rng.randint(1, 400), rng.randint(1, 300)
    return blit[0], pygame.Rect(area), placing(blit)


@pytest.mark.parametrize("seed", range(5))
def test_any_run_of_frames_leaves_what_painting_the_last_one_whole_would(driver, seed):
    rng, compositor, screen = random.Random(seed), Compositor(), pygame.Surface(SIZE)
    cloth, blits = ground(), []
    for _ in range(25):
        blits = [blit for blit in blits[-6:] if rng.random() < 0.8]
        if rng.random() < 0.2:
            rng.shuffle(blits)
        blits += [
            rng.choice([random_blit(rng), random_blit(rng), *blits[:1]]) for _ in range(rng.randrange(3))
        ]
        blits = [trimmed(blit, rng) if rng.random() < 0.2 else blit for blit in blits]
        blits = [(*blit,) if rng.random() < 0.3 else blit for blit in blits]  # Equal, but new.
        compositor.paint(screen, [cloth, *blits])
        # SDL rounds a pixel at the end of a row in its own way.
        assert worst_difference(screen, plainly_painted([cloth, *blits])) <= 4


@pytest.mark.parametrize(("fill", "sheen"), [((18, 14, 14, 218), False), (theme.RAISED, True), (None, False)])
def test_a_sliced_shape_looks_like_a_whole_one(driver, fill, sheen):
    canvas = Canvas((1280, 720), driver.app.canvas.deck, driver.app.controls)
    box = Box(20, 30, 560, 400)
    canvas.fill(canvas.bounds, theme.PAPER)
    whole = plainly_painted(canvas.frame)
    canvas.halo(box, (0, 0, 0, 200), 20, 8)
    canvas.rounded(box, fill, theme.GOLD, 12, 2, sheen)
    assert len(canvas.frame) > 8
    whole.blit(shapes.halo((560, 400), 8, 20, (0, 0, 0, 200)), (0, 10))
    whole.blit(shapes.rounded((560, 400), 12, fill, theme.GOLD, 2, sheen), (20, 30))
    assert worst_difference(plainly_painted(canvas.frame), whole) <= 2


@pytest.mark.parametrize("line", [1, 2, 3, 6])
@pytest.mark.parametrize("radius", [0, 2.25, 3, 4.5, 20])
def test_a_border_never_tints_the_inside(driver, radius, line):
    picture = shapes.rounded((80, 40), radius, theme.GOLD, theme.INK, line, False)
    assert picture.get_at((40, 20))[:3] == theme.GOLD and picture.get_at((40, 0))[:3] == theme.INK


def test_a_picture_that_is_lowered_or_uncovered_repaints_only_what_it_must(driver):
    compositor, screen, tile = Compositor(), pygame.Surface(SIZE), shapes.flat((9, 9, 9))
    cloth = ground()
    *others, last = [(tile, pygame.Rect(x, 0, 50, 50), (x, 0, 255)) for x in range(0, 600, 100)]
    compositor.paint(screen, [cloth, *others, last])
    assert compositor.paint(screen, [cloth, last, *others]) == [last[1]]
    assert compositor.paint(screen, [cloth, *others, last]) == [last[1]]
    taller = tile, pygame.Rect(500, 0, 50, 70), last[2]
    assert compositor.paint(screen, [cloth, *others, taller]) == [(500, 50, 50, 20)]
