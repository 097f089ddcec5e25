"""What the card under the pointer or the focus is, and what discarding it would risk."""

from collections.abc import Container, Iterator
from typing import NamedTuple

import pygame

from .....cpu.goals import in_play
from .....cpu.progress import Threat
from .....engine import Card
from .....engine.cards import SAKE_CUP, of_month
from .....engine.events import Dealt
from .....engine.yaku import YAKU, Family
from .....locale import N_, _
from .....play.tracker import discard_threat
from ....common.cards import card_row
from ....core import theme
from ....core.controls import Look
from ....core.draw.canvas import Canvas
from ....core.geometry import FRAME, Box, Point
from ....core.layout import Column
from ....core.widgets.buttons import focus_ring
from ....core.widgets.surfaces import panel
from ....text import rule_words, words
from ...stage_view import StageView
from ...tags import draw_threat

DWELL = 0.4
"""Seconds on a card before its tip opens, so that a passing pointer opens none."""

_WIDTH, _MATE = 264, 62
_GAINS = (
    (N_("Taking it gives you {yaku}."), N_("Taking it adds to your {yaku}.")),
    (N_("It could give them {yaku}."), N_("It could add to their {yaku}.")),
)


class _Paragraph(NamedTuple):
    text: str
    colour: theme.Colour = theme.TEXT
    gap: float = theme.S
    style: theme.Type = theme.SMALL


class _Tip(NamedTuple):
    paragraphs: tuple[_Paragraph, ...]
    mates: tuple[tuple[Card, str], ...]
    """The other cards of the month, each with its `whereabouts`."""
    edge: theme.Colour


