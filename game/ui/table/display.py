"""The large display beside the field."""

from collections.abc import Sequence

from ...engine.cards import month_of_round
from ...locale import N_, _
from ...play.players import Cpu
from ..common.cards import card_row
from ..core import theme
from ..core.draw import icons
from ..core.draw.canvas import Canvas
from ..core.geometry import Box
from ..core.widgets.buttons import Action, action_button
from ..core.widgets.surfaces import ornament, panel
from ..text import words
from .stage import Stage

_MARKER, _SMALLEST_CARD = 36, 32


def draw_display(canvas: Canvas, stage: Stage, prompt: str, actions: Sequence[Action], over: bool) -> None:
    """With `over` it gives the match's result."""
    board = stage.board
    panel(canvas, stage.zones.display)
    whole = stage.zones.display.inset(theme.S)
    room = whole if over else whole.inset(0, _MARKER + theme.XS)
    if board.to_move is not None:
        far = stage.side(board.to_move)
        marker, rest = (whole.cut_top if far else whole.cut_bottom)(_MARKER, theme.XS)
        _draw_marker(canvas, stage, marker, board.to_move)
        room = rest if board.deciding else room
        watching_cpu = far and stage.waits_for_player and isinstance(stage.names.players[board.to_move], Cpu)
        if watching_cpu and board.round == 1 and not (board.deciding or stage.awaits_click):
            canvas.text(_("Click to hurry"), whole.cut_bottom(_MARKER)[0], theme.SMALL, theme.MUTED, "centre")
    for action in reversed(actions):
        place, room = room.cut_bottom(theme.BUTTON_HEIGHT if over else 30, 6)
        action_button(canvas, place, action)
    room = room.inset(theme.XS, 0)
    if over:
        _draw_result(canvas, stage, room)
        return
    number = max(board.round, 1)
    heading, room = room.cut_top(32)
    canvas.text(words.round_of(number, board.rules.rounds), heading, theme.LABEL, align="centre")
    if board.deciding and board.to_move is not None:
        _draw_yaku(canvas, stage, room, board.to_move)
        return
    month = month_of_round(number)
    line, room = room.cut_top(20)
    canvas.text(f"{words.month(month)} · {words.plant(month)}", line, theme.SMALL, theme.MUTED, "centre")
    line, room = room.cut_top(26)
    ornament(canvas, line)
    if prompt:
        canvas.middle_paragraph(prompt, room, align="centre")
    else:
        kanji = words.PLANT_KANJI[month - 1]
        canvas.text(
            kanji,
            room,
            theme.Type(min(room.h * 0.6, theme.KANJI.size), True),
            theme.lighter(theme.ACCENT, -0.6),
            "centre",
        )


def _draw_marker(canvas: Canvas, stage: Stage, box: Box, seat: int) -> None:
    colour = theme.ROUND_COLOURS[(stage.board.round - 1) % len(theme.ROUND_COLOURS)]
    far = stage.side(seat)
    # A pointer, not a button: it aims at the readout of the player to move.
    canvas.icon(icons.UP if far else icons.DOWN, (box.cx, box.y - 2 if far else box.bottom + 2), 24, colour)
    canvas.rounded(box, colour, radius=box.h / 2)
    if stage.board.deciding:
        label = stage.names.say(seat, N_("Stop, or call koi-koi"), N_("{name} decides"))
    else:
        label = stage.names.say(seat, N_("Your turn"), N_("{name} to play"))
    canvas.text(label, box.inset(theme.M, 0), theme.BODY, (8, 4, 4), "centre")


def _draw_yaku(canvas: Canvas, stage: Stage, room: Box, seat: int) -> None:
    yaku = stage.board.yaku(seat)
    canvas.fill(room.cut_top(1)[0], theme.HAIRLINE)
    total, room = room.inset(0, theme.XS).cut_bottom(30)
    step = min(28, room.h / len(yaku))
    for (key, points), row in zip(yaku.items(), room.rows(len(yaku)), strict=True):
        line, below = row.cut_top(step)
        if below.h > _SMALLEST_CARD:
            cards = stage.board.yaku_cards(seat, key)
            # At their size in the tray if they fit, for those pictures are ready.
            card_row(canvas, below.cut_top(min(stage.resting(cards[0]).height, below.h - 2))[0], cards)
        figure, name = line.cut_right(22)
        canvas.text(words.yaku(key, stage.settings), name, theme.BODY if step > 22 else theme.CAPTION)
        canvas.text(str(points), figure, theme.BODY, theme.ACCENT, "right")
    canvas.fill(total.cut_top(1)[0], theme.HAIRLINE)
    canvas.text(_("Yaku base"), total, theme.SMALL, theme.MUTED)
    canvas.text(str(stage.board.payout(seat).base), total, theme.LABEL, theme.ACCENT, "right")


def _draw_result(canvas: Canvas, stage: Stage, room: Box) -> None:
    result = stage.board.result
    assert result
    caption, verdict, rule, scores = Box.around(room.centre, room.w, min(room.h, 150)).rows(4)
    canvas.text(_("Match over"), caption, theme.SMALL, theme.MUTED, "centre")
    text = stage.names.verdict(result.winner)
    style = theme.HEADING if canvas.text_width(text, theme.HEADING) < room.w else theme.LABEL
    canvas.text(text, verdict, style, theme.ACCENT, "centre")
    ornament(canvas, rule)
    canvas.text(
        " – ".join(words.score(result.scores[seat]) for seat in stage.seats),
        scores,
        theme.HEADING,
        align="centre",
    )
