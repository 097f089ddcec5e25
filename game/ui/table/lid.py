"""The lacquer box over Koi-Koi! and Stop!. When the choice is due it slides to the middle and opens."""

from functools import partial
from typing import NamedTuple

from ...engine import View
from ...engine.view import KOIKOI, STOP
from ...locale import N_, _, language
from ...play.flow import Choosing
from ...play.outlook import best_capture
from ..core import theme
from ..core.controls import Control, Look
from ..core.draw.canvas import Canvas
from ..core.geometry import Box
from ..core.tween import ease, mix
from ..core.widgets.buttons import button_face
from ..text import words
from .layout import around_choice
from .places import Pose
from .sprites import draw_way_ahead
from .stage import Stage

_ASPECT, _ENDS = 260 / 88, 18
_PAUSE = 0.06
"""Seconds before it sets out, in which its pictures are made."""
_STEPS = 6
_ARRIVAL = 0.5
"""The part of the movement in which it travels; in the rest it opens."""


class Choice(NamedTuple):
    yaku: tuple[tuple[str, int], ...]
    """Each with its name and points, best first."""
    pays: str
    after_stop: str
    danger: str
    threatened: bool


def choice_of(stage: Stage, view: View) -> Choice:
    """What the player should know, from their view alone."""
    other, yaku, after = 1 - view.seat, view.yaku(view.seat), view.standing_after_stop()
    scores = after.final_scores if after.finished else after.scores
    own, theirs = scores[view.seat], scores[other]
    if after.finished:
        outcomes = {
            view.seat: N_("Wins the match, {own} to {theirs}."),
            other: N_("Loses the match, {own} to {theirs}."),
        }
        said = (
            N_("Ends the match in a tie, {own} to {theirs}.")
            if after.leader is None
            else outcomes[after.leader]
        )
    else:
        behind = (
            N_("You would trail, {own} to {theirs}.")
            if own < theirs
            else N_("It would be level, {own} to {theirs}.")
        )
        said = N_("You would lead, {own} to {theirs}.") if own > theirs else behind
    if threat := best_capture(stage.board, other):
        held = threat in view.yaku(other)
        text = (
            N_("One capture could add to their {yaku}.")
            if held
            else N_("One capture could give them {yaku}.")
        )
        danger = _(text, yaku=words.yaku(threat, stage.settings))
    elif view.opponent_hand_size:
        danger = _("They need two or more captures to score.")
    else:
        danger = _("They have no card left to play.")
    payout = view.payout(view.seat)
    base = f"({payout.base} + {payout.bonus})" if payout.bonus else payout.base
    pays = f"{base} × {payout.multiplier} = " * (payout.multiplier > 1) + words.points(payout.points)
    counted = sorted(yaku, key=lambda key: -yaku[key])[: None if view.rules.yaku_stack == "all" else 1]
    named = tuple((words.held_yaku(key, yaku, view.rules, stage.settings), yaku[key]) for key in counted)
    after_stop = _(said, own=words.score(own), theirs=words.score(theirs))
    return Choice(named, pays, after_stop, danger, bool(threat))


class Lid:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._opening = self._due_for = 0.0
        self._open: tuple[Box, Choice] | None = None
        self._words: tuple[object, Choice] | None = None
        self._drawn_for: object = None

    def update(self, seconds: float) -> None:
        stage, state = self._stage, self._stage.flow.state
        due = isinstance(state, Choosing) and stage.board.deciding
        self._due_for = self._due_for + stage.paced(seconds) if due else 0
        opens = self._due_for > _PAUSE
        stage.lid_open = opens or self._opening > _ARRIVAL
        stage.follow_layout()
        if isinstance(state, Choosing) and stage.zones.choice:
            self._open = stage.zones.choice, self._worded(state)
        step = 1 if stage.settings.reduced_motion else stage.paced(seconds) / 0.6
        self._opening = min(max(self._opening + (step if opens else -2 * step), 0), 1)

    def _worded(self, state: Choosing) -> Choice:
        key = state, language(), self._stage.settings.romanised_yaku
        if not self._words or self._words[0] != key:
            self._words = key, choice_of(self._stage, state.view)
        return self._words[1]

    def draw_ahead(self, canvas: Canvas) -> None:
        stage, state = self._stage, self._stage.flow.state
        if (
            self._due_for
            and not stage.lid_open
            and isinstance(state, Choosing)
            and state is not self._drawn_for
        ):
            self._drawn_for = state
            zones = around_choice(stage.zones, frozenset(stage.board.field.values()))
            assert zones.choice
            for card, place in stage.board.field.items():
                draw_way_ahead(canvas, card, stage.resting(card), Pose.filling(zones.field[place]))
            with canvas.discarded():
                canvas.card(None, zones.stock)
                for opening in (*(_ARRIVAL * step / _STEPS for step in range(_STEPS + 1)), 1):
                    self._draw_moving(canvas, zones.choice, self._worded(state), opening)

    def draw(self, canvas: Canvas) -> None:
        if self._open and self._opening:
            self._draw_moving(canvas, *self._open, self._opening)
        else:
            canvas.memo(
                _draw_closed if self._stage.board.round_result else _draw_labelled, self._stage.zones.lid
            )

    def _draw_moving(self, canvas: Canvas, box: Box, choice: Choice, opening: float) -> None:
        rest = self._stage.zones.lid
        closed = Box.around(box.centre, min(box.h * _ASPECT, box.w), box.h)
        if opening < _ARRIVAL:
            # In steps, so that the journey needs few pictures.
            size = ease(round(opening / _ARRIVAL * _STEPS) / _STEPS)
            way = ease(opening / _ARRIVAL)
            centre = mix(rest.cx, box.cx, way), mix(rest.cy, box.cy, way)
            _draw_closed(canvas, Box.around(centre, mix(rest.w, closed.w, size), mix(rest.h, closed.h, size)))
            return
        opened = ease((opening - _ARRIVAL) / (1 - _ARRIVAL))
        outer = Box.around(box.centre, mix(closed.w, box.w, opened), box.h)
        inner = Box.around(box.centre, (box.w - 2 * _ENDS) * opened, box.h)
        canvas.halo(outer.moved(0, 4), (0, 0, 0, 190), 12, hidden=5)
        with canvas.trimmed(inner):
            canvas.memo(_draw_inside, box, choice)
            self._draw_buttons(canvas, box, choice)
        for door, away in zip(outer.columns(2, inner.w), (-1, 1), strict=True):
            with canvas.clipped(door):
                canvas.ornament(closed._replace(x=outer.x if away < 0 else outer.right - closed.w), "lid")
            canvas.outline(door, theme.INK, 2)

    def _draw_buttons(self, canvas: Canvas, box: Box, choice: Choice) -> None:
        flow = self._stage.flow
        buttons = (
            (KOIKOI, _("Koi-Koi!"), _("Risk it for more"), theme.VERMILION, theme.ON_ACCENT),
            (STOP, _("Stop!"), choice.pays, theme.GOLD, theme.INK),
        )
        for (move, label, note, fill, ink), column in zip(buttons, _columns(box)[1:], strict=True):
            place = _split(column)[0]
            control = Control(move, place, partial(flow.choose, move), default=move == STOP, silent=True)
            look = None if move not in flow.allowed and self._due_for else Look()
            if move in flow.allowed and self._opening == 1:
                look = canvas.control(control)
            canvas.memo(_draw_button, place, look, label, note, fill, ink if look else theme.FAINT)