class Tips:
    """A slip of paper beside the field. Call `update` and `draw` always."""

    def __init__(self, view: StageView) -> None:
        self.card: Card | None = None
        """The one whose tip is open."""
        self.warning: tuple[Card, Threat] | None = None
        self.box: Box | None = None
        """Where the slip was last drawn."""
        self.passed_over: Container[str] = ()
        """Cards for which pointing does something else. The keyboard still steps through them."""
        self._view, self._stage = view, view.stage
        self._dwelt = 0.0
        self._ignored_pointer: Point | None = None
        self._focus_given = False
        self._ignored_focus: str | None = None
        self._discard: Card | None = None
        self._stepped: tuple[Card, object] | None = None
        self._coming: Card | None = None
        self._drawn_ahead: Card | None = None

    def ignore_pointer(self) -> None:
        """A pointer left where it made a move asks about nothing."""
        self._ignored_pointer = self._stage.stack.controls.pointer

    def ignore_focus(self) -> None:
        """Nor does the focus, where the game is about to put it: only once the player has moved it."""
        self._focus_given, self._ignored_focus = True, None

    def _focus_is_ignored(self) -> bool:
        focus = self._stage.stack.controls.focus
        self._ignored_focus = self._ignored_focus or focus
        self._focus_given &= focus == self._ignored_focus
        return self._focus_given

    def step(self, by: int) -> None:
        """For the keyboard: on to the next face-up card, through the field, the captures and the hands."""
        stage, board = self._stage, self._stage.board
        cards = sorted(board.field, key=lambda card: stage.resting(card)[1::-1])
        cards += [card for seat in stage.seats for card in sorted(board.captured[seat], key=stage.resting)]
        cards += [key for seat in stage.seats for key in stage.hand(seat) if isinstance(key, Card)]
        if cards:
            index = cards.index(self.card) + by if self.card in cards else min(by, 0)
            self._stepped, self._dwelt = (cards[index % len(cards)], self._pointing), DWELL

    @property
    def _pointing(self) -> object:
        controls = self._stage.stack.controls
        return controls.pointer, controls.focus, self._stage.position

    def _pointed_at(self) -> Card | None:
        stage, controls = self._stage, self._stage.stack.controls
        if isinstance(stage.acted, Dealt):
            return None
        if self._stepped and self._stepped[1] == self._pointing:
            return self._stepped[0]
        self._stepped = None
        if self._focus_is_ignored() if controls.by_keyboard else controls.pointer == self._ignored_pointer:
            return None
        zone, _colon, name = (controls.target or "").partition(":")
        if zone in ("hand", "field"):
            return Card(name)
        covered = zone in ("seen", "hurry")
        card = None if controls.by_keyboard or covered else stage.card_at(controls.pointer)
        return None if card in self.passed_over else card

    def update(self, seconds: float, discard: Card | None = None) -> None:
        """`discard`: the near seat's hand card that is about to be played, if any."""
        stage, settings = self._stage, self._stage.settings
        card = self._pointed_at() if settings.card_tips and not stage.stack.controls.dragged else None
        # It runs down as it ran up, so the gap between two cards does not start the wait again.
        self._dwelt = min(max(self._dwelt + (seconds if card else -seconds), 0), 2 * DWELL)
        self._coming, card = (None, card) if self._dwelt >= DWELL else (card, None)
        discard = discard if settings.discard_warnings else None
        if (card, discard) != (self.card, self._discard):
            threat = discard_threat(stage.board, stage.seats[0], discard) if discard else None
            self.card, self._discard = card, discard
            self.warning = (discard, threat) if discard and threat else None

    def draw(self, canvas: Canvas) -> None:
        stage, self.box = self._stage, None
        if not canvas.controls.live:
            return
        if self.card or self.warning:
            self.box = self._draw_slip(canvas, self.card)
        if self._stepped and (sprite := stage.sprites.all.get(self._stepped[0])):
            focus_ring(canvas, sprite.pose.box, Look(focused=True), theme.XS)
        if self.warning and self._is_urgent and (sprite := stage.sprites.all.get(self.warning[0])):
            draw_threat(canvas, sprite.pose.box, own=False, theirs=True)

    def draw_ahead(self, canvas: Canvas) -> None:
        """While the pointer rests on a card whose tip has yet to open."""
        if self._coming and self._coming is not self._drawn_ahead:
            with canvas.discarded():
                self._draw_slip(canvas, self._coming)
        self._drawn_ahead = self._coming

    def _draw_slip(self, canvas: Canvas, card: Card | None) -> Box:
        others = (mate for mate in of_month(card.month) if mate is not card) if card else ()
        mates = tuple((mate, self.whereabouts(mate)) for mate in others)
        tip = _Tip(tuple(self._paragraphs(card)), mates, theme.BAD if self._is_urgent else theme.HAIRLINE)
        width = _WIDTH + 6 * (theme.SMALL.size - theme.SMALL.base)
        box = self._place(width, _height(canvas, tip, width - 2 * theme.M))
        canvas.memo(_draw_tip, box, tip)
        return box

    @property
    def _is_urgent(self) -> bool:
        """A risk that needs a second capture seldom comes true."""
        return self.warning is not None and not self.warning[1].second

    def _place(self, width: float, height: float) -> Box:
        """Never on the cards that it is about, and else over as little as can be."""
        stage, zones = self._stage, self._stage.zones
        about = [card for card in (self.card, self.warning and self.warning[0]) if card]
        mates = {mate for card in about for mate in of_month(card.month)}
        # A back tells nothing, and a card that can be played or taken matters most.
        needed = {*stage.board.field, *stage.board.hands[stage.seats[0]]}
        weights = [
            (sprite.target.box, 0.2 + sprite.target.face + 3 * (key in needed) + 20 * (key in mates))
            for key, sprite in stage.sprites.all.items()
        ]
        weights += [(sprite.target.box, 1000) for card in about if (sprite := stage.sprites.all.get(card))]
        weights += [(box, 2) for box in (*zones.readouts, zones.display.inset(0, theme.XL))]
        weights += [(zones.side_panel, 7)] * stage.panel_open + ([(zones.choice, 50)] if zones.choice else [])
        weights += [(zones.side_panel._replace(y=zones.middle.y, h=zones.middle.h), 1)]
        room = FRAME.inset(theme.S)
        across = FRAME.right, zones.middle.right - width / 2, zones.middle.x + width / 2, 0
        places = [
            Box.around((x, y), width, height).within(room)
            for y in (zones.middle.cy, FRAME.bottom, 0)
            for x in across
        ]
        boxes = [pygame.Rect(box) for box, _weight in weights]
        return min(
            places, key=lambda place: sum(weights[i][1] for i in pygame.Rect(place).collidelistall(boxes))
        )

    def _paragraphs(self, card: Card | None) -> Iterator[_Paragraph]:
        settings = self._stage.settings
        if self.warning:
            yaku = words.yaku(self.warning[1].key, settings)
            urgent = _("Careful: this discard could give away {yaku}.", yaku=yaku)
            slight = _("With a second capture in the same turn, it could give away {yaku}.", yaku=yaku)
            yield _Paragraph(urgent, theme.BAD) if self._is_urgent else _Paragraph(slight, theme.MUTED)
        if not card:
            return
        yield _Paragraph(words.card(card), theme.ACCENT, 0, theme.LABEL)
        cup = self._stage.board.rules.sake_cup
        kind = rule_words.value("sake_cup", cup) if card is SAKE_CUP else words.kind(card.kind)
        yield _Paragraph(f"{words.month(card.month)} · {words.plant(card.month)} · {kind}", gap=theme.XS)
        for side, key in enumerate(self._view.threats.get(card, ())):
            if key:
                text = _GAINS[side][key in self._stage.board.yaku(self._stage.seats[side])]
                colour = theme.BAD if side else theme.GOOD
                yield _Paragraph(_(text, yaku=words.yaku(key, settings)), colour, theme.XS)
        yield _Paragraph(_("Counts towards: {yaku}", yaku=" · ".join(self.served(card))), theme.MUTED)

    def served(self, card: Card) -> list[str]:
        """The names of the yaku in force that it counts towards."""
        scorer, settings = self._stage.board.scorer, self._stage.settings
        keys = [key for key in in_play(scorer) if card in scorer.cards(key)]
        ladder = [key for key in keys if YAKU[key].family is Family.BRIGHTS]
        if len(ladder) < 4:
            return [words.yaku(key, settings) for key in keys]
        return [_("every yaku of brights"), *(words.yaku(key, settings) for key in keys if key not in ladder)]

    def whereabouts(self, card: Card) -> str:
        """Empty if it may be in the stock or a hidden hand."""
        stage, board = self._stage, self._stage.board
        if card in board.field or card is board.pending:
            return _("On the field") if card in board.field else _("In play")
        for side, seat in enumerate(stage.seats):
            if card in board.hands[seat]:
                return _((N_("Your hand"), N_("Their hand"))[side])
            if card in board.captured[seat]:
                return _((N_("You took"), N_("They took"))[side])
        return ""


