"""Asks before the game quits with matches that could not be saved."""

from collections.abc import Callable
from pathlib import Path

from ...locale import _
from ...play.journal import Save
from ...store.match_store import MatchStore
from ..common.page import draw_divider
from ..core import theme
from ..core.dialogs.file_picker import FilePicker
from ..core.draw.canvas import Canvas
from ..core.layout import grown
from ..core.scene import Scene, SceneStack
from ..core.widgets.buttons import Action, button_row
from ..core.widgets.scroll import Scroll, bar_beside
from ..core.widgets.surfaces import sheet
from ..text import words
from ..text.player_names import score_line

_WIDTH, _TALLEST = 720, 660


class UnsavedMatches(Scene):
    is_sheet = True

    def __init__(self, stack: SceneStack, matches: MatchStore, quit_regardless: Callable[[], None]) -> None:
        super().__init__(stack)
        self._matches, self._quit_regardless = matches, quit_regardless
        self.saves = matches.unsaved()
        self.failure = ""
        """Of the latest answer."""
        self._scroll = Scroll("unsaved")

    def _retry(self) -> None:
        self._matches.retry()
        self.saves = self._matches.unsaved()
        if self.saves:
            self.failure = _("It still fails ({reason}).", reason=self._matches.trouble)
        else:
            self.stack.quit()

    def _pick_folder(self) -> None:
        self.stack.push(FilePicker(self.stack, _("Choose a folder for your matches"), self._save_in))

    def _save_in(self, folder: Path) -> None:
        try:
            self._matches.save_elsewhere(folder)
        except OSError as error:
            self.failure = _("They cannot be saved there either ({reason}).", reason=error.strerror)
        else:
            self._quit_regardless()

    def draw(self, canvas: Canvas) -> None:
        store, row, width = self._matches, theme.BODY.line + theme.L, grown(_WIDTH)
        cause = _("Nothing can be written in {folder} ({reason}).", folder=store.folder, reason=store.trouble)
        advice = _(
            "Make room and try again, or save them elsewhere. "
            "To bring one back later, drop its file on the game's window."
        )
        paragraphs = [(cause, theme.TEXT), (advice, theme.MUTED), (self.failure, theme.BAD)]
        text = sum(canvas.paragraph_height(each, width - 2 * theme.XL) + theme.S for each, _ink in paragraphs)
        height = 108 + text + len(self.saves) * (row + theme.XS) + theme.M + theme.L + row
        room = sheet(canvas, width, min(height, _TALLEST), _("These matches are not saved"), self.back)
        buttons, room = room.cut_bottom(row, theme.L)
        with self._scroll.area(canvas, bar_beside(room)) as column:
            for save in self.saves:
                box = column.take(row, theme.XS)
                draw_divider(canvas, box.moved(0, box.h))
                state, scores = box.cut_right(box.w / 3)
                canvas.text(score_line(save), scores)
                canvas.text(_state(save), state, colour=theme.MUTED, align="right")
            column.take(theme.M)
            for each, colour in paragraphs:
                column.paragraph(canvas, each, colour=colour)
        answers = [
            Action("lose", _("Quit without them"), self._quit_regardless),
            Action("elsewhere", _("Save elsewhere"), self._pick_folder),
            Action("retry", _("Try again"), self._retry, True),
        ]
        button_row(canvas, buttons, answers)


def _state(save: Save) -> str:
    return _("Ended") if save.ending else words.round_of(max(save.match.round, 1), save.match.rules.rounds)
