"""The yaku that the player has made, as prints with the day and cards of each first; then the rest."""

from datetime import date
from functools import partial
from typing import NamedTuple

from ....engine import Card
from ....engine.cards import Cards
from ....engine.rules import PRESETS
from ....engine.scoring import scorer
from ....engine.yaku import YAKU
from ....locale import _
from ....store.match_store import MatchStore
from ....store.results import Figures, Scope
from ....store.results.firsts import FirstsSearch
from ....store.settings import Settings
from ...common.cards import card_row
from ...common.navigator import Navigator
from ...common.page import columns_for, grid, section
from ...core import theme
from ...core.controls import Control, Look
from ...core.draw.canvas import Canvas
from ...core.geometry import CARD_ASPECT, Box
from ...core.layout import Column, grown
from ...core.widgets.buttons import focus_ring
from ...core.widgets.scroll import Scroll, bar_beside
from ...core.widgets.surfaces import badge
from ...text import match_words, words, year_words
from ...text.rule_words import example
from .prints import ASPECT, Prints

_ACROSS, _MOUNT, _CARD, _FAINT_CARD = 2, 5, 72, 64


class _Page(NamedTuple):
    key: str
    name: str
    times: int
    cards: Cards = ()
    notes: tuple[str, str] = ("", "")


class Album:
    def __init__(
        self, nav: Navigator, settings: Settings, matches: MatchStore, scope: Scope, figures: Figures | None
    ) -> None:
        self._nav, self._settings, self._matches = nav, settings, matches
        self._counts = {key: figures.yaku[key] for key in YAKU if key in figures.yaku} if figures else {}
        playable = scorer(PRESETS[scope.rules]).points if scope.rules in PRESETS else YAKU
        self._unmade = [key for key in YAKU if key in playable and key not in self._counts]
        self.search = FirstsSearch(scope, figures.matches if figures else 0, self._counts)
        self._readable = True
        self._prints = Prints()

    @property
    def _searching(self) -> bool:
        return self._readable and not self.search.done

    @property
    def busy(self) -> bool:
        return self._searching or self._prints.busy

    def update(self) -> None:
        if self._searching:
            self._readable = self._matches.results(self.search.step) is not None

    def draw(self, canvas: Canvas, room: Box, scroll: Scroll) -> None:
        made, total = len(self._counts), len(self._counts) + len(self._unmade)
        pages = [self._page(key) for key in self._counts]
        unmade = [(key, words.yaku(key, self._settings)) for key in self._unmade]
        self._prints.collect(canvas)
        with scroll.area(canvas, bar_beside(room)) as column:
            title = _("You have made {made} of these {total} yaku.", made=made, total=total)
            section(canvas, column, title, Card("12-1"))
            for page, cell in grid(canvas, column, _ACROSS, pages, _page_height):
                self._draw_page(canvas, cell, page)
            if pages and unmade:
                column.take(theme.M)
                section(canvas, column, _("Still to make"), Card("8-3"))
            for each, cell in grid(canvas, column, columns_for(column.w, 270), unmade, _unmade_height):
                canvas.memo(_draw_unmade, cell, *each)
            column.take(theme.S)

    def _page(self, key: str) -> _Page:
        page = _Page(key, words.yaku(key, self._settings), self._counts[key])
        if first := self.search.found.get(key):
            day = _("First made {date}", date=year_words.day(date.fromtimestamp(first.save.time)))
            against = _("Opponent: {name}", name=match_words.opponent(first.save))
            return page._replace(cards=first.cards, notes=(day, against))
        return page if self._searching else page._replace(cards=example(key))

    def _draw_page(self, canvas: Canvas, cell: Box, page: _Page) -> None:
        mount = cell._replace(h=_print_height(cell.w))
        place, look = mount.inset(_MOUNT), Look()
        if page.key in self.search.found:
            look = canvas.control(Control(f"first:{page.key}", mount, partial(self._replay, page.key)))
        canvas.rounded(mount, theme.VERMILION if look.hovered else theme.GOLD, theme.INK, 2, 1.5)
        picture = self._prints.get(canvas, page.key, page.cards, place.w) if page.cards else None
        if picture:
            canvas.centred(picture, place.centre)
        else:
            canvas.fill(place, theme.SHEET)
        canvas.memo(_draw_over_print, cell, page)
        if look.hovered or look.focused:
            foot = place.bottom - theme.S - theme.SMALL.line / 2
            badge(canvas, place.right - theme.S, foot, _("See that round"), theme.PAPER, theme.INK)
        focus_ring(canvas, place, look, 2)

    def _replay(self, key: str) -> None:
        save, number, _cards = self.search.found[key]
        self._nav.open_review(save.match.record, save.setup, number)


def _print_height(width: float) -> float:
    return (width - 2 * _MOUNT) / ASPECT + 2 * _MOUNT


def _words_width(width: float) -> float:
    return min(grown(width * 0.48), width * 0.66)


def _write(canvas: Canvas, column: Column, page: _Page) -> None:
    column.paragraph(canvas, page.name, theme.LABEL, gap=0)
    for note in page.notes:
        column.line(canvas, note, theme.SMALL, theme.MUTED)


def _page_height(canvas: Canvas, width: float, page: _Page) -> float:
    name = canvas.paragraph_height(page.name, _words_width(width), theme.LABEL)
    return _print_height(width) + theme.XS + max(name + 2 * theme.SMALL.line, _CARD + theme.XS)


def _draw_over_print(canvas: Canvas, cell: Box, page: _Page) -> None:
    """The count as a seal on it, and the words and the cards beneath."""
    mount, foot = cell.cut_top(_print_height(cell.w), theme.XS)
    place = mount.inset(_MOUNT)
    canvas.outline(place, theme.INK)
    times, style = f"×{page.times:,}", theme.BODY._replace(scales=False)
    seal = Box(place.x + theme.S, place.bottom - 34, canvas.text_width(times, style) + theme.M, 26)
    canvas.rounded(seal, theme.VERMILION, theme.PAPER, 3, 1.5)
    canvas.text(times, seal, style, theme.ON_ACCENT, "centre")
    text, row = foot.cut_left(_words_width(cell.w), theme.S)
    _write(canvas, Column(text), page)
    if page.cards:
        width = min(row.w, len(page.cards) * (_CARD * CARD_ASPECT + theme.XS))
        card_row(canvas, Box(row.right - width, row.y + theme.XS, width, _CARD), page.cards)


def _unmade_height(canvas: Canvas, width: float, yaku: tuple[str, str]) -> float:
    return canvas.paragraph_height(yaku[1], width, theme.LABEL) + theme.XS + grown(_FAINT_CARD)


def _draw_unmade(canvas: Canvas, cell: Box, key: str, name: str) -> None:
    row, head = cell.cut_bottom(grown(_FAINT_CARD))
    canvas.paragraph(name, head, theme.LABEL, theme.MUTED)
    canvas.rounded(
        Box.enclosing(card_row(canvas, row, example(key))).inset(-1), theme.faded(theme.SHEET, 150)
    )
