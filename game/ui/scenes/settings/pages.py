"""The pages of switches and sliders."""

from ....engine import Card
from ....engine.cards import cards, matches
from ....locale import LANGUAGES, N_, _
from ....store.settings import LONGEST_PAUSE, TEXT_SIZES
from ...assets.table_map import TableMap
from ...common.cards import card_row
from ...core import theme
from ...core.draw.canvas import Canvas
from ...core.draw.shapes import Size
from ...core.geometry import Box
from ...core.widgets.buttons import button
from ...core.widgets.choices import stepper
from ...table.places import Pose, hand_order
from ...table.stage_view import GLOW, draw_glow
from .form import Form
from .table_preview import draw_swatch

_SAMPLE_HAND = cards("9-1 3-2 12-3 1-1 6-2 10-1 8-1 5-4")
_SAMPLE_FIELD = cards("8-3 3-1 11-2")
_COACHING = {
    "tracker": (N_("Yaku tracker"), N_("Shows how near each player is to each yaku."), "7-1 10-1 6-1"),
    "discard_warnings": (
        N_("Discard warnings"),
        N_("Warns of a discard that could give your opponent a yaku."),
        "8-1 9-1",
    ),
    "threat_marks": (
        N_("Marks on the field"),
        N_("Marks a card that would give either player a yaku."),
        "3-2",
    ),
    "card_tips": (N_("Card tips"), N_("Point at a card to see its name and its yaku."), "11-1"),
    "move_log": (N_("Move log"), N_("Lists what has been played and taken."), "2-1 2-3"),
    "hints": (N_("Hints"), N_("A button that suggests a move, knowing only what you know."), "1-2 2-2 3-2"),
}


def draw_play(form: Form) -> None:
    box, settings = form.column.take(104 + theme.SMALL.line, theme.XS), form.settings
    form.canvas.memo(_draw_sample, box, form.appearance.table, settings.hand_order, settings.glow)
    form.switch("month_numbers", _("Month numbers"), _("A small number in each card's corner."))
    form.switch("type_badges", _("Type badges"), _("Marks each card as a bright, animal, ribbon or chaff."))
    form.switch("glow", _("Card glow"), _("Lights up the cards that can take something."))
    form.switch(
        "confirm_discard", _("Confirm a discard"), _("A card that takes nothing needs a second click.")
    )
    orders = {"month": _("By month"), "type": _("By type"), "dealt": _("As dealt")}
    form.segments("hand_order", orders, _("Hand order"))
    pause = form.settings.cpu_pause
    form.slider(
        "cpu_pause",
        form.row(_("The CPU's pause"), _("How long it waits before a move.")),
        _("{seconds} s", seconds=f"{pause:.1f}"),
        pause / LONGEST_PAUSE,
        lambda share: form.settings.change(cpu_pause=round(share * LONGEST_PAUSE, 1)),
        steps=10 * LONGEST_PAUSE,
    )
    form.switch("host_remarks", _("Hosts' remarks"), _("A host says a few words during a match."))
    speeds = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast"), "instant": _("Instant")}
    form.segments("speed", speeds, _("Animation speed"), _("A click always hurries it along."))
    form.switch(
        "reduced_motion", _("Reduced motion"), _("Calmer cards, and no falling petals, rain or snow.")
    )


def _draw_sample(canvas: Canvas, box: Box, table: TableMap, order: str, glow: bool) -> None:
    """A hand and a field, as the settings would show them."""
    draw_swatch(canvas, box, table)
    captions, row = box.inset(theme.L, 6).cut_bottom(theme.SMALL.line, theme.XS)
    field, hand = row.moved(0, 2).cut_right(row.w * 0.3)
    ordered = [card for card in hand_order(_SAMPLE_HAND, 0, order) if isinstance(card, Card)]
    step = hand.h * 0.72
    for index, card in enumerate(ordered):
        place = Box.card((hand.cx + (index - 3.5) * step, hand.cy), hand.h)
        if glow and matches(card, _SAMPLE_FIELD):
            draw_glow(canvas, Pose.filling(place), GLOW)
        canvas.card(card, place)
    card_row(canvas, field, _SAMPLE_FIELD, centred=True)
    for caption, above in ((_("Your hand"), hand), (_("The field"), field)):
        canvas.text(
            caption, above._replace(y=captions.y + 2, h=captions.h), theme.SMALL, theme.PAPER, "centre"
        )


def draw_coach(form: Form) -> None:
    form.padding = 5
    for name, (label, explanation, picture) in _COACHING.items():
        form.switch(name, _(label), _(explanation), cards(picture))


def draw_general(form: Form) -> None:
    form.padding = 7
    place = form.row(_("Your name"), _("At the table and in your records."))
    if form.open_household:
        label = _("Other players…")
        beside, place = place.cut_right(form.canvas.text_width(label, theme.SMALL) + theme.L, theme.S)
        button(form.canvas, "household", beside, label, form.open_household, style=theme.SMALL)
    form.name_field.draw(form.canvas, place, _("You"))
    form.segments("language", LANGUAGES, _("Language"))
    form.segments("text_size", {size: f"{size}%" for size in TEXT_SIZES}, _("Text size"))
    form.switch(
        "romanised_yaku",
        _("Romanised yaku names"),
        _("In English: Goko and Ino-Shika-Cho, in place of translations."),
    )
    _draw_volume(form, "effects_volume", _("Sound effects"))
    _draw_volume(form, "music_volume", _("Music"))
    form.switch("muted", _("Mute"))
    form.switch("full_screen", _("Full screen"), _("F11 switches it at any time."))
    _draw_window_size(form)


def _draw_volume(form: Form, name: str, label: str) -> None:
    volume = getattr(form.settings, name)

    def choose(louder: float) -> None:
        if louder != getattr(form.settings, name):
            form.setter(name)(louder)
            if name == "effects_volume":
                form.audio.play("slap")

    form.slider(name, form.row(label), f"{volume:.0%}", volume, choose)


def _draw_window_size(form: Form) -> None:
    window = form.window

    def choose(size: Size) -> None:
        form.settings.change(window_width=size[0], window_height=size[1], full_screen=False)

    place = form.row(_("Window size"), _("You can also drag the window's edge."))
    middle = stepper(
        form.canvas, "window", place, sorted({*window.sizes(), window.size}), window.size, choose
    )
    form.canvas.text("{} × {}".format(*window.size), middle, align="centre")
