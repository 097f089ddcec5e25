import pygame

from game.ui.core.controls import Control
from game.ui.core.draw import shapes
from game.ui.core.draw.cache import PictureCache
from game.ui.core.draw.runs import encode_ahead, in_runs
from game.ui.core.geometry import Box

drawn = []


def draw_dot(canvas, box, lit):
    drawn.append(box)
    canvas.fill(box, (255 * lit, 0, 0))


def draw_row(canvas, boxes):
    for box in boxes:
        canvas.memo(draw_dot, box, canvas.control(Control(str(box.x), box)).hovered)


def test_a_memo_repeats_its_controls_and_redraws_only_what_the_pointer_changes(driver):
    canvas, controls, boxes = driver.app.canvas, driver.app.controls, tuple(Box(0, 0, 90, 9).columns(3))
    for hovered, redrawn in ((None, list(boxes)), (None, []), (None, []), ("30.0", [boxes[1]])):
        drawn.clear()
        canvas.begin_frame()
        controls.all, controls.hovered = [], hovered
        canvas.memo(draw_row, boxes)
        assert drawn == redrawn and len(canvas.frame) == len(controls.all) == 3


def test_a_cache_drops_the_longest_unused_but_nothing_of_the_last_frame(driver):
    cache = PictureCache(pixels=2)

    def frame(*reds):
        pictures = [cache.get(shapes.flat, (red, 0, 0), (1, 1)) for red in reds]
        cache.age()
        return pictures

    first = frame(1, 2, 3)
    assert frame(1, 2, 3) == first
    frame(1)
    assert [new is old for new, old in zip(frame(1, 2, 3), first, strict=True)] == [True, False, True]


def test_a_card_hides_what_lies_under_it(driver):
    card, middles = driver.app.canvas.card_picture("1-1", 120), set()
    for colour in ("black", "white"):
        ground = pygame.Surface(card.get_size())
        ground.fill(colour)
        ground.blit(card, (0, 0))
        middles.add(tuple(ground.get_at(ground.get_rect().center)))
    assert len(middles) == 1


def test_encoding_ahead_leaves_the_window_as_it_was(driver):
    window, picture = driver.app.window.surface, in_runs(shapes.flat((255, 0, 255), (9, 9)).convert_alpha())
    before = pygame.image.tobytes(window, "RGB")
    encode_ahead(window)
    assert picture.get_flags() & pygame.RLEACCEL and pygame.image.tobytes(window, "RGB") == before
