from game.ui.draw.canvas import Canvas
from game.ui.scenes.tutorial import Tutorial
from tools.headless import headless_game


def test_a_new_language_reaches_the_open_menu_and_the_teacher(monkeypatch):
    shown, draw = set(), Canvas.text

    def note(canvas, text, *arguments, **options):
        shown.add(text)
        draw(canvas, text, *arguments, **options)

    with headless_game((960, 540)) as driver:
        app, tutorial = driver.app, Tutorial(driver.app)
        app.push(tutorial)
        tutorial.back()
        app.tick(0)
        monkeypatch.setattr(Canvas, "text", note)
        app.change_settings(language="ja")
        app.tick(0)
        app.change_settings(language="en")
    assert {"対戦に戻る", "遊び方", "先生"} <= shown
