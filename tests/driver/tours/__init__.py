"""Tours of the screens. A tour is a function `tour_…(driver)` in a module here that yields at each view."""

import pkgutil
from collections.abc import Callable, Iterator
from importlib import import_module

from ..driver import Driver

Tour = Callable[[Driver], Iterator[str]]


def tours() -> dict[str, Tour]:
    modules = [import_module(f".{found.name}", __name__) for found in pkgutil.iter_modules(__path__)]
    members = [member for module in modules for member in vars(module).items()]
    return {name.removeprefix("tour_"): tour for name, tour in members if name.startswith("tour_")}
