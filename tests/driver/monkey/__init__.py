"""Clicks, drags, types and resizes at random on every screen."""

from ..headless import headless_game
from .checks import check_agreement
from .gestures import SIZES, Monkey
from .roaming import RoamingMonkey
from .world import small_world

__all__ = ["Monkey", "check_agreement", "run_monkey"]


def run_monkey(events: int, seed: int) -> Monkey:
    """A seed repeats its run up to the first thing that goes by the clock: the network, or a thinker."""
    with small_world() as world, headless_game(SIZES[0], seed=seed, step=0.1) as driver:
        driver.app.settings.change(speed="instant")
        driver.app.matches.writes.in_background = True
        monkey = RoamingMonkey(driver, seed, world)
        monkey.run(events)
        world.set_friend(None)  # A table that the friend hosts is in the game's folder, which goes first.
    return monkey
