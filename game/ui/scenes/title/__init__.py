"""The first screen: its picture, and one click to a match."""

from functools import partial
from pathlib import Path

from ....cpu import OPPONENTS
from ....engine import Card
from ....engine.cards import month_of_round, of_month
from ....engine.scoring import scorer
from ....locale import _
from ....store.match_store import MatchStore, Unfinished
from ....store.rule_choice import RuleChoice
from ....store.settings import Settings
from ...common.backdrop import draw_backdrop
from ...common.entry import Entry, draw_entry
from ...common.navigator import Navigator
from ...core import theme
from ...core.dialogs.question import Question
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.layout import Column
from ...core.scene import Scene
from ...core.widgets.buttons import Action
from ...table.paintings import draw_painting
from ...text import words
from ...text.player_names import score_line
from .invitation import draw_invitation
from .options import MatchOptions

_WIDTH = 468


class Title(Scene):
    def __init__(self, nav: Navigator, settings: Settings, choice: RuleChoice, matches: MatchStore) -> None:
        super().__init__(nav.stack)
        self._nav, self._settings, self._choice, self._matches = nav, settings, choice, matches
        self._unfinished: list[Unfinished] = []

    def enter(self) -> None:
        self._unfinished = self._matches.unfinished()
        self._choice.reload()

    def update(self, seconds: float) -> None:
        self._choice.watch(seconds)

    def back(self) -> None:
        """There is nowhere further back."""

    def drop_file(self, path: Path) -> bool:
        self._nav.open_file(path)
        return True

    def open_guide(self) -> bool:
        self._nav.open_guide(scorer(self._choice.rules), "play")
        return True

    def _play(self) -> None:
        # Whoever comes back from the table should find the keyboard on Continue.
        if self._choice.reload():
            self.stack.pop_to()
            self.stack.controls.focus = None
            self._nav.start_match(self._choice.rules, self._settings.level)

    def _open_options(self) -> None:
        self.stack.push(MatchOptions(self._nav, self._settings, self._choice, self._play))

    def _offer_lessons(self) -> None:
        answers = [
            Action("guide", _("Guide"), self.open_guide),
            Action("tutorial", _("Tutorial"), self._nav.open_tutorial, True),
        ]
        about = _("The tutorial teaches the game at the table. The guide explains every card, yaku and rule.")
        self.stack.push(Question(self.stack, _("Learn"), about, answers))

    def _entries(self) -> list[Entry]:
        nav, rules, own = self._nav, self._choice.rules, self._choice.own_set
        terms = " · ".join(
            (
                _(OPPONENTS[self._settings.level].title),
                own.name if own else words.preset(self._settings.preset),
                words.months(rules.rounds),
            )
        )
        resumable = [each.save for each in self._unfinished if not each.elsewhere]
        play = Action("play", _("New match") if self._unfinished else _("Play"), self._play, not resumable)
        entries = [
            Entry(play, Card("8-1"), terms, Action("options", _("Match setup"), self._open_options)),
            Entry(Action("friend", _("Play a friend"), nav.open_friend_menu), Card("9-1")),
            Entry(Action("lessons", _("Learn"), self._offer_lessons), Card("11-1")),
            Entry(Action("results", _("Results"), nav.open_results), Card("12-1")),
            Entry(
                Action("settings", _("Settings"), nav.open_settings),
                Card("3-1"),
                beside=Action("quit", _("Quit"), self.stack.quit),
            ),
        ]
        if self._unfinished:
            save = resumable[0] if resumable else self._unfinished[0].save
            number = max(save.match.round, 1)
            where = score_line(save) if resumable else _("Open in another window")
            resume = Action(
                "continue", _("Continue"), partial(nav.resume, save.id) if resumable else None, True
            )
            every = Action("unfinished", _("All ({count})", count=len(self._unfinished)), nav.open_unfinished)
            entries.insert(0, Entry(resume, of_month(month_of_round(number))[0], where, every))
        return entries

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas)
        entries = self._entries()
        column = Column(Box(60 + canvas.bounds.x * 0.55, 120 - 16 * len(entries), _WIDTH, 0))
        draw_painting(canvas, "name-koikoi", column.take(120), theme.PAPER)
        canvas.text(
            "K O I - K O I", column.take(30, theme.XL), theme.Type(22, True, False), theme.GOLD, "centre"
        )
        for entry in entries:
            draw_entry(
                canvas,
                column.take(84 if entry.note else 58, theme.M + 10 * (entry.action.key == "play")),
                entry,
            )
        if not (self._unfinished or self._settings.tutorial_offered):
            draw_invitation(canvas, column.take(82), self._nav, self._settings)
