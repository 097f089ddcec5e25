"""What is written under the scroll: the host, its table, its seals and the way to play."""

from collections.abc import Callable

from ....cpu.hosts import Host
from ....engine import Rules
from ....locale import _
from ....play.rank import step_of
from ....play.year import GOOD_LOSSES, Month, Seal, Year, month_rules
from ....store.rule_choice import RuleChoice
from ....store.settings import Settings
from ...common.year_art import draw_stamp
from ...core import theme
from ...core.draw import icons
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.layout import share
from ...core.widgets.buttons import Action, action_button
from ...core.widgets.choices import segments
from ...core.widgets.surfaces import badge
from ...text import rule_words, words, year_words
from .scroll import LAST, leaf_name

_FOOT, _GUTTER = 54, 44
_EXPLAINED_UNTIL = 3
"""The last month that says what accuracy and the ranks are, where there is room."""


def draw_month(
    canvas: Canvas,
    box: Box,
    month: Month,
    settings: Settings,
    choice: RuleChoice,
    play: Action,
    show_rules: Callable[[Rules], object],
) -> None:
    host, table, seals = share(box.cut_top(theme.S)[1], (320, 440, 360), _GUTTER)
    for column in (table, seals):
        canvas.fill(Box(column.x - _GUTTER / 2, column.y + theme.S, 1, column.h - theme.S), theme.HAIRLINE)
    canvas.memo(_draw_host, host, month)
    foot, table = table.cut_bottom(_FOOT, theme.S)
    own = choice.rules if settings.year_own_rules else None
    name, lines = _("Table rules"), tuple(map(_, month.host.rules_help))
    if own:
        name = choice.own_set.name if choice.own_set else words.preset(settings.preset)
        about = rule_words.origin(choice.written) if choice.own_set else words.preset_help(settings.preset)
        lines = about, _("Change them under Match setup, on the title screen.")
    rules, label = month_rules(month.host, own), _("All rules")
    button = table.cut_top(46)[0].cut_right(canvas.text_width(label, theme.SMALL) + theme.L)[0].inset(0, 6)
    canvas.memo(_draw_rules, table, name, rules.rounds, lines, button.w + theme.S)
    action_button(canvas, button, Action("all_rules", label, lambda: show_rules(rules)), theme.SMALL)
    canvas.memo(_draw_whose_rules, foot.inset(0, 6), bool(own), settings.change)
    foot, seals = seals.cut_bottom(_FOOT, theme.S)
    canvas.memo(_draw_seals, seals, month)
    action_button(canvas, foot, play, theme.BUTTON)


def _draw_whose_rules(canvas: Canvas, box: Box, own: bool, change: Callable[..., object]) -> None:
    options = {False: _("The host's rules"), True: _("My own rules")}
    segments(canvas, "rules", box, options, own, lambda on: change(year_own_rules=on))


def _draw_host(canvas: Canvas, box: Box, month: Month) -> None:
    host = month.host
    name, rest = box.cut_top(46, theme.XS)
    rank = year_words.rank(step_of(host.accuracy))
    tag = badge(canvas, name.right, name.cy + 2, rank, theme.INK, theme.PAPER)
    canvas.text(_(host.title), name.cut_right(tag.w, theme.S)[1], theme.FIGURE)
    foot, style = rest.cut_bottom(_FOOT + theme.M, theme.XS)
    canvas.paragraph(_(host.help), style, theme.LABEL, theme.ACCENT)
    spare = style.cut_top(canvas.paragraph_height(_(host.help), style.w, theme.LABEL))[1]
    notes = _("Accuracy 100 means only the best moves."), _("Ranks rise from 10 kyu to 1, then to dan.")
    for note in notes * (host.month <= _EXPLAINED_UNTIL):
        if (height := canvas.paragraph_height(note, spare.w, theme.SMALL)) <= spare.h:
            place, spare = spare.cut_bottom(height)
            canvas.paragraph(note, place, theme.SMALL, theme.MUTED)
    if Seal.WIN in month.seals:
        said = _("Beaten. This host, its table and its card back are yours in free play.")
        canvas.middle_paragraph(said, foot, theme.SMALL, theme.MUTED)
    else:
        said = _("Grading your play…") if month.ungraded else year_words.good_loss_task(host)
        draw_good_losses(canvas, foot, month.good_losses, said)


def draw_good_losses(canvas: Canvas, box: Box, count: float, said: str, large: bool = False) -> None:
    """A round seal for each. With a fraction, the next is coming down."""
    side = 76 if large else 44
    seals, text = box.cut_left(side * GOOD_LOSSES, side / 5)
    for index, place in enumerate(Box.around(seals.centre, seals.w, side).columns(GOOD_LOSSES)):
        draw_stamp(canvas, place, "good_loss", min(max(count - index, 0), 1))
    canvas.middle_paragraph(said, text, *((theme.LABEL, theme.TEXT) if large else (theme.SMALL, theme.MUTED)))


def _draw_rules(
    canvas: Canvas, box: Box, name: str, rounds: int, lines: tuple[str, ...], taken: float
) -> None:
    head, rest = box.cut_top(46, theme.XS)
    head = head.cut_right(taken)[1]
    length = year_words.rounds(rounds)
    right, left = head.cut_right(canvas.text_width(length, theme.SMALL), theme.S)
    canvas.text(name, left, theme.HEADING)
    canvas.text(length, right, theme.SMALL, theme.MUTED)
    for line, row in zip(lines, rest.rows(len(lines)), strict=True):
        mark, text = row.cut_left(theme.M, theme.S)
        canvas.icon(icons.BLOSSOM, mark.centre, theme.M, theme.ACCENT)
        canvas.middle_paragraph(line, text)


def _draw_seals(canvas: Canvas, box: Box, month: Month) -> None:
    for seal, row in zip(Seal, box.rows(len(Seal), 2), strict=True):
        stamp, text = row.cut_left(row.h, theme.S)
        draw_stamp(canvas, stamp.inset(2), seal, seal in month.seals)
        canvas.middle_paragraph(year_words.seal_task(seal, month.host), text)


def draw_closed(canvas: Canvas, box: Box, number: int, reached: Host, way_back: Action) -> None:
    said = _("You have not met this host yet.") + "\n" if number < LAST else ""
    said += _(
        "{host} is waiting for you in {month}.", host=_(reached.title), month=words.month(reached.month)
    )
    _draw_notice(canvas, box, leaf_name(number), said, way_back)


def draw_finished(canvas: Canvas, box: Box, year: Year, ending: Action) -> None:
    whole = year.seals == len(Seal) * len(year.months)
    said = (
        _("Every seal is yours.")
        if whole
        else _("Every host will play you again, for the seals that are left.")
    )
    _draw_notice(canvas, box, _("The year is complete"), said, ending)


def _draw_notice(canvas: Canvas, box: Box, title: str, said: str, action: Action) -> None:
    head, rest = box.inset(0, theme.L).cut_top(54)
    foot, rest = rest.cut_bottom(_FOOT, theme.S)
    canvas.text(title, head, theme.FIGURE, align="centre")
    canvas.middle_paragraph(said, rest, theme.LABEL, theme.MUTED, "centre")
    action_button(canvas, Box.around(foot.centre, 340, foot.h), action, theme.BUTTON)
