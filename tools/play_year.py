"""Plays the whole year by mouse, from the title screen to the ending: python -m tools.play_year"""

import argparse
import random
from pathlib import Path

from game import cpu
from game.ui.scenes.year.ending import Ending
from game.ui.scenes.year.month_result import MonthResult
from tests.driver.driver import Driver
from tests.driver.headless import headless_game
from tests.driver.years import play_as, wait_for


def _play_match(driver: Driver, level: str, rng: random.Random) -> MonthResult:
    stack = driver.app.stack
    play_as(driver, level, lambda: isinstance(stack.top, MonthResult), rng)
    sheet = stack.top
    assert isinstance(sheet, MonthResult)
    wait_for(driver, lambda: not (sheet.judging or sheet.busy), 1200)
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", default="master", choices=cpu.LEVELS, help="whose moves are clicked")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--shots", type=Path, metavar="DIR", help="for a picture of each result")
    arguments = parser.parse_args()
    rng, count = random.Random(arguments.seed), 0
    with headless_game((960, 540), seed=arguments.seed, step=1 / 10) as driver:
        driver.app.settings.change(speed="instant", cpu_pause=0)
        driver.click("year", "play")
        while not isinstance(driver.app.stack.top, Ending):
            month, count = _play_match(driver, arguments.level, rng).month, count + 1
            scores, seals = driver.table.stage.board.scores, " ".join(sorted(month.seals))
            accuracy = driver.app.navigation.progress.rated()[-1][0]
            print(
                f"{month.host.key:10} {scores[0]:3} :{scores[1]:3}  accuracy {accuracy:3.0f}"
                f"  good losses {month.good_losses}  {seals}",
                flush=True,
            )
            if arguments.shots:
                arguments.shots.mkdir(parents=True, exist_ok=True)
                driver.save(arguments.shots / f"{count:02}-{month.host.key}.png")
            driver.click("year" if month.passed else "new_game")
            if month.passed and month.host.month < len(cpu.HOSTS):
                driver.click("play")
        progress = driver.app.navigation.progress
        print(f"the ending after {count} matches, with {progress.year().seals} seals; {progress.rank()}")


if __name__ == "__main__":
    main()
