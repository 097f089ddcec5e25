"""Today's deal: the way in, then its result beside master's, and the calendar of the days played."""

import logging
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial

import pygame

from ....engine import Match
from ....locale import _
from ....play import daily
from ....play.journal import Save
from ....play.players import Cpu
from ....play.thinker import Thinker, ThinkerFailed
from ....store.progress import Judged, Progress
from ...common.navigator import Navigator
from ...common.year_art import LEAF_HEIGHT, LEAF_WIDTH, Leaves
from ...core import clipboard, theme
from ...core.dialogs.fitted_sheet import control_height
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.scene import Scene
from ...core.widgets.buttons import Action, button_row
from ...core.widgets.surfaces import sheet
from ...text import words, year_words
from ...text.player_names import cpu_name
from . import result
from .calendar_page import CalendarPage

_PICTURE = 0.92


class DailySheet(Scene):
    is_sheet = True

    def __init__(
        self,
        nav: Navigator,
        progress: Progress,
        today: Callable[[], date],
        play: Callable[[date], object],
        day: date | None = None,
        leave: Action | None = None,
    ) -> None:
        """It opens on `day`, or else on today. `leave` is one more button."""
        super().__init__(nav.stack)
        self._nav, self._progress, self._clock, self._play, self._leave = nav, progress, today, play, leave
        self._today, self._thinker, self._leaves = today(), Thinker(low_priority=True), Leaves()
        self.day = day or self._today
        self._calendar = CalendarPage(self.day, self._choose)
        self.yardstick: dict[date, Match | None] = {}
        """Master's match on each day that has been looked at; None if it could not be played."""
        self._save: Save | None = None
        self._judged: Judged | None = None

    @property
    def loading(self) -> bool:
        return self._leaves.loading

    def enter(self) -> None:
        self._days = self._progress.days()
        waiting = (each.save.id for each in self._progress.matches.unfinished())
        self._begun = frozenset(filter(None, map(daily.day_of, waiting)))
        self._choose(self.day)

    def _choose(self, day: date) -> None:
        self.day, self._save, self._judged = day, self._progress.ended(daily.match_id(day)), None
        self._thinker.cancel()
        # Master's match shows the cards, so it is not even played before the player's has ended.
        if self._save:
            self._judged = Judged(self._save, self._progress.matches.analyses)
            if day not in self.yardstick:
                self._thinker.ask(daily.played_by, daily.YARDSTICK, day)

    def poll(self) -> None:
        try:
            if answer := self._thinker.poll():
                self.yardstick[self.day] = Match.from_record(answer.value)
                self._thinker.close()
        except ThinkerFailed as failure:
            logging.getLogger(__name__).warning("master could not play the day's deal: %s", failure)
            self.yardstick[self.day] = None

    def update(self, seconds: float) -> None:
        if (today := self._clock()) != self._today:
            unplayed, self._today = not self._save and self.day not in self._begun, today
            if unplayed:
                self._calendar.show(today)
                self._choose(today)

    def close(self) -> None:
        self._thinker.close()

    @property
    def _accuracy(self) -> str:
        """Empty until it is known, and marked as rough until it is checked."""
        rating = self._judged and self._judged.rating
        if not rating or rating.accuracy is None:
            return ""
        return _("Accuracy {accuracy}", accuracy="≈" * (not rating.checked) + str(round(rating.accuracy)))

    def _copy(self, match: Match) -> None:
        try:
            clipboard.copy(result.to_share(self.day, match.result, self._accuracy))
        except pygame.error:
            self.stack.notify(_("The clipboard cannot be used here."))
        else:
            self.stack.notify(_("Copied. It gives no card away."))

    def _actions(self) -> list[Action]:
        if not (save := self._save):
            label = _("Continue") if self.day in self._begun else _("Play")
            return [Action("play", label, partial(self._play, self.day), True)]
        review, master = self._nav.open_review, self.yardstick.get(self.day)
        players = Cpu(daily.YARDSTICK), Cpu(daily.OPPONENT)
        watch = partial(review, master.record, replace(save.setup, players=players)) if master else None
        return [
            Action("review", _("Review"), partial(review, save.match.record, save.setup)),
            Action("watch", _("Watch Master"), watch),
            Action("copy", _("Copy the result"), partial(self._copy, save.match), not self._leave),
            *filter(None, [self._leave]),
        ]

    def draw(self, canvas: Canvas) -> None:
        title = _("Today's deal") if self.day == self._today else _("A day's deal")
        room = sheet(canvas, 1080, 680, f"{title} · {year_words.day(self.day)}", self.back)
        foot, room = room.cut_bottom(control_height() + theme.XS, theme.M)
        left, right = room.cut_left(LEAF_WIDTH * _PICTURE, 40)
        picture, below = left.cut_top(LEAF_HEIGHT * _PICTURE, theme.M)
        self._leaves.draw(canvas, f"leaf-{self.day.month}", picture)
        canvas.outline(picture, theme.INK, 2)
        if self._save:
            own, master = self._save.match.result, self.yardstick.get(self.day)
            result.draw_score(canvas, picture, own, self._accuracy)
            result.draw_beside_master(
                canvas, below, own, master.result if master else None, self.day not in self.yardstick
            )
        else:
            _draw_invitation(canvas, picture, below)
        self._calendar.draw(canvas, right, self._today, self.day, self._days, self._begun)
        button_row(canvas, foot.cut_top(control_height())[0], self._actions())


def _draw_invitation(canvas: Canvas, picture: Box, below: Box) -> None:
    for index in range(daily.RULES.rounds):
        canvas.card(None, Box.card((picture.x + 150 + 62 * index, picture.cy + 10 + 14 * index), 160))
    terms, about = below.cut_top(36, theme.XS)
    said = (
        cpu_name(daily.OPPONENT),
        words.preset(daily.RULES.nearest_preset),
        year_words.rounds(daily.RULES.rounds),
    )
    canvas.text(" · ".join(said), terms, theme.LABEL, theme.ACCENT, "centre")
    canvas.paragraph(
        _(
            "Everyone gets the same cards today. You have one attempt, and no hints. "
            "Afterwards you see how Master fared in your seat."
        ),
        about,
        align="centre",
    )
