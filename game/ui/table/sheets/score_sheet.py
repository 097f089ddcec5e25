"""The match month by month, as a folding screen: so far, or at its end."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ....engine.cards import Card
from ....engine.standing import Standing
from ....locale import _
from ...common.cards import medallion
from ...core import theme
from ...core.dialogs.fitted_sheet import control_height
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.layout import Column
from ...core.scene import Scene
from ...core.widgets.buttons import Action, button_row
from ...core.widgets.scroll import Scroll, bar_beside
from ...core.widgets.surfaces import sheet
from ...text import words
from ...text.round_words import account
from ..readouts import draw_portrait
from ..stage import Stage
from .score_art import INKS, ScoreArt

_WIDTH, _TALLEST = 1220, 704
_PLAYERS, _EMBLEM = 140, 156
PORTRAIT = _PLAYERS - 2 * theme.M
_LOWEST_PLANT, _TALLEST_PLANT, _WIDEST_LEAF = 90, 230, 386
_MOST_ACROSS = 6


class Leaf(NamedTuple):
    """A round. One that is still to come has only its number."""

    number: int
    side: int | None = None
    """Of its winner."""
    changes: tuple[tuple[str, int], ...] = ()
    account: str = ""


class ScoreSheet(Scene):
    is_sheet = True

    def __init__(self, stage: Stage, actions: Sequence[Action] = ()) -> None:
        super().__init__(stage.stack)
        self._stage, self._actions = stage, actions
        self._scroll, self._art = Scroll("rounds"), ScoreArt()

    @property
    def loading(self) -> bool:
        return self._art.loading

    def _changes(self, before: Sequence[int], after: Sequence[int]) -> tuple[tuple[str, int], ...]:
        """Names and points, a gain first."""
        names = self._stage.names
        changes = [
            (
                names.short_name(seat),
                after[seat] - before[seat],
            )
            for seat in self._stage.seats
        ]
        return tuple(sorted((each for each in changes if each[1]), key=lambda each: each[1] < 0))

    def _ledger(self) -> tuple[list[Leaf], list[str]]:
        """The rounds, and notes on whatever else made the totals or ended the match."""
        stage, board = self._stage, self._stage.board
        standing, leaves = Standing.opening(board.rules, 0), []
        others = {_("Starting score"): self._changes((0, 0), standing.scores)}
        for number, result in enumerate(board.rounds, 1):
            before, standing = standing, standing.after(result.winner, result.points)
            side = None if result.winner is None else stage.side(result.winner)
            changes = self._changes(before.scores, standing.scores)
            leaves.append(Leaf(number, side, changes, account(result, board.rules, stage.settings)))
        if board.result:
            others[_("Shutout penalty")] = self._changes(standing.scores, standing.final_scores)
        else:
            leaves += map(Leaf, range(len(leaves) + 1, max(board.rules.rounds, board.round) + 1))
        notes = [
            " · ".join([label, *(f"{name} {words.signed(points)}" for name, points in changes)])
            for label, changes in others.items()
            if changes
        ]
        return leaves, [note for note in (self._ending(), *notes) if note]

    def _ending(self) -> str:
        """Why the match ended as it did, where the scores alone do not say."""
        rules, result = self._stage.board.rules, self._stage.board.result
        if result and result.scores[0] == result.scores[1]:
            level = result.winner is None
            return (
                _("The scores are level.") if level else _("The scores are level, so the first dealer wins.")
            )
        if result and len(result.rounds) < rules.rounds:
            return (
                _("A player went bust.")
                if rules.bust and min(result.scores) <= 0
                else _("The target score was reached.")
            )
        return ""

    def draw(self, canvas: Canvas) -> None:
        (leaves, notes), result = self._ledger(), self._stage.board.result
        inner, said = _WIDTH - 2 * theme.XL, "\n".join(notes)
        across = math.ceil(len(leaves) / math.ceil(len(leaves) / _MOST_ACROSS))
        width = min(inner / across, _WIDEST_LEAF)
        rows = [leaves[start : start + across] for start in range(0, len(leaves), across)]
        captions = [max(_caption_height(canvas, width - 2 * theme.S, leaf) for leaf in row) for row in rows]
        foot = (control_height() + theme.S) * bool(self._actions)
        fixed = 108 + _PLAYERS + theme.M + foot + sum(captions) + theme.XS * len(rows)
        fixed += canvas.paragraph_height(said, inner) + theme.S if said else 0
        plant = min(max((_TALLEST - fixed) // len(rows), _LOWEST_PLANT), _TALLEST_PLANT)

        title = self._stage.names.verdict(result.winner) if result else _("Score sheet")
        room = sheet(canvas, _WIDTH, min(fixed + plant * len(rows), _TALLEST), title, self.back, bool(result))
        buttons, room = room.cut_bottom(foot)
        players, room = room.cut_top(_PLAYERS, theme.M)
        self._draw_players(canvas, players)
        with self._scroll.area(canvas, bar_beside(room)) as column:
            if said:
                column.paragraph(canvas, said, align="centre")
            for row, caption in zip(rows, captions, strict=True):
                box = column.take(plant + caption, theme.XS)
                places = Box.around(box.centre, width * len(row), box.h).columns(len(row))
                for leaf, place in zip(row, places, strict=True) if box.overlaps(room) else ():
                    picture, below = place.cut_top(plant)
                    self._draw_month(canvas, picture.inset(2, 0), room, leaf)
                    canvas.memo(_draw_caption, below.inset(theme.S, 0), leaf)
        if self._actions:
            canvas.memo(button_row, buttons.cut_bottom(control_height())[0], tuple(self._actions))

    def _draw_players(self, canvas: Canvas, box: Box) -> None:
        stage, result = self._stage, self._stage.board.result
        for side, (seat, half) in enumerate(zip(stage.seats, box.columns(2), strict=True)):
            with canvas.clipped(half):
                self._art.sky(canvas, half, side)
            portrait, name, total = _player_places(half, side)
            if stage.names.is_you(seat):
                canvas.memo(medallion, portrait, Card("1-1"))
            else:
                canvas.memo(draw_portrait, portrait, stage.names.players[seat], stage.names.name(seat))
            canvas.memo(Canvas.text, stage.names.name(seat), name, theme.LABEL, INKS[side], "centre")
            self._art.number(canvas, total, stage.board.scores[seat], INKS[side])
            if result and result.winner == seat:
                canvas.memo(_draw_seal, Box.around((portrait.right - 12, portrait.bottom - 16), 44, 44))
        canvas.memo(Canvas.outline, box, theme.INK, 2)
        lettering = f"month-{stage.month_of(stage.board.round)}"
        if result:
            lettering = (
                "tie" if result.winner is None else "loss" if stage.names.is_you(1 - result.winner) else "win"
            )
        self._art.emblem(canvas, Box.around(box.centre, _EMBLEM, _EMBLEM), lettering)

    def _draw_month(self, canvas: Canvas, box: Box, window: Box, leaf: Leaf) -> None:
        month = self._stage.month_of(leaf.number)
        now = leaf.number == self._stage.board.round and not leaf.account
        if box.overlaps(window):
            top, bottom = max(box.y, window.y), min(box.bottom, window.bottom)
            with canvas.clipped(box._replace(y=top, h=bottom - top)):
                self._art.sky(canvas, box, leaf.side)
                with canvas.faded(1 if now or leaf.account else 0.35):
                    self._art.plant(canvas, box, month)
        label = words.month(month) + f" ({leaf.number})" * (leaf.number != month)
        if self._stage.flow.port.setup.visited_host:
            label = _("Round {number}", number=leaf.number)
        canvas.memo(_draw_frame, box, label, now)


def _draw_frame(canvas: Canvas, box: Box, label: str, now: bool) -> None:
    canvas.outline(box, theme.ACCENT if now else theme.INK, 4 if now else 2)
    slip = Box(box.x, box.y, canvas.text_width(label, theme.SMALL) + theme.L, theme.SMALL.line + 2)
    canvas.rounded(slip, theme.ACCENT if now else theme.RAISED, theme.INK, 0, 1.5)
    canvas.text(label, slip, theme.SMALL, theme.ON_ACCENT if now else theme.TEXT, "centre")


@lru_cache(maxsize=2)
def _player_places(half: Box, side: int) -> tuple[Box, Box, Box]:
    """The portrait at the outer end, and the name over the total."""
    inside = half.inset(theme.L, theme.M)
    portrait, rest = (inside.cut_right if side else inside.cut_left)(PORTRAIT, theme.L)
    rest = (rest.cut_left if side else rest.cut_right)(_EMBLEM / 2 - theme.S)[1]
    return portrait, *rest.inset(0, -6).cut_top(theme.LABEL.line)


def _draw_seal(canvas: Canvas, box: Box) -> None:
    canvas.rounded(box, theme.VERMILION, theme.INK, 4, 2)
    canvas.outline(box.inset(4), theme.PAPER)
    canvas.text("勝", box, theme.Type(28, True, False), theme.ON_ACCENT, "centre")


def _caption(leaf: Leaf) -> Iterator[tuple[str, theme.Type, theme.Colour]]:
    for name, points in leaf.changes:
        style, colour = (
            (theme.LABEL, theme.TEXT if leaf.side else theme.ACCENT)
            if points > 0
            else (theme.SMALL, theme.MUTED)
        )
        yield f"{name} {words.signed(points)}", style, colour
    if leaf.account:
        yield leaf.account.replace(" · ", "\n"), theme.SMALL, theme.TEXT


def _caption_height(canvas: Canvas, width: float, leaf: Leaf) -> float:
    return theme.XS + sum(canvas.paragraph_height(text, width, style) for text, style, _ink in _caption(leaf))


def _draw_caption(canvas: Canvas, box: Box, leaf: Leaf) -> None:
    column = Column(box.moved(0, 2))
    for text, style, colour in _caption(leaf):
        column.paragraph(canvas, text, style, colour, 0, "centre")
