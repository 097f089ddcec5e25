"""The large display: a standing screen with the round, the turn and what to do next."""

from collections.abc import Sequence
from typing import NamedTuple

from ...locale import N_, _
from ...play.flow import Over
from ...play.players import Cpu
from ...store.settings import QUIET_AFTER
from ..core import theme
from ..core.draw import icons
from ..core.draw.canvas import Canvas
from ..core.geometry import Box
from ..core.widgets.buttons import Action, action_button
from ..core.widgets.surfaces import ornament
from ..text import words
from .paintings import draw_month
from .readouts import draw_mount
from .stage import Stage

_MARKER, _BUTTON, _MOUNT = 32, 34, 1


class Display(NamedTuple):
    round: int
    rounds: int
    month: int
    prompt: str
    marker: str
    """What the turn marker says, if it is somebody's turn."""
    far: bool
    verdict: str
    """Once the match is over."""
    buttons: int


def draw_display(canvas: Canvas, stage: Stage, prompt: str, actions: Sequence[Action]) -> None:
    shown, state, box, marker = stage.board, stage.flow.state, stage.zones.display, ""
    if (seat := shown.to_move) is not None and stage.marks_turn:
        mine, theirs = (
            (N_("Your choice"), N_("{name} decides"))
            if shown.deciding
            else (N_("Your turn"), N_("{name} to play"))
        )
        marker = stage.names.say(seat, mine, theirs)
        if isinstance(stage.names.players[seat], Cpu):
            marker = _(theirs, name=stage.names.short_name(seat))
            first_turns = (
                shown.round == 1 and stage.waits_for_player and not (shown.deciding or stage.awaits_click)
            )
            prompt = prompt or _("Click to hurry") * (
                first_turns and stage.settings.prompts_obeyed < QUIET_AFTER
            )
    # The result is not told while the last round's summary is being read.
    verdict = stage.names.verdict(state.result.winner) if isinstance(state, Over) else ""
    far = seat is not None and bool(stage.side(seat))
    when = max(shown.round, 1), shown.rules.rounds, stage.month_of(shown.round)
    display = Display(*when, prompt, marker, far, verdict, len(actions))
    canvas.memo(_draw_with_buttons, box, display, tuple(actions))


def _draw_with_buttons(canvas: Canvas, box: Box, display: Display, actions: Sequence[Action]) -> None:
    canvas.memo(_draw_screen, box, display)
    for action, place in zip(actions, _parts(box, len(actions))[2], strict=True):
        action_button(canvas, place, action, theme.SMALL)


def _parts(box: Box, buttons: int) -> tuple[Box, Box, list[Box]]:
    """The paper, the room for words on it, and the buttons' places."""
    paper = box.inset(_MOUNT, _MARKER + 6)
    foot, room = paper.inset(6).cut_bottom(buttons * (_BUTTON + 6))
    return (
        paper,
        room,
        [place.cut_top(4)[1].cut_top(_BUTTON - 2)[0] for place in foot.rows(buttons or 1)[:buttons]],
    )


def _draw_screen(canvas: Canvas, box: Box, display: Display) -> None:
    paper, room, _buttons = _parts(box, display.buttons)
    canvas.memo(_draw_stand, box, paper)
    if display.marker:
        _draw_marker(
            canvas,
            (box.inset(0, 8).cut_top if display.far else box.inset(0, 8).cut_bottom)(_MARKER - 4)[0],
            display,
        )
    heading, room = room.cut_top(theme.BODY.line)
    title = _("Match over") if display.verdict else words.round_of(display.round, display.rounds)
    canvas.text(title, heading, align="centre")
    if display.verdict:
        canvas.middle_paragraph(display.verdict, room, theme.HEADING, theme.ACCENT, "centre")
    elif display.prompt:
        canvas.memo(_draw_prompt, room, display.prompt)
    else:
        canvas.memo(draw_month, display.month, room.inset(-4, 0))


def _draw_stand(canvas: Canvas, box: Box, paper: Box) -> None:
    draw_mount(canvas, box.inset(-4, -2), paper)
    for end in (box.cut_top(_MARKER + 4)[0], box.cut_bottom(_MARKER + 4)[0]):
        for step in (-1, 0, 1):
            canvas.icon(icons.BLOSSOM, (end.cx + 30 * step, end.cy), 11 if step else 17, theme.GOLD)


def _draw_prompt(canvas: Canvas, room: Box, prompt: str) -> None:
    if canvas.paragraph_height(prompt, room.w) <= room.h - 14:
        rule, room = room.cut_top(14)
        ornament(canvas, rule)
    canvas.middle_paragraph(prompt, room, align="centre")


def _draw_marker(canvas: Canvas, box: Box, display: Display) -> None:
    """It points at the tally of the player to move, in the round's colour."""
    colour, box = theme.ROUND_COLOURS[(display.round - 1) % len(theme.ROUND_COLOURS)], box.inset(4, 0)
    arrow, tip = (icons.UP, (box.cx, box.y - 6)) if display.far else (icons.DOWN, (box.cx, box.bottom + 6))
    canvas.icon(arrow, tip, 32, theme.INK)
    canvas.rounded(box, colour, theme.INK, 3, 2)
    canvas.icon(arrow, tip, 23, colour)
    canvas.text(
        display.marker,
        box.inset(8, 0),
        theme.Type(min(theme.BODY.size, 21), scales=False),
        theme.INK,
        "centre",
    )
