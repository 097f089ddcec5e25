"""Sets each of a player's pictures over our card, to be checked and rearranged before the deck is used."""

from functools import partial

import pygame

from ....engine import DECK
from ....engine.cards import of_month
from ....locale import N_, _
from ....store.decks.arrangement import BACK
from ....store.decks.arrangement_file import remember
from ....store.decks.folder import IN_PART, DeckFiles
from ....store.files import FileError
from ....store.settings import Settings
from ...assets.appearance import Appearance
from ...assets.deck import Deck
from ...assets.own_deck import OwnDeck
from ...common.page import draw_divider, grid
from ...core import theme
from ...core.controls import Control
from ...core.draw import icons
from ...core.draw.canvas import Canvas
from ...core.draw.shapes import Size
from ...core.geometry import CARD_ASPECT, Box, Point
from ...core.layout import Column
from ...core.scene import Scene, SceneStack
from ...core.widgets.buttons import Action, button, button_bar, focus_ring
from ...core.widgets.choices import switch
from ...core.widgets.scroll import Scroll, bar_beside
from ...core.widgets.surfaces import sheet
from ...text import words

_ORDERS = {
    "back_first": N_("The first picture is the back"),
    "columns": N_("Read down the columns"),
    "reversed": N_("Each month starts with its chaff"),
    "korean": N_("Korean order: paulownia is 11"),
}
_PANEL_WIDTH = 300
_SPARE_HEIGHT = 74


def _scaled(picture: pygame.Surface, size: Size) -> pygame.Surface:
    return pygame.transform.smoothscale(picture, size).convert_alpha()


def _draw_picture(canvas: Canvas, picture: pygame.Surface, box: Box) -> None:
    canvas.centred(canvas.pictures.get(_scaled, picture, canvas.extent(box)), box.centre)


def _place_of(key: str | None) -> int | None:
    kind, _colon, place = (key or "").partition(":")
    return int(place) if kind == "place" else None


