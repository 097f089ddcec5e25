"""The page on which the table, the card back and the deck are chosen by their pictures."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from pathlib import Path

import pygame

from ....cpu import HOSTS
from ....engine.cards import cards
from ....locale import N_, _
from ....store.settings import BACKS
from ...assets.deck import Deck
from ...assets.table_map import TABLES, TableMap, map_path
from ...common.furnishings import draw_back, draw_table
from ...common.portraits import Portrait, draw_host
from ...core import theme
from ...core.controls import Control
from ...core.dialogs.fitted_sheet import widened
from ...core.draw import icons
from ...core.draw.canvas import Canvas
from ...core.geometry import CARD_ASPECT, Box
from ...core.widgets.buttons import focus_ring
from .form import Form
from .table_preview import draw_miniature

_BACK_NAMES = {"red": N_("Red"), "black": N_("Black"), "indigo": N_("Indigo")}
_BRIGHTS = cards("1-1 3-1 8-1 11-1 12-1")


def draw_looks(form: Form) -> None:
    for title, height, draw in (
        (_("Table"), form.column.w / 7.6, _draw_tables),
        (_("Card back"), 84, _draw_backs),
        (_("Deck"), widened(100), _draw_decks),
    ):
        form.column.line(form.canvas, title, theme.LABEL, gap=theme.XS)
        draw(form, form.column.take(height + theme.SMALL.line + theme.M + 5, theme.S))
    _draw_hosts(form)


def _choice(canvas: Canvas, key: str, box: Box, label: str, chosen: bool, press: Callable[[], object]) -> Box:
    """A labelled tile, ticked if it is chosen. Returns the room for its picture."""
    look = canvas.control(Control(key, box, press))
    edge = theme.ACCENT if chosen else theme.faded(theme.ACCENT, 170) if look.hovered else None
    canvas.rounded(
        box, theme.faded(theme.ACCENT, 30) if chosen else theme.STRIPE, edge, line=2 if chosen else 1
    )
    focus_ring(canvas, box, look)
    caption, picture = box.inset(theme.S, 0).moved(0, -5).cut_bottom(theme.SMALL.line, 2)
    if chosen:
        width = min(canvas.text_width(label, theme.SMALL) + 22, caption.w)
        tick, caption = Box.around(caption.centre, width, caption.h).cut_left(14, 6)
        canvas.icon(icons.CHECK, tick.centre, 14, theme.ACCENT)
    canvas.text(label, caption, theme.SMALL, theme.ACCENT if chosen else theme.TEXT, "centre")
    return picture.cut_top(theme.S + 5)[1]


def _invitation(canvas: Canvas, box: Box, words: str) -> None:
    canvas.rounded(box, theme.RAISED, theme.HAIRLINE)
    height = canvas.paragraph_height(words, box.w - 2 * theme.S, theme.SMALL)
    plus, below = Box.around(box.centre, box.w - 2 * theme.S, height + 30).cut_top(26, theme.XS)
    canvas.icon(icons.PLUS, plus.centre, 26, theme.ACCENT)
    canvas.paragraph(words, below, theme.SMALL, theme.MUTED, "centre")


@cache
def _shipped_table(name: str) -> TableMap:
    return TableMap(map_path(name))


def _draw_tables(form: Form, row: Box) -> None:
    canvas, table = form.canvas, form.appearance.chosen_table
    *places, last = row.columns(len(TABLES) + 1, theme.M)
    for (name, title), place in zip(TABLES.items(), places, strict=True):
        chosen, choose = table.path == map_path(name), partial(form.setter("table"), name)
        picture = _choice(canvas, f"table:{name}", place, _(title), chosen, choose)
        canvas.memo(draw_miniature, picture, _shipped_table(name))
    own = table.path not in map(map_path, (*TABLES, *HOSTS))
    picture = _choice(
        canvas,
        "table:own",
        last,
        table.path.stem if own else _("Your own"),
        own,
        form.importer.ask_for_table,
    )
    if own:
        canvas.memo(draw_miniature, picture, table)
    else:
        _invitation(canvas, picture, _("A map made with Tiled (.tmx)"))


@cache
def _plain_deck(back: str) -> Deck:
    return Deck(back, month_numbers=False)


@lru_cache(maxsize=1)
def _unnumbered(deck: Deck) -> Deck:
    return Deck(deck.back, False, deck.own_pictures)


@lru_cache(maxsize=1)
def _with_back(picture: pygame.Surface) -> Deck:
    return Deck(BACKS[0], False, {None: picture})


def _draw_fan(canvas: Canvas, box: Box, deck: Deck, faces: bool) -> None:
    shown = _BRIGHTS if faces else (None,) * 3
    for index, card in enumerate(shown):
        width = box.h * CARD_ASPECT
        step = min(width + theme.XS, (box.w - width) / (len(shown) - 1))
        place = Box.card((box.cx + (index - (len(shown) - 1) / 2) * step, box.cy), box.h)
        canvas.halo(place.moved(0, 1), (0, 0, 0, 170), 3, 3)
        canvas.centred(
            canvas.pictures.get(deck.sprite, card, canvas.pixels(place.h), canvas.scale), place.centre
        )


def _draw_backs(form: Form, row: Box) -> None:
    own, in_use = form.appearance.own_deck, form.settings.own_back
    own_back = own.picture(own.arrangement.back) if own else None
    places = row.columns(len(BACKS) + bool(own_back), theme.M)
    if own_back:
        use = partial(form.setter("own_back"), True)
        picture = _choice(form.canvas, "back:own", places[-1], _("Your own"), in_use, use)
        _draw_fan(form.canvas, picture, _with_back(own_back), faces=False)
    for back, place in zip(BACKS, places, strict=False):
        chosen = form.settings.back == back and not (own_back and in_use)
        choose = partial(form.settings.change, back=back, own_back=False)
        picture = _choice(form.canvas, f"back:{back}", place, _(_BACK_NAMES[back]), chosen, choose)
        _draw_fan(form.canvas, picture, _plain_deck(back), faces=False)


def _draw_hosts(form: Form) -> None:
    canvas, column = form.canvas, form.column
    column.line(canvas, _("The hosts' tables and card backs"), theme.LABEL, gap=theme.XS)
    across = 3 if form.settings.text_size == 100 else 2
    won = [host.key for host in form.beaten_hosts]
    for start in range(0, len(won), across):
        row = column.take(104 + theme.SMALL.line, theme.S)
        for host, place in zip(won[start : start + across], row.columns(across, theme.L), strict=False):
            _draw_won(form, place, host)
    if waiting := [key for key in HOSTS if key not in won]:
        column.paragraph(canvas, _("Beat a host in the year to bring theirs here."), theme.SMALL, theme.MUTED)
        row = column.take(column.w / len(HOSTS), theme.S)
        for host, place in zip(waiting, row.columns(len(HOSTS), theme.XS), strict=False):
            if canvas.shows(place):
                draw_host(canvas, place, Portrait(host, backdrop=False, silhouette=theme.FAINT))


def _draw_won(form: Form, box: Box, host: str) -> None:
    canvas, settings = form.canvas, form.settings
    right, left = box.cut_right(box.w * 0.42, theme.XS)
    choose_table = partial(form.setter("table"), host)
    table = _choice(canvas, f"table:{host}", left, _(HOSTS[host].title), settings.table == host, choose_table)
    chosen = settings.back == host and not (settings.own_back and form.appearance.own_deck)
    choose_back = partial(settings.change, back=host, own_back=False)
    back = _choice(canvas, f"back:{host}", right, _("Card back"), chosen, choose_back)
    if canvas.shows(box):
        draw_table(canvas, table, host)
        draw_host(canvas, table.cut_left(table.h)[0], Portrait(host, backdrop=False))
        draw_back(canvas, back, host)


def _draw_decks(form: Form, row: Box) -> None:
    canvas, own = form.canvas, form.appearance.own_deck
    places = row.columns(3, theme.M)
    picture = _choice(
        canvas, "deck:ours", places[0], _("The game's deck"), not own, partial(form.setter("deck_folder"), "")
    )
    _draw_fan(canvas, picture, _plain_deck(form.settings.back), faces=True)
    if own:
        look_again = partial(form.importer.preview_deck, Path(form.settings.deck_folder))
        _draw_fan(
            canvas,
            _choice(canvas, "deck:own", places[1], own.folder.name, True, look_again),
            _unnumbered(form.appearance.deck),
            True,
        )
    place = places[2] if own else Box.enclosing(places[1:])
    picture = _choice(canvas, "deck:choose", place, _("Your own"), False, form.importer.ask_for_deck)
    _invitation(canvas, picture, _("Choose a folder of card pictures, or drop one on the window"))
