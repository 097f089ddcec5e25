"""Each player's tally, the opponent's portrait, and the seal of a call."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ...cpu import HOSTS
from ...engine import Card, Kind
from ...locale import _, ngettext
from ...play.board import Board
from ...play.players import Player, Scripted
from ..common.cards import medallion
from ..common.portraits import Portrait, draw_host
from ..core import theme
from ..core.draw.canvas import Canvas
from ..core.geometry import Box
from ..core.widgets.choices import stepper
from ..text import words
from .stage import Stage

_CRESTS = {"easy": "2-1", "normal": "10-1", "hard": "7-1", "master": "12-1", Scripted.kind: "11-1"}


class Tally(NamedTuple):
    name: str
    dealer: bool
    score: int
    multiplier: str
    base: int
    kind: Kind


def draw_readout(canvas: Canvas, stage: Stage, shown: Board, seat: int, score: int) -> None:
    box, kind = stage.zones.readouts[stage.side(seat)], stage.fanned[seat]
    payout = shown.payout(seat)
    tally = Tally(
        stage.names.name(seat), shown.dealer == seat, score, words.multiplier(payout), payout.base, kind
    )
    canvas.memo(_draw_with_arrows, box, tally, seat, stage.fan)


def _draw_with_arrows(
    canvas: Canvas, box: Box, tally: Tally, seat: int, fan: Callable[[int, Kind], None]
) -> None:
    canvas.memo(draw_tally, box, tally)
    stepper(canvas, f"fan{seat}", _stepper_box(box), list(Kind), tally.kind, partial(fan, seat), wrap=True)


def _stepper_box(box: Box) -> Box:
    return box.inset(10, 10).cut_bottom(24)[0]


def draw_mount(canvas: Canvas, box: Box, paper: Box) -> None:
    """Paper in a frame of the lid's lacquer, which the tallies and the display share."""
    canvas.halo(box.moved(0, 3), (0, 0, 0, 170), 8, hidden=6)
    canvas.rounded(box, theme.LACQUER, theme.INK, 3, 2)
    canvas.material(paper, "paper")
    canvas.outline(paper, theme.GOLD, 1.5)


def draw_tally(canvas: Canvas, box: Box, tally: Tally) -> None:
    canvas.memo(draw_mount, box, box.inset(5))
    heading, rest = box.inset(12, 7).cut_top(26)
    if tally.dealer:
        seal, heading = heading.inset(0, 1).cut_right(24, theme.XS)
        canvas.rounded(seal, theme.VERMILION, theme.INK, 4)
        canvas.text("親", seal, theme.Type(17, True, False), theme.ON_ACCENT, "centre")
    canvas.text(tally.name, heading)
    rest = rest.cut_bottom(29)[1]
    lines = (
        (_("Multiplier"), tally.multiplier, tally.multiplier != "×1"),
        (_("Yaku base"), str(tally.base), tally.base > 0),
    )
    score, least = words.score(tally.score), theme.Type(theme.SMALLEST_TEXT, scales=False)
    needed = max(canvas.text_width(label + figure, least) + theme.M for label, figure, _matters in lines)
    # A long score has first claim on the room; the labels can be done without.
    width = min(max(needed, rest.w * 0.62), rest.w - canvas.text_width(score, least) - theme.M)
    figures, total = Box.around(rest.centre, rest.w, min(rest.h, 60)).cut_right(width, 6)
    canvas.text(score, total, theme.DISPLAY, theme.INK, "centre")
    for (label, figure, matters), row in zip(lines, figures.inset(0, 4).rows(2), strict=True):
        number, name = row.cut_right(canvas.text_width(figure, least) * 1.15, 4)
        if canvas.text_width(label, least) <= name.w:
            canvas.text(label, name, theme.SMALL)
        canvas.text(figure, number, theme.BODY, theme.ACCENT if matters else theme.TEXT, "right")
    label, middle = words.kind_group(tally.kind), _stepper_box(box).inset(28, 0)
    told = _("Show {type}", type=label)
    canvas.text(
        told if canvas.text_width(told, least) <= middle.w else label, middle, theme.SMALL, align="centre"
    )


def draw_portrait(canvas: Canvas, box: Box, player: Player, name: str) -> None:
    """A CPU level or the teacher has a figure of the deck, a host its own face, and a person an initial."""
    if player.kind in HOSTS:
        draw_host(canvas, box, Portrait(player.kind))
        return
    box, crest = Box.around(box.centre, min(box.w, box.h), min(box.w, box.h)), _CRESTS.get(player.kind)
    canvas.halo(box.moved(0, 3), (0, 0, 0, 170), 8, box.w / 2)
    medallion(canvas, box, Card(crest) if crest else None)
    if not crest:
        # "Player 1" and "Player 2" would have the same one.
        initial = name[-1:] if not player.name and name[-1:].isdigit() else name[:1]
        canvas.text(initial, box.inset(6), theme.BANNER, theme.INK, "centre")


def draw_calls(canvas: Canvas, hand: Box, calls: int, far: bool) -> None:
    label = _("Koi-Koi") if calls == 1 else ngettext("{n} call", "{n} calls", calls)
    width = canvas.text_width(label, theme.Type(18, True, False)) + theme.L
    box = Box.around((hand.cx, hand.bottom - 14), width, 30) if far else Box(hand.x, hand.cy - 15, width, 30)
    canvas.halo(box.moved(0, 2), (0, 0, 0, 160), 6)
    canvas.rounded(box, theme.VERMILION, theme.INK, 3, line=2)
    canvas.outline(box.inset(4), theme.GOLD)
    canvas.text(label, box, theme.Type(18, True, False), theme.ON_ACCENT, "centre")