class DeckPreview(Scene):
    is_sheet = True

    def __init__(
        self, stack: SceneStack, settings: Settings, appearance: Appearance, own: OwnDeck, files: DeckFiles
    ) -> None:
        super().__init__(stack)
        self._settings, self._appearance, self.own, self._files = settings, appearance, own, files
        self._ours = Deck(settings.back, month_numbers=False)
        self._scroll = Scroll("panel")
        self._picked: int | None = None
        """The place that was clicked, and waits for a second."""

    def back(self) -> None:
        if self._picked is None:
            super().back()
        self._picked = None

    def close(self) -> None:
        self.own.abandon()

    def _use(self) -> None:
        self.stack.pop()
        own = self.own
        try:
            remember(own.folder, self._files, own.arrangement)
        except FileError as error:
            self.stack.notify(
                _("This arrangement lasts until you quit. {reason}.", reason=error.translated())
            )
        self._appearance.take_deck(own)
        self._settings.change(deck_folder=str(own.folder), deck_reversed=False, own_back=True)

    def _switch(self, order: str, on: bool) -> None:
        if on != (order in self.own.arrangement.orders):
            self.own.arrangement = self.own.arrangement.switched(order, self._files.orders)

    def _start_again(self) -> None:
        self.own.arrangement, self._picked = self._files.found, None

    def _pick(self, place: int) -> None:
        if self._picked is None:
            self._picked = place
        else:
            self._swap(self._picked, place)

    def _swap(self, one: int, other: int | None) -> None:
        self._picked = None
        if other is not None:
            self.own.arrangement = self.own.arrangement.swapped(one, other)

    def _drop(self, place: int, point: Point) -> None:
        under = (_place_of(control.key) for control in self.stack.controls.all if control.holds(point))
        self._swap(place, next((other for other in under if other is not None), None))

    def _name(self, place: int) -> str | None:
        return (*self.own.arrangement.pictures, None)[place]

    def draw(self, canvas: Canvas) -> None:
        room = sheet(canvas, 1260, 708, _("Your deck: {folder}", folder=self.own.folder.name), self.back)
        panel, months = room.inset(-theme.S, -theme.XS).cut_right(_PANEL_WIDTH, theme.L + theme.XS)
        for month, cell in grid(
            canvas, Column(months), 4, range(1, 13), lambda *_any: months.h / 3 - 6, theme.S
        ):
            self._draw_month(canvas, cell.inset(-theme.XS, 0), month)
        use = self._use if self.own.ready and self.own.pictures(with_back=False) else None
        actions = [
            Action("cancel", _("Cancel"), self.stack.pop),
            Action("use", _("Use this deck"), use, True),
        ]
        abreast = sum(canvas.text_width(each.label) + theme.L for each in actions) <= panel.w
        for row in [actions] if abreast else [actions[1:], actions[:1]]:
            buttons, panel = panel.cut_bottom(theme.BUTTON_HEIGHT, theme.S)
            button_bar(canvas, buttons, row)
        with self._scroll.area(canvas, bar_beside(panel)) as column:
            self._draw_notes(canvas, column)
            self._draw_orders(canvas, column)
            self._draw_spare(canvas, column)
        dragged, target = _place_of(canvas.controls.dragged), _place_of(canvas.controls.target)
        if dragged is None and target is not None and target < BACK:
            self._draw_close_up(canvas, panel, target)
        if dragged is not None and (picture := self.own.picture(self._name(dragged))):
            box = Box.card(canvas.controls.pointer, 104)
            canvas.halo(box.moved(0, 4), (0, 0, 0, 170), 8)
            _draw_picture(canvas, picture, box)

    def _draw_month(self, canvas: Canvas, cell: Box, month: int) -> None:
        heading, rest = cell.cut_top(theme.BODY.line, theme.XS)
        canvas.text(f"{month} {words.plant(month)}", heading.inset(2, 0), theme.SMALL)
        for card, place in zip(of_month(month), rest.columns(4), strict=True):
            height = min((place.w - theme.XS) / CARD_ASPECT, place.h * 0.56)
            above, below = place.cut_top(height, theme.XS)
            ours = below.cut_top(min(below.h, height * 0.75))[0]
            ours = Box.card(ours.centre, ours.h)
            _draw_picture(canvas, self._ours.original(card, canvas.pixels(ours.h), canvas.scale), ours)
            self._draw_place(canvas, card.number, Box.card(above.centre, height), place)

    def _draw_place(self, canvas: Canvas, place: int, box: Box, reach: Box) -> None:
        control = Control(f"place:{place}", reach, partial(self._pick, place))
        control.drag, control.drop = lambda _point: None, partial(self._drop, place)
        look, name = canvas.control(control), self._name(place)
        canvas.rounded(box, theme.WELL, theme.HAIRLINE, radius=3)
        if picture := self.own.picture(name):
            with canvas.faded(0.3 if canvas.controls.dragged == control.key else 1):
                _draw_picture(canvas, picture, box)
        elif name in self.own.read or (not name and place < BACK):
            canvas.icon(icons.CLOSE, box.centre, 22, theme.BAD)
        if self._is_lone_guess(place):
            mark = Box.around((box.right - 9, box.y + 9), 22, 22)
            canvas.icon(icons.DISC, mark.centre, mark.w, theme.ACCENT)
            canvas.text("?", mark, theme.BODY, theme.ON_ACCENT, "centre")
        if look.hovered or place == self._picked:
            canvas.rounded(box.inset(-2), None, theme.ACCENT, 5, line=4 if place == self._picked else 2)
        focus_ring(canvas, box, look, 3)

    def _is_lone_guess(self, place: int) -> bool:
        """Where all are guesses, the note says so and none is marked."""
        files = self._files
        some = place < BACK and files.note == IN_PART and DECK[place] in files.guessed
        return some and self._name(place) == files.found.pictures[place]

    def _draw_notes(self, canvas: Canvas, column: Column) -> None:
        if self._files.note:
            column.paragraph(canvas, _(self._files.note), theme.SMALL, theme.ACCENT)
        elif not self.own.faults():
            column.paragraph(canvas, _("The names tell all 48 cards."), theme.SMALL, theme.GOOD)
        how = _(
            "Each of your pictures should match our small card under it. Drag one onto another to swap them."
        )
        column.paragraph(canvas, how, theme.SMALL)
        if not self.own.ready:
            column.paragraph(canvas, _("Reading the pictures…"), theme.SMALL, theme.MUTED)
        for complaint in self.own.complaints():
            column.paragraph(canvas, complaint, theme.SMALL, theme.BAD)

    def _draw_orders(self, canvas: Canvas, column: Column) -> None:
        for order in self._files.orders:
            label = _(_ORDERS[order])
            row = column.take(max(canvas.paragraph_height(label, column.w - 112, theme.SMALL), 32) + theme.M)
            draw_divider(canvas, row)
            toggle, beside = row.cut_right(104, theme.S)
            canvas.middle_paragraph(label, beside, theme.SMALL)
            switch(canvas, order, toggle, order in self.own.arrangement.orders, partial(self._switch, order))

    def _draw_spare(self, canvas: Canvas, column: Column) -> None:
        width = max(column.w / 3, canvas.text_width(_("Card back"), theme.SMALL) + theme.M)
        in_row = int((column.w - width) // (_SPARE_HEIGHT * CARD_ASPECT + 2))
        draw_divider(canvas, column.take(theme.XS))
        left, right = column.take(theme.BODY.line + theme.XS, 2).cut_left(width)
        canvas.text(_("Card back"), left, theme.SMALL, theme.MUTED)
        canvas.text(_("Not used"), right, theme.SMALL, theme.MUTED)
        # The last is empty, to take a picture out of the deck.
        places, height = range(BACK + 1, len(self.own.arrangement.pictures) + 1), _SPARE_HEIGHT
        for start in range(0, len(places), in_row):
            left, right = column.take(height, theme.S).cut_left(width)
            if not start:
                self._draw_place(canvas, BACK, Box(left.x, left.y, height * CARD_ASPECT, height), left)
            for place, reach in zip(places[start:], right.columns(in_row), strict=False):
                self._draw_place(canvas, place, Box(reach.x, reach.y, height * CARD_ASPECT, height), reach)
        if self.own.arrangement != self._files.found:
            button(
                canvas,
                "again",
                column.take(40, theme.XS),
                _("Undo all changes"),
                self._start_again,
                style=theme.SMALL,
            )

    def _draw_close_up(self, canvas: Canvas, panel: Box, place: int) -> None:
        """Over the top of the panel, while a card is pointed at."""
        card, name, fault = DECK[place], self._name(place), self.own.faults().get(place)
        inner, detail = panel.inset(theme.S), fault or name or ""
        height = min(canvas.paragraph_height(detail, inner.w, theme.SMALL), 4 * theme.BODY.line)
        title = f"{words.card(card)} · {words.kind(card.kind)}"
        box = panel._replace(h=220 + canvas.paragraph_height(title, inner.w) + height + 3 * theme.S)
        canvas.halo(box.moved(0, 3), (0, 0, 0, 150), 10)
        canvas.rounded(box, theme.RAISED, theme.ACCENT)
        column = Column(inner)
        yours, ours = (Box.card(half.centre, half.h) for half in column.take(220, theme.S).columns(2))
        canvas.rounded(yours, theme.WELL)
        if picture := self.own.picture(name):
            _draw_picture(canvas, picture, yours)
        _draw_picture(canvas, self._ours.original(card, canvas.pixels(ours.h), canvas.scale), ours)
        column.paragraph(canvas, title, gap=0, align="centre")
        canvas.paragraph(
            detail, column.take(height), theme.SMALL, theme.BAD if fault else theme.MUTED, "centre"
        )
