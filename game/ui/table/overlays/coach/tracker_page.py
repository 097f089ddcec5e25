"""The yaku tracker for one seat: what is made, then what is likeliest, with where each wanted card is."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from .....cpu.progress import Progress, Status, progress
from .....cpu.reach import Reach
from .....engine import Card, Kind
from .....engine.yaku import YAKU, Family
from .....locale import _, pgettext
from .....play.board import Board
from .....play.outlook import Place, card_chances, chance_of, field_threats, place_of
from .....play.tracker import reach_of
from ....assets.kind_icons import KIND_ICONS
from ....common.cards import card_row
from ....core import theme
from ....core.draw import icons
from ....core.draw.canvas import Canvas
from ....core.geometry import Box, Point
from ....core.layout import Column, share
from ....core.widgets.scroll import Scroll
from ....text import words
from ...stage import Stage

_CARD, _PIP, _MARK = 62, 17, 20
_MOST_CARDS = 6


class Mark(Enum):
    HELD = auto()
    LOST = auto()


class Row(NamedTuple):
    name: str
    state: str
    colour: theme.Colour
    dead: bool
    cards: tuple[tuple[Card, Mark | Place], ...]
    pips: tuple[Kind, int, int] | None
    """For a count: its type, how many are held, and how many to show."""


def _marked(board: Board, viewer: int, seat: int) -> set[str | None]:
    """The yaku that the seat could make or add to by taking a field card."""
    return {gains[seat != viewer] for gains in field_threats(board, viewer).values()}


def ranked(board: Board, viewer: int, seat: int, reach: Reach | None = None) -> list[Progress]:
    """Every yaku in force: those made, those that the field's marks are about, those one card away, the
    likeliest, and the dead last."""
    chances, marked = card_chances(board, viewer, seat), _marked(board, viewer, seat)
    withheld = set(board.hands[viewer] if seat != viewer else ())

    def rank(yaku: Progress) -> tuple[bool, bool, int, bool, float]:
        near = yaku.status is Status.ONE_AWAY and not (yaku.wanted and withheld.issuperset(yaku.wanted))
        return (
            yaku.status is not Status.MADE,
            yaku.status is Status.DEAD,
            -(1 + board.scorer.points[yaku.key]) * (yaku.key in marked),
            not near,
            -chance_of(yaku, chances),
        )

    return sorted(progress(reach or reach_of(board), seat), key=rank)


def tracker_rows(stage: Stage, seat: int) -> list[Row]:
    return [_row(stage, seat, yaku) for yaku in ranked(stage.board, stage.seats[0], seat)]


def next_yaku(stage: Stage, seat: int) -> Row | None:
    """The most pressing yaku. It is picked before the search, which is too slow for them all."""
    reach = reach_of(stage.board)
    reach.searches = False
    likely = ranked(stage.board, stage.seats[0], seat, reach)
    reach.searches = True
    marked = _marked(stage.board, stage.seats[0], seat)
    pressing = [yaku for yaku in likely if yaku.key in marked and yaku.status is not Status.DEAD]
    if pressing and all(yaku.status is Status.MADE for yaku in pressing):
        return _row(stage, seat, pressing[0])._replace(state=_("Could grow"))
    checked = (
        progress(reach, seat, yaku.key)[0] for yaku in likely if Status.MADE < yaku.status < Status.DEAD
    )
    return next((_row(stage, seat, yaku) for yaku in checked if yaku.status is not Status.DEAD), None)


def _row(stage: Stage, seat: int, yaku: Progress) -> Row:
    board, viewer = stage.board, stage.seats[0]
    marks: dict[Card, Mark | Place] = dict.fromkeys(board.captured[seat], Mark.HELD)
    marks |= dict.fromkeys(board.captured[1 - seat], Mark.LOST)
    cards = yaku.cards
    held = [card for card in cards if card in board.captured[seat]]
    others = [
        card for card in cards if card not in held and (yaku.status is Status.DEAD or card not in marks)
    ]
    shown = (*held, *(yaku.wanted if yaku.status <= Status.ONE_AWAY else others))[-_MOST_CARDS:]
    counted = YAKU[yaku.key].family is Family.COUNT and not yaku.wanted
    near = theme.GOOD if seat == viewer else theme.BAD
    return Row(
        words.held_yaku(yaku.key, board.yaku(seat), board.rules, stage.settings)
        if yaku.status is Status.MADE
        else words.yaku(yaku.key, stage.settings),
        _state(board, seat, yaku),
        {Status.MADE: theme.ACCENT, Status.ONE_AWAY: near}.get(yaku.status, theme.MUTED),
        yaku.status is Status.DEAD,
        () if counted else tuple((card, marks.get(card) or place_of(board, viewer, card)) for card in shown),
        (cards[0].kind, yaku.have, max(yaku.have, yaku.needed)) if counted else None,
    )


def _state(board: Board, seat: int, yaku: Progress) -> str:
    match yaku.status:
        case Status.MADE:
            return _("Made · {points}", points=words.points(board.yaku(seat)[yaku.key]))
        case Status.ONE_AWAY:
            return _("One card away")
        case Status.DEAD:
            return _("Out of reach")
    if not yaku.have and YAKU[yaku.key].family is not Family.COUNT:
        return _("Worth {points}", points=words.points(board.scorer.points[yaku.key]))
    if yaku.have >= yaku.needed:
        return _("Needs another yaku")
    return pgettext("cards towards a yaku", "{have} of {needed}", have=yaku.have, needed=yaku.needed)


def draw_tracker(canvas: Canvas, box: Box, scroll: Scroll, rows: Sequence[Row]) -> None:
    legend, room = box.cut_bottom(48, theme.XS)
    canvas.memo(_draw_legend, legend)
    with scroll.area(canvas, room._replace(w=room.w + theme.XS)) as column:
        for row in rows:
            place = column.take(row_height(canvas, row, column.w))
            if place.overlaps(room):
                canvas.fill(place.cut_bottom(1)[0], theme.faded(theme.INK, 40))
                canvas.memo(draw_row, place, row)


def _on_one_line(canvas: Canvas, row: Row, width: float) -> bool:
    return canvas.text_width(row.name + row.state, theme.SMALL) + theme.M <= width


def row_height(canvas: Canvas, row: Row, width: float) -> float:
    pictures = _CARD if row.cards else _PIP * bool(row.pips)
    return theme.SMALL.line * (2 - _on_one_line(canvas, row, width)) + pictures + theme.M


def draw_row(canvas: Canvas, box: Box, row: Row) -> None:
    column = Column(box.inset(0, 3))
    with canvas.faded(0.55 if row.dead else 1):
        if _on_one_line(canvas, row, box.w):
            column.pair(canvas, row.name, row.state, theme.SMALL, row.colour)
        else:
            column.line(canvas, row.name, theme.SMALL)
            column.line(canvas, row.state, theme.SMALL, row.colour)
        line = column.take(_CARD if row.cards else _PIP).moved(0, 2)
        places = card_row(
            canvas,
            line,
            [card for card, _mark in row.cards],
            [card for card, mark in row.cards if mark is Mark.LOST],
        )
        for (_card, mark), place in zip(row.cards, places, strict=True):
            _draw_mark(canvas, (place.cx, place.bottom - _MARK / 2 + 2), mark)
        if row.pips:
            kind, have, count = row.pips
            for index in range(count):
                centre = (
                    line.x + _PIP / 2 + index * min(_PIP + 4, (line.w - _PIP) / max(count - 1, 1)),
                    line.cy,
                )
                canvas.icon(
                    KIND_ICONS[kind],
                    centre,
                    _PIP,
                    theme.ACCENT if index < have else theme.faded(theme.INK, 50),
                )


def _draw_mark(canvas: Canvas, centre: Point, mark: Mark | Place) -> None:
    fill, icon = {
        Mark.HELD: (theme.INK, icons.CHECK),
        Mark.LOST: (theme.INK, icons.CLOSE),
        Place.HAND: (theme.GOOD, icons.DOWN),
        Place.FIELD: (theme.VERMILION, icons.DIAMOND),
        Place.UNSEEN: (theme.PAPER, None),
    }[mark]
    box = Box.around(centre, _MARK, _MARK)
    canvas.rounded(box, fill, theme.PAPER if icon else theme.INK, _MARK / 2, 1.5)
    if icon:
        canvas.icon(icon, centre, 12, theme.PAPER)
    else:
        canvas.text("?", box, theme.Type(16, scales=False), theme.INK, "centre")


def _draw_legend(canvas: Canvas, box: Box) -> None:
    canvas.fill(box.cut_top(1)[0], theme.HAIRLINE)
    entries: dict[Mark | Place, str] = {
        Mark.HELD: _("Captured"),
        Place.HAND: _("Your hand"),
        Place.FIELD: _("On the field"),
        Place.UNSEEN: _("Unseen"),
    }
    widths = [
        canvas.text_width(label, theme.Type(theme.SMALLEST_TEXT, scales=False)) + _MARK + theme.S
        for label in entries.values()
    ]
    cells = [
        cell
        for index, line in enumerate(box.cut_top(3)[1].rows(2))
        for cell in share(line, widths[2 * index : 2 * index + 2])
    ]
    for (mark, label), cell in zip(entries.items(), cells, strict=True):
        symbol, name = cell.cut_left(_MARK, theme.XS)
        _draw_mark(canvas, symbol.centre, mark)
        canvas.text(label, name.cut_right(theme.XS)[1], theme.SMALL, theme.MUTED)
