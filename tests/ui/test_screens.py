import pkgutil
import threading
from dataclasses import replace

import pytest

from game.locale import LANGUAGES
from tests.driver.headless import headless_game
from tests.driver.tours import tours

# A question, a banner or a notice is worded as it opens, so a tour is taken afresh in each language.
# These need no such care: they are taken once, and the language is switched at each view.
WORDED_AS_DRAWN = (
    "guide",
    "puzzles",
    "hints",
    "review",
    "tracker",
    "settings",
    "play",
    "choice",
    "tutorial",
    "year",
    "month_result",
    "daily",
)


def forbidden(function):
    """To the thread that draws. A tour's server goes on with its work meanwhile."""

    def guarded(*arguments, **options):
        assert threading.current_thread() is not threading.main_thread(), (
            f"drawing used the disk: {arguments}"
        )
        return function(*arguments, **options)

    return guarded


def draw_without_side_effects(app):
    """The pictures are ready by now, so nothing has a reason to touch a file."""
    settings, scenes = replace(app.settings), list(app.stack.scenes)
    app.canvas.forget_memos()
    with pytest.MonkeyPatch.context() as patched:
        for name in ("builtins.open", "io.open", "os.stat", "os.scandir", "os.listdir", "sqlite3.connect"):
            patched.setattr(name, forbidden(pkgutil.resolve_name(name)))
        app._compose()
    assert (app.settings, app.stack.scenes) == (settings, scenes)


def check(app, view):
    for app.settings.text_size in (150, 100):
        check_once(app, f"{view} at {app.settings.text_size}%")
    draw_without_side_effects(app)


def check_once(app, view):
    app.canvas.cut_short.clear()
    app.follow_settings()
    app.update(0)
    app._compose()
    assert not app.canvas.cut_short, f"{view} in {app.settings.language}"
    keys = [control.key for control in app.controls.all]
    assert len(set(keys)) == len(keys), f"{view} has two controls with one key"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("tour", [tour for tour in tours() if tour not in WORDED_AS_DRAWN])
def test_no_text_overflows_its_box(tour, language):
    with headless_game((960, 540), language, step=1 / 10) as driver:
        for view in tours()[tour](driver):
            check(driver.app, view)


@pytest.mark.parametrize("tour", WORDED_AS_DRAWN)
def test_no_text_overflows_when_the_language_is_switched(tour):
    with headless_game((960, 540), step=1 / 10) as driver:
        for view in tours()[tour](driver):
            for language in reversed(LANGUAGES):
                driver.app.settings.change(language=language)
                check(driver.app, view)
