"""The title screen, the year and today's deal."""

from dataclasses import replace
from datetime import date
from functools import cached_property, partial
from typing import TYPE_CHECKING

from ...cpu import HOSTS
from ...cpu.hosts import Host
from ...engine import Rules
from ...engine.scoring import Scorer
from ...locale import _
from ...play import daily
from ...play.local_port import LocalPort, open_port
from ...play.setup import Mode
from ...play.year import Seal, month_setup
from ...store.progress import Progress
from ..core.scene import Scene
from ..core.widgets.buttons import Action, Press
from ..scenes.title import Title, TitleWays
from ..table.overlays.controls import MatchControls
from ..table.overlays.feat import FeatNotice
from ..table.overlays.match_end import MatchEnd, OwnSheetEnd
from ..table.scene import Table
from .household import HouseholdNavigation

if TYPE_CHECKING:
    from ..scenes.year import YearScreen


class YearNavigation(HouseholdNavigation):
    @cached_property
    def progress(self) -> Progress:
        return Progress(self._matches)

    def today(self) -> date:
        return date.today()

    def open_title(self) -> None:
        ways = TitleWays(
            self.open_year, self.open_daily, self.open_rank, lambda: self.today(), self.draw_players
        )
        self.stack.push(Title(self, self._settings, self.rule_choice, self.progress, ways))
        self.rule_choice.follow_default()

    def open_year(self) -> "YearScreen":
        from ..scenes.year import Ways, YearScreen

        ways = Ways(self.play_month, self.resume, self.open_ending, self.open_rank, self._open_rules)
        self.stack.pop_to(enter=False)
        self.stack.push(
            screen := YearScreen(self.stack, self._settings, self.rule_choice, self.progress, ways)
        )
        return screen

    def likely_host(self) -> str | None:
        """The one whose table is a click away."""
        host: str | None = getattr(self.stack.base, "likely_host", None)
        return host if self._matches.writes.in_background else None

    def _open_rules(self, rules: Rules) -> None:
        self.open_guide(Scorer(rules, 1), "rules")

    def open_ending(self) -> None:
        from ..scenes.year.ending import Ending

        year, rank = self.progress.year(), self.progress.rank()
        self.stack.push(Ending(self.stack, self._settings, self._audio, year, rank))

    def open_rank(self) -> None:
        from ..scenes.year.rank_sheet import RankSheet

        self.stack.push(RankSheet(self.stack, self.progress))

    def play_month(self, host: Host) -> None:
        own = self._settings.year_own_rules
        if own and not self.rule_choice.reload():
            return
        setup = month_setup(host, self._settings.name, self.rule_choice.rules if own else None)
        name = self.rule_set_name(setup.rules) if own else ""
        self.open_local_table(open_port(replace(setup, seed=self.next_seed(), rule_set=name)))

    def open_daily(self) -> None:
        self.stack.push(self._daily_sheet())

    def play_daily(self, day: date) -> None:
        """The match is stored before a card is shown, and the store takes only one for the day."""
        self._matches.take_in(daily.new_match(day, self._settings.name))
        self.resume(daily.match_id(day))

    def _daily_sheet(self, day: date | None = None, leave: Action | None = None) -> Scene:
        from ..scenes.daily import DailySheet

        return DailySheet(self, self.progress, lambda: self.today(), self.play_daily, day, leave)

    def _add_match_overlays(self, table: Table, rematch: Press, leave: Action | None = None) -> MatchControls:
        controls, port = super()._add_match_overlays(table, rematch, leave), table.flow.port
        if isinstance(port, LocalPort) and (host := port.setup.visited_host):
            month = self.progress.year().months[HOSTS[host].month - 1]
            if Seal.FEAT not in month.seals:
                table.overlays.append(FeatNotice(self.stack, port, host))
        return controls

    def _match_end(self, table: Table, rematch: Press, leave: Action | None) -> MatchEnd:
        port = table.flow.port
        if isinstance(port, LocalPort) and port.setup.mode is Mode.DAILY:
            day = daily.day_of(port.session.snapshot().id)
            return OwnSheetEnd(
                table,
                self,
                lambda _looks: self._daily_sheet(day, Action("title", _("Title screen"), table.leave, True)),
            )
        if isinstance(port, LocalPort) and port.setup.visited_host:
            return OwnSheetEnd(table, self, partial(self._month_result, table, port))
        return super()._match_end(table, rematch, leave)

    def _month_result(self, table: Table, port: LocalPort, looks: list[Action]) -> Scene:
        from ..scenes.year.month_result import MonthResult

        again = partial(self.play_month, HOSTS[port.setup.kinds[1]])
        save = port.session.snapshot()
        return MonthResult(table.stage, save, self.progress, looks, again, self._go_on, self.open_rank)

    def _go_on(self, month: int, chosen: int, newly_open: bool) -> None:
        self.open_year().come_from(month, chosen, newly_open)
        if chosen > len(HOSTS):
            self.open_ending()
