"""Tells the player of an unexpected error."""

from pathlib import Path

from ...locale import _
from ..core.dialogs.question import Question
from ..core.draw.canvas import Canvas
from ..core.scene import SceneStack
from ..core.widgets.buttons import Action


class ErrorScreen(Question):
    """Hides the other scenes, since drawing one of them may be what failed."""

    is_sheet = False
    width = 880

    def __init__(self, stack: SceneStack, log: Path | None, saved: bool) -> None:
        lines = [_("Sorry, the game has run into an error of its own.")]
        if saved:
            lines.append(_("Your match is saved, and you can continue it from the title screen."))
        lines.append("")
        lines.append(_("The details are in {file}", file=log) if log else _("No log could be written."))
        answers = [
            Action("quit", _("Quit"), stack.quit),
            Action("carry_on", _("Carry on"), None, primary=True),
        ]
        super().__init__(stack, _("Something went wrong"), "\n".join(lines), answers)

    def draw(self, canvas: Canvas) -> None:
        canvas.material(canvas.bounds.inset(-1), "brocade")
        super().draw(canvas)
