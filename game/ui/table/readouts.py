"""Each player's figures, and the trays under their captured cards."""

from functools import partial

from ...engine import Kind
from ...locale import _
from ..assets.kind_icons import KIND_ICONS
from ..core import theme
from ..core.controls import Control
from ..core.draw.canvas import Canvas
from ..core.geometry import Box
from ..core.widgets.choices import stepper
from ..core.widgets.surfaces import badge, panel
from ..text import words
from .places import TRAY_LABEL, Tray
from .stage import Stage


def draw_seat(canvas: Canvas, stage: Stage, seat: int, score: int) -> None:
    _draw_readout(canvas, stage, seat, score)
    _draw_trays(canvas, stage, seat)
    _draw_call_badge(canvas, stage, seat)


def _draw_readout(canvas: Canvas, stage: Stage, seat: int, score: int) -> None:
    board, box = stage.board, stage.zones.readouts[stage.side(seat)]
    panel(canvas, box)
    heading, rest = box.inset(theme.M, theme.S).cut_top(28, theme.XS)
    canvas.fill(heading.cut_bottom(1)[0].moved(0, 2), theme.HAIRLINE)
    if board.dealer == seat:
        taken = badge(canvas, heading.right, heading.cy, _("Dealer"), theme.ACCENT, theme.INK)
        heading = heading.cut_right(taken.w, theme.XS)[1]
    canvas.text(stage.names.name(seat), heading, theme.BODY)
    chooser, rest = rest.cut_bottom(32, theme.XS)
    total, rest = rest.cut_top(rest.h * 0.42)
    payout = board.payout(seat)
    figures = [
        (total, _("Score"), words.score(score), theme.FIGURE, True),
        (
            rest.rows(2)[0],
            _("Multiplier"),
            words.multiplier(payout),
            theme.LABEL,
            words.multiplier(payout) != "×1",
        ),
        (rest.rows(2)[1], _("Yaku base"), str(payout.base), theme.LABEL, payout.base > 0),
    ]
    for row, label, figure, style, matters in figures:
        colour = theme.TEXT if row is total else theme.ACCENT if matters else theme.MUTED
        canvas.text(label, row.cut_left(row.w * 0.55)[0], theme.SMALL, theme.MUTED)
        canvas.text(figure, row.cut_right(row.w * 0.45)[0], style, colour, "right")
    kind = stage.fanned[seat]
    middle = stepper(canvas, f"fan{seat}", chooser, list(Kind), kind, partial(stage.fan, seat), wrap=True)
    label = words.kind_group(kind)
    width = min(canvas.text_width(label, theme.SMALL) + 24, middle.w)
    symbol, name = Box.around(middle.centre, width, middle.h).cut_left(18, 6)
    canvas.icon(KIND_ICONS[kind], symbol.centre, 18, theme.ACCENT)
    canvas.text(label, name, theme.SMALL)


def _draw_trays(canvas: Canvas, stage: Stage, seat: int) -> None:
    for tray in stage.trays[seat]:
        chosen = tray.kind is stage.fanned[seat]
        fan = partial(stage.fan, seat, tray.kind)
        look = canvas.control(Control(f"tray{seat}:{tray.kind}", tray.box, fan, focusable=False, silent=True))
        canvas.rounded(tray.box, theme.WELL, theme.HAIRLINE if chosen or look.hovered else None)
        _draw_tray_label(canvas, tray, theme.ACCENT if chosen else theme.MUTED)
        for card, pose in tray.cards.items():
            if card.kind is not tray.kind and not stage.off_table:
                with canvas.faded(0.6):
                    canvas.card(card, pose.box, shadow=False)


def _draw_tray_label(canvas: Canvas, tray: Tray, colour: theme.Colour) -> None:
    symbol, label = tray.box.inset(6, 1).cut_top(TRAY_LABEL - 2)[0].cut_left(13, theme.XS)
    canvas.icon(KIND_ICONS[tray.kind], symbol.centre, 13, colour)
    name = words.kind_group(tray.kind)
    if any(card.kind is not tray.kind for card in tray.cards):
        name = _("Chaff with cup")
    label, count = label.cut_left(min(canvas.text_width(name, theme.CAPTION), label.w - 24), 6)
    canvas.text(name, label, theme.CAPTION, colour)
    canvas.text(str(len(tray.cards)), count, theme.SMALL, theme.TEXT if tray.cards else theme.MUTED)


def _draw_call_badge(canvas: Canvas, stage: Stage, seat: int) -> None:
    if calls := stage.board.calls[seat]:
        hand = stage.zones.hands[stage.side(seat)]
        box = Box(hand.x + theme.XS, hand.cy - 31, 92, 62)
        canvas.halo(box.moved(0, 2), (0, 0, 0, 140), 6)
        canvas.rounded(box, theme.VERMILION, theme.ACCENT, line=1.5, sheen=True)
        word, count = box.inset(6).cut_top(22)
        canvas.text(_("Koi-Koi"), word, theme.BODY, align="centre")
        canvas.text(str(calls), count, theme.HEADING, align="centre")