def _draw_button(
    canvas: Canvas, box: Box, look: Look | None, label: str, note: str, fill: theme.Colour, ink: theme.Colour
) -> None:
    above, below = button_face(canvas, box, look, fill).inset(6, theme.XS).cut_top(box.h * 0.56)
    canvas.text(label, above, theme.FIGURE if box.h > 70 else theme.BUTTON, ink, "centre")
    canvas.text(note, below, theme.BODY, ink, "centre")


def _columns(box: Box) -> list[Box]:
    """For the yaku, the call and the stop."""
    listed, choices = box.inset(_ENDS + theme.M, 12).cut_left(box.w * 0.36, theme.XL)
    return [listed, *choices.columns(2, theme.M)]


def button_box(box: Box, move: str) -> Box:
    """Of the call or the stop, in a lid that is open there."""
    return _split(_columns(box)[1 + (move == STOP)])[0]


def _split(column: Box) -> tuple[Box, Box]:
    """A button's place, and the room for what it means."""
    return column.cut_top(min(column.h * 0.6, column.h - 52, 88), theme.XS)


def _draw_closed(canvas: Canvas, box: Box) -> None:
    canvas.halo(box.moved(0, 4), (0, 0, 0, 190), 8, hidden=5)
    canvas.ornament(box, "lid")
    canvas.outline(box, theme.INK, 2)
    canvas.outline(box.inset(2), theme.GOLD)


def _draw_labelled(canvas: Canvas, box: Box) -> None:
    """It says what it waits for, in gold on the lacquer. On a plate of its own that looks like a button."""
    _draw_closed(canvas, box)
    foot = box.inset(3).cut_bottom(40)[0]
    canvas.gradient(foot, *(theme.faded(theme.INK, alpha) for alpha in (0, 215, 240)), across=False)
    style = theme.Type(16, True, False)
    canvas.text(_("Opens when you score"), foot.cut_bottom(24)[0], style, theme.GOLD, "centre")


def _draw_inside(canvas: Canvas, box: Box, choice: Choice) -> None:
    canvas.material(box, "paper")
    canvas.outline(box, theme.LACQUER, 6)
    canvas.outline(box, theme.INK, 2)
    listed, call, stop = _columns(box)
    canvas.middle_paragraph(
        choice.danger, _split(call)[1], theme.BODY, theme.BAD if choice.threatened else theme.TEXT, "centre"
    )
    canvas.middle_paragraph(choice.after_stop, _split(stop)[1], theme.BODY, theme.TEXT, "centre")
    canvas.fill(Box(listed.right + theme.XL / 2, listed.y, 1, listed.h), theme.HAIRLINE)
    lines, most = list(choice.yaku), max(int(listed.h // 21), 2)
    if len(lines) > most:
        others = lines[most - 1 :]
        lines[most - 1 :] = [(_("{more} more", more=len(others)), sum(points for _name, points in others))]
    style = theme.HEADING if len(lines) * 40 < listed.h else theme.BODY
    rows = Box.around(listed.centre, listed.w, min(listed.h, len(lines) * 44)).rows(len(lines))
    for (name, points), row in zip(lines, rows, strict=True):
        figure, label = row.cut_right(canvas.text_width(str(points), style) + 1, theme.S)
        canvas.text(name, label, style)
        canvas.text(str(points), figure, style, theme.ACCENT, "right")
