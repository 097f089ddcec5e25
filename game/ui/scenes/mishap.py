"""What happens after an unexpected error: the match is saved, a log is written, and the player is told."""

import sys
from contextlib import suppress
from pathlib import Path

import pygame

from ...locale import _
from ...store.error_log import error_line, write_log
from .. import theme
from ..app import App
from ..draw.canvas import Canvas
from ..widgets.buttons import Action
from .question import Question


class Mishap(Question):
    """Hides the other scenes, since drawing one of them may be what failed."""

    overlay = False

    def __init__(self, app: App, log: Path | None, saved: bool) -> None:
        lines = [_("Sorry, the game has run into an error of its own.")]
        if saved:
            lines.append(_("Your match is saved, and you can continue it from the title screen."))
        lines.append("")
        lines.append(_("The details are in {file}", file=log) if log else _("No log could be written."))
        answers = [Action("quit", _("Quit"), app.quit), Action("carry_on", _("Carry on"), None, primary=True)]
        super().__init__(app, _("Something went wrong"), "\n".join(lines), answers)

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.bounds.inset(-1), theme.INK)
        super().draw(canvas)


def survive(app: App, error: Exception) -> None:
    """Goes back to the first scene and says what happened. Exits if even that cannot be shown."""
    saved = app.keeper.rescue()
    scenes = " > ".join(type(scene).__name__ for scene in app.scenes)
    match = app.keeper.kept.to_text() if app.keeper.kept else ""
    log = write_log(error, f"pygame {pygame.version.ver}\nscenes: {scenes}\n{match}\n")
    print(error_line(error, log) + "; your match is saved" * saved, file=sys.stderr)
    hopeless = not app.scenes or any(isinstance(scene, Mishap) for scene in app.scenes)
    while len(app.scenes) > 1:
        with suppress(Exception):
            app.pop()
    try:
        # A frame that was left half drawn may have left its clip or its fading on.
        app.renew_canvas()
        app.push(Mishap(app, log, saved))
        app.tick(0)
    except Exception:
        hopeless = True
    if hopeless:
        raise SystemExit(1)
