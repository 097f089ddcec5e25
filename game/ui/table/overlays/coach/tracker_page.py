"""The yaku tracker: the far seat's above the near seat's, as on the table."""

from functools import partial

from .....cpu.progress import Progress, Status, progress
from .....engine.cards import Cards
from .....engine.yaku import YAKU, Family
from .....locale import _, pgettext
from .....play.tracker import reach_of
from ....assets.kind_icons import KIND_ICONS
from ....common.cards import card_row
from ....core import theme
from ....core.controls import Control
from ....core.draw import icons
from ....core.draw.canvas import Canvas
from ....core.geometry import CARD_ASPECT, Box
from ....core.widgets.buttons import focus_ring
from ....core.widgets.scroll import Scroll
from ....text import words
from ...stage import Stage

_HEADING, _ROW, _FOOT = 24, 42, 22
_CARD, _WIDEST_FAN = 38, 84
_TICK = 14
_PIP = 11


class TrackerPage:
    def __init__(self, stage: Stage) -> None:
        self.opened: int | None = None
        """The seat whose whole list fills the page."""
        self._stage = stage
        self._scroll = Scroll("tracker", stage.stack.refresh)
        self._position: object = None
        self._progress: list[list[Progress]] = []

    def of(self, seat: int) -> list[Progress]:
        """Every yaku in force: those made, then the nearest, and the dead last."""
        board = self._stage.board
        # A card in the air changes nothing here until it lands or waits for a pick, so the rows keep still.
        landed = len(board.field), *map(len, board.captured)
        position = (board, board.round, landed, board.choices, board.round_result)
        if position != self._position:
            self._position, reach = position, reach_of(board)
            self._progress = [sorted(progress(reach, each), key=self._rank) for each in (0, 1)]
        return self._progress[seat]

    def _rank(self, yaku: Progress) -> tuple[float, ...]:
        # A long count, such as the chaff, goes by its share; two cards of three beat six of ten.
        share = yaku.have / yaku.needed if yaku.status is Status.POSSIBLE else 0
        slow = YAKU[yaku.key].family is Family.COUNT
        return yaku.status, -share * (0.7 if slow else 1), yaku.needed if not share else 0

    def draw(self, canvas: Canvas, box: Box) -> None:
        if self.opened is not None:
            self._draw_whole_list(canvas, box, self.opened)
            return
        for seat, half in zip(self._stage.seats[::-1], box.rows(2, theme.XS), strict=True):
            self._draw_summary(canvas, half, seat)

    def _draw_summary(self, canvas: Canvas, box: Box, seat: int) -> None:
        heading, rest = box.cut_top(_HEADING)
        foot, rest = rest.cut_bottom(_FOOT)
        self._draw_heading(canvas, heading, seat)
        yakus, places = self.of(seat), rest.rows(max(int(rest.h // _ROW), 1))
        # The steps of the brights share their cards, so the distant ones have no row here.
        ladder = [yaku for yaku in yakus if YAKU[yaku.key].family is Family.BRIGHTS]
        distant = [yaku for yaku in ladder[1:] if yaku.status > Status.ONE_AWAY]
        live = [yaku for yaku in yakus if yaku not in distant and yaku.status < Status.DEAD]
        urgent = sorted(live, key=lambda yaku: yaku.status is not Status.ONE_AWAY)[: len(places)]
        shown = [yaku for yaku in live if yaku in urgent]
        for yaku, place in zip(shown, places, strict=False):
            holders = [self._stage.board.yaku_cards(each, yaku.key) for each in (0, 1)]
            row = partial(self._draw_row, box=place, seat=seat, yaku=yaku)
            canvas.reuse(("tracker", place), (self, yaku, holders, self._state(seat, yaku)), row)
        if not shown:
            canvas.text(_("No yaku is within reach."), rest, theme.SMALL, theme.FAINT, "centre")
        dead = sum(yaku.status is Status.DEAD for yaku in yakus)
        more = len(yakus) - len(shown) - dead
        label = _("{more} more · {dead} out of reach", more=more, dead=dead)
        if not more or not dead:
            label = _("{more} more", more=more) if more else _("{dead} out of reach", dead=dead)
        self._draw_link(canvas, foot, seat, label)

    def _draw_whole_list(self, canvas: Canvas, box: Box, seat: int) -> None:
        heading, rest = box.cut_top(_HEADING)
        foot, rest = rest.cut_bottom(_FOOT, theme.XS)
        self._draw_heading(canvas, heading, seat)
        self._draw_link(canvas, foot, seat, _("Back to both sides"))
        with self._scroll.area(canvas, rest._replace(w=rest.w + theme.S)) as column:
            for yaku in self.of(seat):
                self._draw_row(canvas, column.take(_ROW), seat, yaku)

    def _draw_heading(self, canvas: Canvas, box: Box, seat: int) -> None:
        name, box = self._stage.names.name(seat), box.inset(theme.XS, 0)
        label, rule = box.cut_left(min(canvas.text_width(name, theme.CAPTION), box.w - theme.L), theme.S)
        canvas.text(name, label, theme.CAPTION, theme.ACCENT)
        canvas.gradient(Box.around(rule.centre, rule.w, 1), theme.HAIRLINE, theme.faded(theme.ACCENT, 0))

    def _draw_link(self, canvas: Canvas, box: Box, seat: int, label: str) -> None:
        look = canvas.control(Control(f"tracker{seat}", box, partial(self._toggle, seat)))
        colour = theme.ACCENT if look.hovered else theme.MUTED
        arrow, text = box.inset(theme.XS, 0).cut_right(10, theme.XS)
        canvas.text(label, text, theme.CAPTION, colour, "right")
        canvas.icon(icons.RIGHT if self.opened is None else icons.LEFT, arrow.centre, 10, colour)
        focus_ring(canvas, box.inset(2), look)

    def _toggle(self, seat: int) -> None:
        self.opened, self._scroll.offset = seat if self.opened is None else None, 0

    def _draw_row(self, canvas: Canvas, box: Box, seat: int, yaku: Progress) -> None:
        stage, box = self._stage, box.inset(0, 1)
        accent = theme.BAD if stage.side(seat) else theme.GOOD
        colour = {Status.MADE: theme.ACCENT, Status.ONE_AWAY: accent}.get(yaku.status, theme.MUTED)
        if yaku.status <= Status.ONE_AWAY:
            canvas.rounded(box, theme.faded(colour, 26), radius=6)
        room = box.inset(theme.XS, (box.h - _CARD) / 2)
        with canvas.faded(0.5 if yaku.status is Status.DEAD else 1):
            counted = YAKU[yaku.key].family is Family.COUNT and not yaku.wanted
            width = (self._draw_pips if counted else self._draw_cards)(canvas, room, seat, yaku, colour)
            name, state = room.cut_right(width, theme.XS)[1].rows(2)
            canvas.text(words.yaku(yaku.key, stage.settings), name, theme.SMALL)
            canvas.text(self._state(seat, yaku), state, theme.CAPTION, colour)

    def _state(self, seat: int, yaku: Progress) -> str:
        match yaku.status:
            case Status.MADE:
                return _("Made · {points}", points=words.points(self._stage.board.yaku(seat)[yaku.key]))
            case Status.ONE_AWAY:
                return _("One card away")
            case Status.DEAD:
                return _("Out of reach")
        if not yaku.have and YAKU[yaku.key].family is not Family.COUNT:
            return _("Worth {points}", points=words.points(self._stage.board.scorer.points[yaku.key]))
        if yaku.have >= yaku.needed:
            return _("Needs another yaku")
        return pgettext("cards towards a yaku", "{have} of {needed}", have=yaku.have, needed=yaku.needed)

    def _pictured(self, seat: int, yaku: Progress) -> Cards:
        board = self._stage.board
        cards, held = board.scorer.cards(yaku.key), board.yaku_cards(seat, yaku.key)
        if yaku.status <= Status.ONE_AWAY:
            return (*held, *yaku.wanted)[:6]
        lost = board.captured[1 - seat] if yaku.status is Status.POSSIBLE else ()
        return (*held, *(card for card in cards if card not in held and card not in lost))

    def _draw_cards(
        self, canvas: Canvas, room: Box, seat: int, yaku: Progress, accent: theme.Colour
    ) -> float:
        """Returns the width taken at the right, as `_draw_pips` does."""
        cards, captured = self._pictured(seat, yaku), self._stage.board.captured
        # The fan closes up for a long name, which can shrink only so far.
        name = 0.9 * canvas.text_width(words.yaku(yaku.key, self._stage.settings), theme.SMALL)
        width = min(len(cards) * (_CARD * CARD_ASPECT + 2) - 2, _WIDEST_FAN, room.w - theme.XS - name)
        # At this size a veiled card cannot be named, so only the lost ones are; those held have a tick.
        places = card_row(canvas, room.cut_right(width)[0], cards, captured[1 - seat])
        for card, place in zip(cards, places, strict=True):
            if card in yaku.wanted:
                canvas.card(card, place, shadow=False)
                canvas.rounded(place.inset(-1), None, accent, 3, line=2)
            elif card in captured[1 - seat]:
                canvas.icon(icons.CLOSE, place.centre, 18, theme.TEXT)
        for card, place in zip(cards, places, strict=True):
            if card in captured[seat]:
                tick = Box(place.right - _TICK, place.bottom - _TICK + 1, _TICK, _TICK)
                canvas.rounded(tick, theme.INK, radius=3)
                canvas.icon(icons.CHECK, tick.centre, _TICK - 1, theme.ACCENT)
        return width

    def _draw_pips(self, canvas: Canvas, room: Box, seat: int, yaku: Progress, accent: theme.Colour) -> float:
        symbol = KIND_ICONS[self._stage.board.scorer.cards(yaku.key)[0].kind]
        count = yaku.have if yaku.status is Status.MADE else yaku.needed
        across = min(max(5, (count + 1) // 2), 6)
        count, step = min(count, 2 * across), _PIP + 3
        left, top = room.right - across * step + step / 2, room.cy - (step / 2 if count > across else 0)
        for index in range(count):
            centre = left + index % across * step, top + index // across * step
            if index < yaku.have:
                canvas.icon(symbol, centre, _PIP + 1, theme.ACCENT)
            elif yaku.status is Status.ONE_AWAY:
                canvas.rounded(Box.around(centre, _PIP, _PIP), None, accent, _PIP / 2, line=2)
            else:
                canvas.icon(icons.DISC, centre, 4, theme.FAINT)
        return across * step
