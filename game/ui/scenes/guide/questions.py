"""The usual questions, answered for the rules in force, and the keys."""

from ....cpu import LEVELS
from ....engine import Card, Kind, Rules
from ....engine.cards import RAIN_MAN, of_kind
from ....engine.scoring import Scorer
from ....engine.yaku import YAKU, Family
from ....locale import N_, _
from ....store.folders import player_folder
from ....store.settings import Settings
from ...common.diagram import SPACE, Heap, Tile, draw_tile, tile_height
from ...common.page import columns_for, draw_divider, grid, section
from ...core import theme
from ...core.controls import Look
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.layout import Column
from ...core.widgets.buttons import button_face
from ...text import rule_words, words

_Key = tuple[tuple[str, ...], str]
_KEYS: tuple[_Key, ...] = (
    (("←", "↑", "↓", "→"), N_("Move about, or change a value")),
    (("Tab",), N_("Next control; with Shift, the one before")),
    (("Enter", "Space"), N_("Play a card, or press a button")),
    (("Esc",), N_("Go back, or open the menu")),
    (("Page Up", "Page Down"), N_("Scroll")),
    (("H",), N_("Ask for a hint")),
    (("D",), N_("Deep analysis, in a hint or a review")),
    (("T",), N_("Show or hide the tracker")),
    (("I",), N_("Look at each card in turn")),
    (("Backspace",), N_("Take a move back, in practice")),
    (("F1",), N_("Open this guide")),
    (("F11",), N_("Full screen")),
)
_CALLS = {
    "none": "",
    "multiply": N_("Each koi-koi, by either player, raises the multiplier by one."),
    "multiply_own": N_("Each of the winner's own calls raises the multiplier by one."),
    "bonus": N_("Each of the winner's calls adds a point; from four calls they multiply instead."),
}
_BOTH_DEALT = {
    "no_winner": N_("If both hands would win, nobody does."),
    "play": N_("If both hands would win, neither counts and the round is played."),
    "dealer": N_("If both hands would win, the dealer's does."),
}
_FIELDS = {
    "dealer": N_("{cards}: the dealer wins the round at once, for {points}."),
    "redeal": N_("{cards}: the cards are dealt again."),
    "play": N_("{cards}: the round is played as usual."),
}
_AFTER_A_CALL = {
    "no_winner": N_("If somebody has called koi-koi, nobody wins."),
    "higher_base": N_("If somebody has called koi-koi, the higher base is paid as for a stop."),
    "last_caller": N_("If somebody has called koi-koi, whoever called last is paid as for a stop."),
    "caller_loses": N_("If somebody has called koi-koi, whoever called last loses: the other wins {points}."),
}


def draw_questions(canvas: Canvas, column: Column, scorer: Scorer, settings: Settings) -> None:
    rules = scorer.rules
    tiles = [
        _counting(rules),
        _brights(scorer, settings),
        _dealt_hands(rules, settings),
        Tile(
            _("How does each CPU level play?"),
            "\n".join(
                _("{level}: {about}", level=_(each.title), about=_(each.help)) for each in LEVELS.values()
            ),
        ),
        Tile(
            _("Can the CPU see my cards?"),
            _(
                "No. At every level it knows only what you would know in its seat: its own hand, the field, "
                "the captured cards and the moves so far. It sees neither your hand nor the stock, and "
                "the shuffle favours nobody."
            ),
        ),
        _exhausted(rules),
        Tile(
            _("What is the year?"),
            _(
                "Twelve hosts to beat, one a month, each with its own style and rules. Beside it on the "
                "title screen is Today's deal: one match a day, with the same cards for everyone."
            ),
        ),
        Tile(
            _("How do I get better?"),
            _(
                "After a match, Review grades each move and says why. There, or under a hint, Deep analysis "
                "plays every choice out. Under Learn, Puzzles has positions with one right move."
            ),
        ),
        Tile(
            _("Can I play another person?"),
            _(
                "Yes. Play people, on the title screen, seats two at one computer, reaches a friend over "
                "the network, or finds an opponent on a server that you choose."
            ),
        ),
        Tile(
            _("Where are my results kept?"),
            _("A server keeps the matches played on it. All else is on this computer only, in this folder:")
            + f"\n{player_folder()}",
        ),
        Tile(
            _("Is this gambling?"),
            _("No. Points are only points: there is nothing to bet, to buy or to win."),
        ),
        Tile(
            _("Can we play by our own rules?"),
            _(
                "Yes. On the title screen open Match setup and then House rules, "
                "or drop a house-rule file on the window."
            ),
        ),
    ]
    _draw_answers(canvas, column, tiles)
    _draw_keys(canvas, column)


def _draw_answers(canvas: Canvas, column: Column, tiles: list[Tile]) -> None:
    """Each goes under the shortest column, since they differ so in length."""
    stacks = [Column(box) for box in column.take(0).columns(columns_for(column.w, 380), theme.XL)]
    for tile in tiles:
        stack = min(stacks, key=lambda stack: stack.y)
        cell = stack.take(tile_height(canvas, stack.w, tile), theme.L)
        if cell.y > column.y:
            draw_divider(canvas, cell.moved(0, -theme.L / 2))
        if canvas.shows(cell):
            canvas.memo(draw_tile, cell, tile)
    column.y = max(stack.y for stack in stacks)


