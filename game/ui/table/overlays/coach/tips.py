"""What the card under the pointer or the focus is, and what discarding it would risk."""

from .....cpu.goals import in_play
from .....cpu.progress import Threat
from .....engine import Card, Kind
from .....engine.cards import of_month
from .....engine.events import Dealt
from .....engine.yaku import YAKU, Family
from .....locale import N_, _
from .....play.tracker import discard_threat
from ....assets.kind_icons import KIND_ICONS
from ....common.cards import card_row
from ....core import theme
from ....core.controls import Look
from ....core.draw.canvas import Canvas
from ....core.geometry import CARD_ASPECT, Box, Point
from ....core.widgets.buttons import focus_ring
from ....core.widgets.scroll import Column
from ....text import words
from ...stage import Stage

DWELL = 0.4
"""Seconds on a card before its tip opens, so that a passing pointer leaves the panel alone."""

_PORTRAIT, _MATE, _LINE, _FADE = 66, 50, 18, 28
_ALARM: theme.Colour = (64, 22, 18)


class Tips:
    """They lie over the foot of the side panel, where they hide no card. Call `update` and `draw` always."""

    def __init__(self, stage: Stage) -> None:
        self.card: Card | None = None
        """The one whose tip is open."""
        self.warning: tuple[Card, Threat] | None = None
        self._stage = stage
        self._dwelt = 0.0
        self._ignored_pointer: Point | None = None
        self._focus_given = False
        self._ignored_focus: str | None = None
        self._discard: Card | None = None
        self._stepped: tuple[Card, object] | None = None

    def ignore_pointer(self) -> None:
        """A pointer left where it made a move asks about nothing, and should not hide the tracker."""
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
        covered = stage.effects and stage.acting and stage.zones.middle.holds(controls.pointer)
        return None if controls.by_keyboard or covered else stage.card_at(controls.pointer)

    def update(self, seconds: float, discard: Card | None = None) -> None:
        """`discard`: the near seat's hand card that is about to be played, if any."""
        stage, settings = self._stage, self._stage.settings
        card = self._pointed_at() if settings.card_tips and not stage.stack.controls.dragged else None
        # It runs down as it ran up, so the gap between two cards does not start the wait again.
        self._dwelt = min(max(self._dwelt + (seconds if card else -seconds), 0), 2 * DWELL)
        card = card if self._dwelt >= DWELL else None
        discard = discard if settings.discard_warnings else None
        if (card, discard) != (self.card, self._discard):
            threat = discard_threat(stage.board, stage.seats[0], discard) if discard else None
            self.card, self._discard = card, discard
            self.warning = (discard, threat) if discard and threat else None
            stage.stack.redraw()

    def draw(self, canvas: Canvas, room: Box) -> None:
        """Upwards from the foot of `room`, such as a side panel's."""
        stage = self._stage
        if not canvas.controls.live:
            return
        state = (stage, stage.position, self.card, self.warning, room)
        canvas.reuse("tips", state, lambda canvas: self._draw(canvas, room.inset(-theme.XS, -2)))
        if self._stepped and (sprite := stage.sprites.all.get(self._stepped[0])):
            focus_ring(canvas, sprite.pose.box, Look(focused=True), theme.XS)
        if self.warning and (sprite := stage.sprites.all.get(self.warning[0])):
            mark = Box.around((sprite.pose.box.x + theme.S, sprite.pose.box.y + theme.S), 26, 26)
            canvas.rounded(mark, theme.VERMILION, theme.TEXT, 13, line=2)
            canvas.text("!", mark, theme.BODY, theme.TEXT, "centre")

    def _draw(self, canvas: Canvas, room: Box) -> None:
        if self.warning:
            room = self._draw_warning(canvas, room, *self.warning)
        if self.card:
            self._draw_tip(canvas, room, self.card)

    def _draw_warning(self, canvas: Canvas, room: Box, card: Card, threat: Threat) -> Box:
        yaku = words.yaku(threat.key, self._stage.settings)
        text, fan = _("Careful: this discard could give away {yaku}.", yaku=yaku), 2 * _MATE * CARD_ASPECT + 2
        height = canvas.paragraph_height(text, room.w - fan - 3 * theme.S, theme.SMALL)
        box, rest = room.cut_bottom(max(height, _MATE) + 2 * theme.S, theme.XS)
        cards, place = _backing(canvas, box, _ALARM, theme.BAD).cut_left(fan, theme.S)
        card_row(canvas, Box.around(cards.centre, fan, _MATE), (card, threat.partner), (threat.partner,))
        canvas.paragraph(text, Box.around(place.centre, place.w, height), theme.SMALL)
        return rest

    def _draw_tip(self, canvas: Canvas, room: Box, card: Card) -> None:
        serves = _("Counts towards: {yaku}", yaku=" · ".join(self.served(card)))
        height = canvas.paragraph_height(serves, room.w - 2 * theme.S, theme.CAPTION)
        box = room.cut_bottom(_PORTRAIT + height + _MATE + _LINE + 5 * theme.S)[0]
        column = Column(_backing(canvas, box, theme.SHEET, theme.faded(theme.ACCENT, 190)))
        portrait, facts = column.take(_PORTRAIT, theme.S).cut_left(_PORTRAIT * CARD_ASPECT, theme.S)
        canvas.card(card, portrait)
        name, month, kind = facts.rows(3)
        canvas.text(words.card(card), name, theme.BODY, theme.ACCENT)
        canvas.text(f"{words.month(card.month)} · {words.plant(card.month)}", month, theme.CAPTION)
        symbol, kind = kind.cut_left(14, theme.XS)
        canvas.icon(KIND_ICONS[card.kind], symbol.centre, 14, theme.ACCENT)
        also_chaff = card.kind is not Kind.CHAFF and card in self._stage.board.scorer.cards("chaff")
        canvas.text(_("Animal and chaff") if also_chaff else words.kind(card.kind), kind, theme.CAPTION)
        column.paragraph(canvas, serves, theme.CAPTION, theme.MUTED)
        canvas.fill(column.take(1, theme.S - 1), theme.HAIRLINE)
        mates = [mate for mate in of_month(card.month) if mate is not card]
        for mate, place in zip(mates, column.take(_MATE + _LINE + 2).columns(3, 2), strict=True):
            picture, label = place.cut_top(_MATE, 2)
            where = self.whereabouts(mate)
            card_row(canvas, picture, [mate], () if where else [mate], centred=True)
            canvas.text(where or _("Unseen"), label, theme.CAPTION, theme.MUTED, "centre")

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


def _backing(canvas: Canvas, box: Box, fill: theme.Colour, edge: theme.Colour) -> Box:
    """The page beneath fades out towards it, so that no half of a row peeps over its edge."""
    ground, above = theme.faded(theme.INK, 255), Box(box.x, box.y - _FADE, box.w, _FADE + theme.S)
    canvas.gradient(above, theme.faded(ground, 0), ground, ground, across=False)
    canvas.rounded(box, fill, edge, sheen=True)
    return box.inset(theme.S)
