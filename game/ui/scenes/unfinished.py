"""Every match that is under way, to continue or to give up."""

from datetime import date
from functools import partial

from ...engine.cards import of_month
from ...locale import _
from ...play.journal import Save
from ...play.players import near_seat, own_seat
from ...play.setup import Mode
from ...store.match_store import MatchStore, Unfinished
from ..common.cards import card_row
from ..common.navigator import Navigator
from ..common.page import draw_divider
from ..core import theme
from ..core.controls import Control
from ..core.dialogs.question import Question
from ..core.draw.canvas import Canvas
from ..core.geometry import Box
from ..core.layout import Column, grown
from ..core.scene import Scene
from ..core.widgets.buttons import Action, button, focus_ring
from ..core.widgets.scroll import Scroll, bar_beside
from ..core.widgets.surfaces import meter, sheet
from ..text import match_words, words
from ..text.player_names import PlayerNames, score_line

_WIDTH, _TALLEST = 1220, 680
_CARDS_HEIGHT, _CARDS_WIDTH = 96, 250
_RELOAD_SECONDS = 1


class UnfinishedMatches(Scene):
    is_sheet = True

    def __init__(self, nav: Navigator, matches: MatchStore) -> None:
        super().__init__(nav.stack)
        self._nav, self._matches = nav, matches
        self._scroll = Scroll("matches")
        self.listed: list[Unfinished] = []
        self._today, self._since_reload = date.today(), 0.0

    def enter(self) -> None:
        self._since_reload = _RELOAD_SECONDS
        self._reload()

    def update(self, seconds: float) -> None:
        """Another window may take a match up, move in it or leave it at any time."""
        self._since_reload += seconds
        if self._since_reload > _RELOAD_SECONDS:
            self._since_reload = 0
            self._reload()
            if not self.listed:
                self.stack.pop()

    def _reload(self) -> None:
        if (now := (self._matches.unfinished(), date.today())) != (self.listed, self._today):
            self.listed, self._today = now

    def _ask_to_give_up(self, save: Save) -> None:
        if save.setup.mode in (Mode.STUDY, Mode.INVITATION) or own_seat(save.setup.players) is None:
            cost = _("It cannot be continued afterwards. It counts in none of your figures.")
        elif save.setup.mode is Mode.RATED:
            cost = _("This match is rated. If you leave it, you lose it.")
        else:
            cost = _("Your results will count it as abandoned, which ends a run of wins.")
        answers = [
            Action("really_give_up", _("Give up"), partial(self._give_up, save)),
            Action("keep", _("Keep it"), None, True),
        ]
        where = words.round_of(save.round, save.match.rules.rounds)
        message = f"{where}   ·   {score_line(save)}\n\n{cost}"
        self.stack.push(Question(self.stack, _("Give up this match?"), message, answers))

    def _give_up(self, save: Save) -> None:
        if not self._nav.give_up(save.id):
            self.stack.notify(_("That match has been taken up in another window."))
        self.enter()

    def draw(self, canvas: Canvas) -> None:
        row = theme.BUTTON.line + 2 * theme.BODY.line + 2 * theme.L
        height = min(108 + len(self.listed) * (row + theme.S), _TALLEST)
        room = sheet(canvas, _WIDTH, height, _("Unfinished matches"), self.back)
        first = next((each for each in self.listed if not each.elsewhere), None)
        with self._scroll.area(canvas, bar_beside(room)) as column:
            for each in self.listed:
                box = column.take(row, theme.S)
                # A row more on either side, so that the keyboard can step on to it.
                if room.y - 2 * row < box.y < room.bottom + row:
                    self._draw_match(canvas, box, each, each is first)

    def _draw_match(self, canvas: Canvas, box: Box, match: Unfinished, first: bool) -> None:
        save, elsewhere = match
        draw_divider(canvas, box.moved(0, box.h + theme.XS))
        box = box.inset(2, theme.M + 2)
        # Larger text takes its room from the cards, which then fan.
        picture, box = box.cut_left(_CARDS_WIDTH * 2 - grown(_CARDS_WIDTH), theme.L)
        cards = of_month(save.setup.month_of(save.round))
        card_row(
            canvas,
            Box.around(picture.centre, picture.w, _CARDS_HEIGHT),
            cards,
            dimmed=cards if elsewhere else (),
        )
        buttons, box = box.cut_right(170, theme.XL)
        scores, about = box.cut_right(grown(240), theme.XL)
        self._draw_about(canvas, about, save)
        _draw_scores(canvas, scores, save)
        if elsewhere:
            canvas.middle_paragraph(
                _("In play in another window"), buttons.inset(theme.S), theme.BODY, theme.MUTED, "centre"
            )
        else:
            lower, upper = buttons.cut_bottom(theme.BODY.line + theme.S, theme.S)
            resume = partial(self._nav.resume, save.id)
            button(canvas, f"continue:{save.id}", upper, _("Continue"), resume, first, theme.LABEL)
            look = canvas.control(Control(f"give_up:{save.id}", lower, partial(self._ask_to_give_up, save)))
            if look.hovered:
                canvas.rounded(lower, theme.STRIPE, theme.BAD)
            canvas.text(
                _("Give up"), lower, colour=theme.BAD if look.hovered else theme.MUTED, align="centre"
            )
            focus_ring(canvas, lower, look)

    def _draw_about(self, canvas: Canvas, box: Box, save: Save) -> None:
        column = Column(box)
        canvas.text(match_words.opponent(save), column.take(theme.BUTTON.line, theme.XS), theme.BUTTON)
        terms = " · ".join([*match_words.marks(save)[:1], match_words.rules(save)])
        canvas.text(terms, column.take(theme.BODY.line, theme.XS))
        canvas.text(match_words.when(save, self._today), column.take(theme.BODY.line), colour=theme.MUTED)


def _draw_scores(canvas: Canvas, box: Box, save: Save) -> None:
    match, column = save.match, Column(box)
    names, near, scores = PlayerNames(save.setup.players), near_seat(save.setup.players), match.result.scores
    number = save.round
    canvas.text(
        f"{words.round_of(number, match.rules.rounds)} · {words.month(save.setup.month_of(number))}",
        column.take(theme.BODY.line, 2),
        colour=theme.MUTED,
    )
    meter(canvas, column.take(theme.XS, theme.XS), len(match.result.rounds) / match.rules.rounds)
    for seat in (near, 1 - near):
        score = words.score(scores[seat])
        figure, name = column.take(theme.LABEL.line).cut_right(canvas.text_width(score, theme.LABEL), theme.S)
        canvas.text(names.name(seat), name)
        canvas.text(
            score,
            figure,
            theme.LABEL,
            theme.ACCENT if scores[seat] > scores[1 - seat] else theme.TEXT,
            "right",
        )
