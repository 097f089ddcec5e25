"""Shows which of a player's pictures would be which card, before the deck is used."""

from functools import partial

import pygame

from ....engine import Card, Kind
from ....engine.cards import of_month
from ....locale import _
from ....store.settings import Settings
from ...assets.appearance import Appearance
from ...assets.deck import Deck
from ...assets.own_deck import OwnDeck
from ...common.cards import month_heading, month_tile
from ...core import theme
from ...core.controls import Control
from ...core.draw import icons
from ...core.draw.canvas import Canvas
from ...core.draw.shapes import Size
from ...core.geometry import Box
from ...core.scene import Scene, SceneStack
from ...core.widgets.buttons import Action, button_row, focus_ring
from ...core.widgets.choices import switch
from ...core.widgets.surfaces import sheet
from ...text import words


def _scaled(picture: pygame.Surface, size: Size) -> pygame.Surface:
    return pygame.transform.smoothscale(picture, size).convert_alpha()


class DeckPreview(Scene):
    is_sheet = True

    def __init__(self, stack: SceneStack, settings: Settings, appearance: Appearance, own: OwnDeck) -> None:
        super().__init__(stack)
        self._settings, self._appearance, self.own = settings, appearance, own
        self.chaff_first = settings.deck_reversed and str(own.folder) == settings.deck_folder
        self._ours = Deck(settings.back, month_numbers=False)
        self._progress = (0, False)

    def update(self, seconds: float) -> None:
        if (progress := (len(self.own.read), self.own.ready)) != self._progress:
            self._progress = progress
            self.stack.redraw()

    def close(self) -> None:
        self.own.abandon()

    def _use(self) -> None:
        self.stack.pop()
        self._appearance.take_deck(self.own)
        self._settings.change(deck_folder=str(self.own.folder), deck_reversed=self.chaff_first)

    def draw(self, canvas: Canvas) -> None:
        room = sheet(canvas, 1220, 700, _("Your deck: {folder}", folder=self.own.folder.name), self.back)
        footer, room = room.moved(0, theme.XS).cut_bottom(theme.BUTTON_HEIGHT, theme.XS)
        status, room = room.cut_bottom(40, theme.XS)
        pictures, faults = self.own.pictures(self.chaff_first), self.own.faults(self.chaff_first)
        cells = [cell for row in room.rows(3, 6) for cell in row.columns(4, 6)]
        for month, cell in enumerate(cells, 1):
            heading, places = month_tile(canvas, cell, 28)
            month_heading(canvas, heading, month)
            for card, place in zip(of_month(month), places, strict=True):
                self._draw_card(canvas, place, card, pictures.get(card), card in faults)
        self._draw_status(canvas, status, faults)
        buttons, rest = footer.cut_right(400, theme.L)
        use = self._use if self.own.ready and pictures else None
        button_row(
            canvas,
            buttons,
            [Action("cancel", _("Cancel"), self.back), Action("use", _("Use this deck"), use, True)],
        )
        if self.own.files.numbered:
            toggle, label = rest.cut_left(104, theme.M)
            switch(canvas, "deck_reversed", toggle, self.chaff_first, partial(setattr, self, "chaff_first"))
            canvas.text(_("Reverse each month: my pictures are numbered from the chaff up"), label)

    def _draw_card(
        self, canvas: Canvas, place: Box, card: Card, picture: pygame.Surface | None, faulty: bool
    ) -> None:
        above, label = place.cut_top(place.h - 22, 2)
        box = Box.card(above.centre, above.h)
        focus_ring(canvas, box, canvas.control(Control(f"card:{card}", box, silent=True)), 4)
        if picture or faulty:
            with canvas.faded(0.35 if faulty else 1):
                shown = picture or self._ours.original(card, canvas.pixels(box.h))
                canvas.centred(canvas.pictures.get(_scaled, shown, canvas.extent(box)), box.centre)
        else:
            canvas.rounded(box, theme.WELL, radius=4)
        if faulty:
            canvas.icon(icons.DISC, box.centre, 28, theme.VERMILION)
            canvas.icon(icons.CLOSE, box.centre, 16, theme.TEXT)
        colour = theme.MUTED if card.kind is Kind.CHAFF else theme.ACCENT
        canvas.text(words.kind(card.kind), label, theme.CAPTION, colour, "centre")

    def _draw_status(self, canvas: Canvas, box: Box, faults: dict[Card, str]) -> None:
        kind, _colon, name = (canvas.controls.target or "").partition(":")
        if kind == "card":
            card = Card(name)
            text = (
                faults.get(card)
                or f"{words.card(card)} · {self.own.files.by_card(self.chaff_first)[card].name}"
            )
            colour = theme.BAD if card in faults else theme.TEXT
        elif not self.own.ready:
            text, colour = _("Reading the pictures…"), theme.MUTED
        elif faults:
            text, colour = self.own.complaint(self.chaff_first), theme.BAD
        else:
            text, colour = (
                _("All 48 cards are here. Check that each one is what its label says."),
                theme.MUTED,
            )
        canvas.middle_paragraph(text, box, theme.SMALL, colour, "centre")