def _counting(rules: Rules) -> Tile:
    lines = [
        _("Only the player who stops scores. The points of their yaku add up to the base.")
        if rules.yaku_stack == "all"
        else _("Only the player who stops scores. The points of their highest yaku are the base.")
    ]
    if calls := _CALLS[rules.koikoi_scoring]:
        lines.append(_(calls))
    if rules.double_from:
        lines.append(_("A base of {base} or more pays double.", base=rules.double_from))
    if rules.double_against_koikoi:
        lines.append(_("A stop pays double if the loser has called koi-koi."))
    if rules.bright_multiplier:
        lines.append(
            _("A stop is multiplied by one more than the number of brights dealt to the field.")
            if rules.bright_multiplier_from
            else _("With two or more brights dealt to the field, a stop is multiplied by their number.")
        )
    if limit := rules.koikoi_limit:
        lines.append(
            _("Calls allowed in a round, both players together: {limit}.", limit=limit)
            if rules.koikoi_limit_shared
            else _("Calls allowed in a round, for each player: {limit}.", limit=limit)
        )
    lines.append(_("Single cards are worth nothing, whatever you may have read of 20-point cards."))
    lines.append(_("The Rules page works through an example."))
    return Tile(_("How are points counted?"), "\n".join(lines))


def _brights(scorer: Scorer, settings: Settings) -> Tile:
    worth = [
        f"{words.yaku(key, settings)}: {words.points(points)}"
        for key, points in scorer.points.items()
        if YAKU[key].family is Family.BRIGHTS
    ]
    rule = _(
        "The rain man never counts towards Three Brights. Of these, only the first that you hold scores:"
    )
    dry = [card for card in of_kind(Kind.BRIGHT) if card is not RAIN_MAN]
    return Tile(
        _("How do the brights score?"),
        "\n".join([rule, *worth]) if worth else _("Under these rules the yaku of brights are switched off."),
        (Heap(tuple(dry), words.kind_group(Kind.BRIGHT)), SPACE, Heap((RAIN_MAN,), words.card(RAIN_MAN))),
    )


def _dealt_hands(rules: Rules, settings: Settings) -> Tile:
    outcomes = {
        "score": N_("{yaku} in a hand wins the round at once, for {points}."),
        "redeal": N_("{yaku} in a hand: the cards are dealt again."),
        "play": N_("{yaku} in a hand: the round is played as usual."),
    }
    keys, points = ("hand_four", "hand_pairs"), words.points(rules.dealt_hand_points)
    lines = [_(outcomes[getattr(rules, key)], yaku=words.yaku(key, settings), points=points) for key in keys]
    if "score" in (rules.hand_four, rules.hand_pairs):
        lines.append(_(_BOTH_DEALT[rules.both_dealt]))
    for key in ("field_four", "field_pairs"):
        lines.append(_(_FIELDS[getattr(rules, key)], cards=rule_words.title(key, settings), points=points))
    four, pairs = (Heap(rule_words.example(key), words.yaku(key, settings), fanned=True) for key in keys)
    return Tile(_("Can a hand win as it is dealt?"), "\n".join(lines), (four, SPACE, pairs))


def _exhausted(rules: Rules) -> Tile:
    points, after_call = words.points(rules.exhausted_points), rules.exhausted_after_koikoi
    if not rules.exhausted_points and after_call not in ("higher_base", "last_caller"):
        text = _("When both hands run out, nobody scores, not even for a yaku that they called koi-koi on.")
    elif after_call == "as_usual":
        text = _("When both hands run out, the dealer wins {points}. Yaku do not count.", points=points)
    else:
        uncalled = (
            _("When both hands run out with no call, the dealer wins {points}.", points=points)
            if rules.exhausted_points
            else _("When both hands run out with no call, nobody scores.")
        )
        text = f"{uncalled}\n{_(_AFTER_A_CALL[after_call], points=points)}"
    return Tile(_("What if nobody stops?"), text)


def _draw_keys(canvas: Canvas, column: Column) -> None:
    section(canvas, column, _("Can I play by keyboard?"), Card("11-1"))
    for key, cell in grid(canvas, column, columns_for(column.w, 380), _KEYS, _key_height, theme.M):
        canvas.memo(_draw_key, cell, key)


def _cap_widths(canvas: Canvas, caps: tuple[str, ...]) -> list[float]:
    return [max(canvas.text_width(cap, theme.SMALL) + 14, theme.SMALL.line + 6) for cap in caps]


def _key_height(canvas: Canvas, width: float, key: _Key) -> float:
    room = width - sum(each + theme.S for each in _cap_widths(canvas, key[0]))
    return max(canvas.paragraph_height(_(key[1]), room, theme.SMALL), theme.SMALL.line + theme.M)


def _draw_key(canvas: Canvas, cell: Box, key: _Key) -> None:
    caps, meaning = key
    for cap, width in zip(caps, _cap_widths(canvas, caps), strict=True):
        place, cell = cell.cut_left(width, theme.S)
        face = button_face(
            canvas, Box.around(place.centre, width, theme.SMALL.line + 6), Look(), theme.RAISED
        )
        canvas.text(cap, face, theme.SMALL, align="centre")
    canvas.middle_paragraph(_(meaning), cell, theme.SMALL)
