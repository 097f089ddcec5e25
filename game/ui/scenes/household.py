"""The players who share this computer: adding, renaming, choosing and removing them."""

from collections.abc import Callable
from functools import partial

from ...locale import _
from ...play.names import LONGEST_NAME, clean_name
from ...store.household import MOST_PLAYERS, Household, Member
from ..common.page import draw_divider
from ..common.player_tags import draw_crest
from ..core import theme
from ..core.dialogs.fitted_sheet import FittedSheet, control_height
from ..core.dialogs.question import Question
from ..core.draw import icons
from ..core.draw.canvas import Canvas
from ..core.geometry import Box
from ..core.layout import Column, grown
from ..core.scene import Scene, SceneStack
from ..core.widgets.buttons import Action, button, icon_button
from ..core.widgets.text_field import TextField

_BUTTON = 150


class HouseholdSheet(Scene):
    is_sheet = True

    def __init__(self, stack: SceneStack, household: Household, switch: Callable[[int], object]) -> None:
        super().__init__(stack)
        self._household, self._switch = household, switch
        self._sheet = FittedSheet(680, self.back)
        self._newcomer = TextField("newcomer", "", LONGEST_NAME, submit=self._add)
        self._fields: dict[int, TextField] = {}

    def enter(self) -> None:
        self._household.reload()
        if len(self._household.members) == 1:
            self.stack.controls.focus = self._newcomer.key

    def _field(self, player: Member) -> TextField:
        def rename(name: str) -> None:
            self._household.rename(player.number, clean_name(name))

        if player.number not in self._fields:
            name = player.settings.get("name", "")
            self._fields[player.number] = TextField(f"name:{player.number}", name, LONGEST_NAME, rename)
        return self._fields[player.number]

    def _add(self) -> None:
        if not (name := clean_name(self._newcomer.text)):
            return
        known = self._household.named(name)
        if known and not known.removed:
            self.stack.notify(_("{name} is here already.", name=known.name))
        elif self._household.add(name):
            self._newcomer.text = ""
            if known:
                self.stack.notify(_("{name} is back, with all their results.", name=known.name))

    def _ask_to_remove(self, player: Member) -> None:
        about = _(
            "{name} leaves the list, but their matches and progress stay on this computer. "
            "Adding a player of the same name brings them back.",
            name=player.name,
        )
        answers = [
            Action("remove", _("Remove the player"), partial(self._household.remove, player)),
            Action("keep", _("Cancel"), None, True),
        ]
        self.stack.push(Question(self.stack, _("Remove this player?"), about, answers))

    def draw(self, canvas: Canvas) -> None:
        self._sheet.draw(canvas, _("Who plays here"), partial(self._draw_list, canvas))

    def _draw_list(self, canvas: Canvas, column: Column) -> None:
        about = _("Each player has their own matches, results, rank, puzzles and year.")
        column.paragraph(canvas, about, theme.SMALL, theme.MUTED, theme.M, "centre")
        members = self._household.members
        for player in members:
            crest, field, action, corner = _places(column)
            draw_crest(canvas, crest, player.number)
            self._field(player).draw(canvas, field, player.name)
            if player.number == self._household.present:
                canvas.text(_("Playing now"), action, theme.BODY, theme.ACCENT, "centre")
            else:
                choose = partial(self._switch, player.number)
                button(canvas, f"choose:{player.number}", action, _("Take a seat"), choose)
                remove = partial(self._ask_to_remove, player)
                icon_button(canvas, f"remove:{player.number}", corner, icons.MINUS, remove)
        if len(members) < MOST_PLAYERS:
            draw_divider(canvas, column.take(theme.S))
            crest, field, action, _corner = _places(column)
            canvas.rounded(crest.inset(3), theme.WELL, theme.HAIRLINE, crest.w, 1.5)
            canvas.icon(icons.PLUS, crest.centre, 20, theme.MUTED)
            self._newcomer.draw(canvas, field, _("A new player's name"))
            button(canvas, "add", action, _("Add"), self._add if self._newcomer.text.strip() else None, True)


def _places(column: Column) -> tuple[Box, Box, Box, Box]:
    """Of a row's crest, field, button and small button."""
    row = column.take(max(control_height(), 54), theme.S).inset(theme.XS, 0)
    crest, rest = row.cut_left(row.h, theme.M)
    corner, rest = Box.around(rest.centre, rest.w, control_height()).cut_right(control_height(), theme.S)
    action, field = rest.cut_right(grown(_BUTTON), theme.M)
    return crest, field, action, corner
