"""The first screen: its picture, and one click to a match."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ....cpu import OPPONENTS
from ....engine import Card
from ....engine.cards import of_month
from ....engine.scoring import scorer
from ....locale import _
from ....store.match_store import Unfinished
from ....store.progress import Progress
from ....store.rule_choice import RuleChoice
from ....store.settings import Settings
from ...common.backdrop import draw_backdrop
from ...common.entry import Entry, draw_entry
from ...common.navigator import Navigator
from ...common.rank_tag import rank_button
from ...core import theme
from ...core.draw import icons
from ...core.draw.canvas import Canvas
from ...core.geometry import FRAME, Box
from ...core.layout import Column
from ...core.scene import Scene
from ...core.widgets.buttons import Action, button_bar
from ...table.paintings import draw_painting
from ...text import words
from ...text.player_names import score_line
from .invitation import draw_invitation
from .learn import LearnSheet
from .options import MatchOptions

_WIDTH = 468


class TitleWays(NamedTuple):
    year: Callable[[], object]
    daily: Callable[[], object]
    rank: Callable[[], object]
    today: Callable[[], date]
    draw_players: Callable[[Canvas, Box], None]


class Title(Scene):
    def __init__(
        self, nav: Navigator, settings: Settings, choice: RuleChoice, progress: Progress, ways: TitleWays
    ) -> None:
        super().__init__(nav.stack)
        self._nav, self._settings, self._choice, self._matches = nav, settings, choice, progress.matches
        self._progress, self._ways = progress, ways
        self._unfinished: list[Unfinished] = []

    @property
    def likely_host(self) -> str | None:
        """That of the match under Continue."""
        return next((each.save.setup.visited_host for each in self._unfinished if not each.elsewhere), None)

    def enter(self) -> None:
        self._unfinished = self._matches.unfinished()
        self._choice.reload()
        self._read_progress()

    def _read_progress(self) -> None:
        progress = self._progress
        self._read_at = self._ways.today(), self._matches.analyses.stored
        self._year, self._rank = progress.year(), progress.rank()
        self._played_today = progress.has_played(self._read_at[0])

    def update(self, seconds: float) -> None:
        self._choice.watch(seconds)
        if self._read_at != (self._ways.today(), self._matches.analyses.stored):
            self._read_progress()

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
        self.stack.push(MatchOptions(self._nav, self._settings, self._choice, self._play, self._year.beaten))

    def _offer_lessons(self) -> None:
        self.stack.push(LearnSheet(self._nav, self.open_guide))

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
        month = self._year.reached.host
        reached = f"{words.month(month.month)} · {_(month.title)}"
        entries = [
            Entry(play, Card("8-1"), terms, Action("options", _("Match setup"), self._open_options)),
            Entry(
                Action("year", _("The year"), self._ways.year),
                of_month(month.month)[0],
                _("The year is complete") if self._year.finished else reached,
                Action("daily", _("Today's deal"), self._ways.daily),
            ),
            Entry(Action("friend", _("Play people"), nav.open_friend_menu), Card("9-1")),
            Entry(Action("lessons", _("Learn"), self._offer_lessons), Card("11-1")),
            Entry(Action("results", _("Results"), nav.open_results), Card("12-1")),
        ]
        if self._unfinished:
            save = resumable[0] if resumable else self._unfinished[0].save
            where = score_line(save) if resumable else _("Open in another window")
            resume = Action(
                "continue", _("Continue"), partial(nav.resume, save.id) if resumable else None, True
            )
            every = Action("unfinished", _("All ({count})", count=len(self._unfinished)), nav.open_unfinished)
            entries.insert(0, Entry(resume, of_month(save.setup.month_of(save.round))[0], where, every))
        return entries

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas)
        entries = self._entries()
        column = Column(Box(60 + canvas.bounds.x * 0.55, 102 - 12 * len(entries), _WIDTH, 0))
        draw_painting(canvas, "name-koikoi", column.take(120), theme.PAPER)
        canvas.text(
            "K O I - K O I",
            column.take(30, theme.L + theme.XS),
            theme.Type(22, True, False),
            theme.GOLD,
            "centre",
        )
        for entry in entries:
            gap = theme.M + theme.S * (entry.action.key == "year")
            box = column.take(80 if entry.note else 56, gap)
            if entry.action.key == "results" and self._rank:
                rank, box = box.cut_right(176, theme.S)
                rank_button(canvas, rank, self._rank, self._ways.rank)
            draw_entry(canvas, box, entry)
            if entry.action.key == "year" and self._played_today:
                _draw_done(canvas, Box.around((box.right - 4, box.y + 4), 26, 26))
        if not (self._unfinished or self._settings.tutorial_offered):
            draw_invitation(canvas, column.take(82), self._nav, self._settings)
        self._draw_corner(canvas)

    def _draw_corner(self, canvas: Canvas) -> None:
        """What is seldom wanted."""
        actions = [
            Action("settings", _("Settings"), self._nav.open_settings),
            Action("quit", _("Quit"), self.stack.quit),
        ]
        width = sum(canvas.text_width(action.label) + 56 for action in actions)
        right = FRAME.right - canvas.bounds.x * 0.55 - theme.XL
        button_bar(canvas, Box(right - width, FRAME.h - 68, width, 44), actions)
        self._ways.draw_players(canvas, Box(right - 690, theme.L, 690, 0))


def _draw_done(canvas: Canvas, box: Box) -> None:
    canvas.rounded(box, theme.VERMILION, theme.PAPER, box.w, 1.5)
    canvas.icon(icons.CHECK, box.centre, box.w * 0.6, theme.ON_ACCENT)
