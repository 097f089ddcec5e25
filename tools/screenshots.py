"""Renders every screen to PNG files: python tools/screenshots.py DIR"""

import argparse
import sys
from pathlib import Path

sys.path[0] = str(Path(__file__).resolve().parent.parent)

from game.locale import LANGUAGES
from game.store.settings import TEXT_SIZES
from tests.driver.headless import headless_game
from tests.driver.tours import tours


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sizes", nargs="+", default=["960x540", "1920x1080", "2560x1080"], metavar="WxH")
    parser.add_argument("--lang", nargs="+", default=["en"], choices=LANGUAGES)
    parser.add_argument("--tours", nargs="+", default=tours(), choices=tours())
    parser.add_argument(
        "--text", type=int, default=100, choices=TEXT_SIZES, help="the text size, in per cent"
    )
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    enlarged = f"-{arguments.text}" * (arguments.text > 100)
    for size in arguments.sizes:
        width, height = map(int, size.split("x"))
        for language in arguments.lang:
            for name in arguments.tours:
                with headless_game((width, height), language, step=1 / 20) as driver:
                    driver.app.settings.text_size = arguments.text
                    for view in tours()[name](driver):
                        path = arguments.folder / f"{view}-{size}-{language}{enlarged}.png"
                        driver.save(path)
                        print(path, *(f"\n  cut short: {text}" for text in driver.app.canvas.cut_short))
                        driver.app.canvas.cut_short.clear()


if __name__ == "__main__":
    main()
