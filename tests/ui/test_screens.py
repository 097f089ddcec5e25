import pytest

from game.locale import LANGUAGES
from tools.headless import headless_game
from tools.shots import tours


@pytest.mark.parametrize("tour", tours())
def test_no_text_overflows_its_box_in_any_language(tour):
    with headless_game((960, 540), step=1 / 10) as driver:
        app = driver.app
        for view in tours()[tour](driver):
            for language in (*LANGUAGES, "en"):
                app.change_settings(language=language)
                app.canvas.cut_short.clear()
                app.tick(0)
                assert not app.canvas.cut_short, f"{view} in {language}"
                keys = [control.key for control in app.controls.all]
                assert len(set(keys)) == len(keys), f"{view} has two controls with one key"