def _mates_height(canvas: Canvas, tip: _Tip, width: float) -> float:
    labels = (where or _("Unseen") for _mate, where in tip.mates)
    return _MATE + 2 + max(canvas.paragraph_height(label, width / 3 - 2, theme.SMALL) for label in labels)


def _height(canvas: Canvas, tip: _Tip, width: float) -> float:
    text = sum(canvas.paragraph_height(each.text, width, each.style) + each.gap for each in tip.paragraphs)
    return 2 * theme.M + text + (1 + theme.S + _mates_height(canvas, tip, width) if tip.mates else 0)


def _draw_tip(canvas: Canvas, box: Box, tip: _Tip) -> None:
    panel(canvas, box, tip.edge)
    column = Column(box.inset(theme.M))
    for text, colour, gap, style in tip.paragraphs:
        column.paragraph(canvas, text, style, colour, gap)
    if not tip.mates:
        return
    canvas.fill(column.take(1, theme.S), theme.HAIRLINE)
    places = column.take(_mates_height(canvas, tip, column.w)).columns(3, 2)
    for (mate, where), place in zip(tip.mates, places, strict=True):
        picture, below = place.cut_top(_MATE, 2)
        card_row(canvas, picture, [mate], centred=True)
        canvas.paragraph(
            where or _("Unseen"), below, theme.SMALL, theme.TEXT if where else theme.MUTED, "centre"
        )
