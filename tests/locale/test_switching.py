from game.ui.core.draw.canvas import Canvas
from tests.driver.headless import headless_game


def test_a_new_language_reaches_the_open_menu_and_the_teacher(monkeypatch):
    shown, draw = set(), Canvas.text

    def note(canvas, text, *arguments, **options):
        shown.add(text)
        draw(canvas, text, *arguments, **options)

    with headless_game((960, 540)) as driver:
        app = driver.app
        app.navigation.open_tutorial()
        driver.table.back()
        app.tick(0)
        monkeypatch.setattr(Canvas, "text", note)
        app.settings.change(language="ja")
        app.tick(0)
    assert {"対戦に戻る", "遊び方", "先生"} <= shown
