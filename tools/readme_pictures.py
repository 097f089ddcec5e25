"""Makes the README's pictures from the real game: python -m tools.readme_pictures"""

from pathlib import Path

import pygame
from PIL import Image

from tests.driver.driver import Driver
from tests.driver.headless import headless_game
from tests.driver.tours import tours
from tests.driver.tours.table import one_from_five_brights

_FOLDER = Path(__file__).resolve().parent.parent / "docs" / "images"
_STILLS = {
    "title": ("opening", "title"),
    "table": ("play", "table"),
    "five-brights": ("yaku", "five-brights"),
    "year": ("year", "year"),
    "hosts": ("ending", "ending"),
    "review": ("review", "review-mistake"),
}
_FRAME_MILLISECONDS = 66


def _picture(driver: Driver) -> Image.Image:
    driver.tick()
    driver.until(lambda: not driver.app.doors.under_way)
    window = driver.app.window.surface
    return Image.frombytes("RGB", window.get_size(), pygame.image.tobytes(window, "RGB"))


def _film() -> list[Image.Image]:
    with headless_game((960, 540), step=_FRAME_MILLISECONDS / 1000) as driver:
        driver.sit_at(one_from_five_brights())
        frames = [_picture(driver) for _ in range(16)]
        driver.click("hand:8-1")
        while not driver.keys("koikoi"):
            frames.append(_picture(driver))
        frames += [_picture(driver) for _ in range(24)]
        driver.click("koikoi")
        return frames + [_picture(driver) for _ in range(30)]


def main() -> None:
    for name, (tour, view) in _STILLS.items():
        with headless_game((1600, 900), step=1 / 20) as driver:
            driver.app.settings.change(tutorial_offered=True)
            shown = next(_picture(driver) for each in tours()[tour](driver) if each == view)
            shown.save(_FOLDER / f"{name}.jpg", quality=88, subsampling=0)
    first, *rest = _film()
    first.save(
        _FOLDER / "turn.webp", save_all=True, append_images=rest, duration=_FRAME_MILLISECONDS, quality=50
    )


if __name__ == "__main__":
    main()
