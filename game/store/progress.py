"""The year, the rank and the days played. All are derived from the results, and none is stored."""

from collections.abc import Sequence
from datetime import date

from ..cpu import HOSTS
from ..cpu.hosts import Host
from ..play import daily
from ..play.findings import Rating, stored_rating
from ..play.journal import Save
from ..play.rank import MOST_MATCHES, Rank, rank_of
from ..play.setup import Mode
from ..play.year import GOOD_LOSSES, Month, Seal, Year, good_loss_accuracy, seal_accuracy
from .match_store import MatchStore
from .results import Outcome, Scope
from .results.analyses import Analyses
from .results.summaries import Summary

_PLAYED_OUT = (Outcome.WIN, Outcome.LOSS, Outcome.TIE)
_QUICK_SHARE = 0.6
"""Of the progress bar. The rest is for checking the player's moves."""


def _of_mode(matches: MatchStore, mode: Mode) -> list[Summary]:
    return matches.results(lambda archive: archive.summaries(mode=mode)) or []


def _counted_accuracy(match: Summary) -> int:
    """As it is shown. It is 0 with an aid, and never falls, so that no seal is ever taken back."""
    if not (rating := match.rating) or match.aided:
        return 0
    return round(max(rating.assured, (rating.accuracy or 0) * rating.checked))


class Judged:
    """The player's rating in a match that has ended: as it is stored, or as it comes in."""

    def __init__(self, save: Save, analyses: Analyses) -> None:
        self._stored = stored_rating(save.analysis, 0)
        self._grading = None if self._stored and self._stored.checked else analyses.of(save)

    @property
    def rating(self) -> Rating | None:
        return self._grading.rating(0) if self._grading else self._stored

    @property
    def progress(self) -> float | None:
        """It only rises. None once the player's own moves are checked."""
        grading, rating = self._grading, self.rating
        if not grading or grading.done or (rating and rating.checked):
            return None
        if not rating:
            return _QUICK_SHARE * grading.progress
        left = sum(each.seat == 0 for each in grading.unchecked)
        return 1 - (1 - _QUICK_SHARE) * left / (left + 2)

    def in_doubt(self, mark: int) -> bool:
        """Whether the accuracy may yet end on either side of the mark."""
        if self.progress is None:
            return False
        if not (rating := self.rating) or not rating.accuracy or not rating.assured:
            return True
        # The doubt is taken to reach as far up as it does down.
        return round(rating.assured) < mark <= round(rating.accuracy**2 / rating.assured)


class Progress:
    def __init__(self, matches: MatchStore) -> None:
        self.matches = matches

    def ended(self, match_id: str) -> Save | None:
        return self.matches.results(lambda archive: archive.match(match_id))

    def rank(self, without: str = "") -> Rank | None:
        """`without` is the id of a match to leave out."""
        return rank_of(self.rated(without))

    def rated(self, without: str = "") -> list[tuple[float, int]]:
        """The accuracy and the decisions of the latest unaided matches. One that was given up counts too."""
        latest = self.matches.results(
            lambda archive: archive.summaries(Scope(unaided=True), 2 * MOST_MATCHES)
        )
        ratings = [each.rating for each in latest or () if each.rating and each.id != without]
        return [(each.accuracy, each.decisions) for each in ratings if each.accuracy is not None]

    def days(self) -> dict[date, Summary]:
        """The daily deals that have ended."""
        return {day: each for each in _of_mode(self.matches, Mode.DAILY) if (day := daily.day_of(each.id))}

    def has_played(self, day: date) -> bool:
        return bool(self.matches.results(lambda archive: archive.filed([daily.match_id(day)])))

    def year(self, without: str = "") -> Year:
        """`without` is the id of a match to leave out."""
        played = [each for each in _of_mode(self.matches, Mode.YEAR) if each.id != without]
        # Whatever has been played stays open, even if another judge thinks less of the losses that led there.
        furthest = max((HOSTS[each.opponent].month for each in played if each.opponent in HOSTS), default=1)
        months: list[Month] = []
        for host in HOSTS.values():
            own = [each for each in played if each.opponent == host.key and each.outcome in _PLAYED_OUT]
            months.append(_month(host, host.month <= furthest or months[-1].passed, own))
        return Year(tuple(months))


def _month(host: Host, is_open: bool, played: Sequence[Summary]) -> Month:
    wins = [each for each in played if each.outcome is Outcome.WIN]
    others = [each for each in played if each.outcome is not Outcome.WIN]
    earned = {
        Seal.WIN: bool(wins),
        Seal.ACCURACY: any(_counted_accuracy(each) >= seal_accuracy(host) for each in wins),
        Seal.FEAT: any(each.feat for each in played),
    }
    good_losses = sum(_counted_accuracy(each) >= good_loss_accuracy(host) for each in others)
    telling = [] if earned[Seal.ACCURACY] else wins or others * (good_losses < GOOD_LOSSES)
    short = [each for each in telling if wins or _counted_accuracy(each) < good_loss_accuracy(host)]
    ungraded = [each.id for each in short if not (each.aided or (each.rating and each.rating.checked))]
    seals = frozenset(seal for seal, done in earned.items() if done)
    return Month(host, is_open, seals, min(good_losses, GOOD_LOSSES), len(played), tuple(ungraded))
