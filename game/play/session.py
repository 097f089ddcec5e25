"""A match that is refereed in this process, with its hidden cards."""

import time
from dataclasses import replace

from ..engine import IllegalMove, Match, Record
from ..engine.deal import choose_first_dealer
from ..engine.events import Cut
from .journal import TAKE_BACK, Save
from .players import Cpu, near_seat, seated
from .setup import Aids, MatchSetup, Mode


class Session:
    def __init__(self, save: Save, cut: Cut | None = None) -> None:
        """Goes on from a saved match."""
        self.setup, self.match, self.aids_used, self.cut = save.setup, save.match, save.aids_used, cut
        self.changed = True
        """Since the last `snapshot`."""
        self._save = save
        self._choosers = [player.chooser(self.setup.seed) for player in self.setup.players]

    @staticmethod
    def begin(setup: MatchSetup) -> "Session":
        """A new match, not yet dealt."""
        dealer, cut = choose_first_dealer(setup.rules, setup.randomness("cut"))
        return Session(Save(setup, Match(setup.rules, dealer, setup.names)), cut)

    def snapshot(self) -> Save:
        self.changed = False
        return replace(self._save, match=self.match, aids_used=self.aids_used, time=int(time.time()))

    def deal(self) -> None:
        played, fixed = self.match.round, self.setup.deals
        deal = fixed[played] if played < len(fixed) else None
        self.match.deal(deal, rng=self.setup.randomness(f"round {played + 1}"))
        self.changed = True

    def play(self, seat: int, move: str) -> None:
        if seat != self.match.to_move:
            raise IllegalMove(f"it is not the turn of seat {seat}")
        self.match.play(move)
        self.changed = True

    def ask(self) -> None:
        """Plays the move of the player whose turn it is, if their chooser has one ready."""
        seat = self.match.to_move
        if seat is not None and (move := self._choosers[seat].answer(self.match.view(seat))):
            self.play(seat, move)

    def note_aid(self, aid: str) -> None:
        self.changed |= aid not in self.aids_used
        self.aids_used |= {aid}

    def take_back(self, seat: int | None) -> None:
        """That seat's latest move, or with None whoever moved last."""
        if earlier := before_last_move(self.match.record, seat):
            if self.match.finished:
                # Its result is filed, and stands. What follows is a study of it.
                self._save = Save(replace(self.setup, mode=Mode.STUDY), self.match)
            self.note_aid(TAKE_BACK)
            self.match, self.changed = Match.from_record(earlier), True

    def close(self) -> None:
        for chooser in self._choosers:
            chooser.close()


def taken_over(save: Save, cpu: Cpu) -> Save:
    """A network match with the CPU in the other seat, to be finished and stored as a local one."""
    setup, seat = save.setup, near_seat(save.setup.players)
    players, aids = seated(setup.players[seat], seat, cpu), Aids(True, setup.aids.take_backs)
    mode = Mode.STUDY if setup.mode is Mode.STUDY else Mode.TAKEN_OVER
    return replace(save, setup=replace(setup, players=players, aids=aids, mode=mode), ticket=None)


def before_last_move(record: Record, seat: int | None) -> Record | None:
    """The record up to that seat's latest move, or anybody's. A hand card and its pick count as one move."""
    latest = None
    for match, index, move in Match.replay(record):
        if move and seat in (match.to_move, None) and match.view(0).pending_from != "hand":
            latest = match.round, index
    return latest and record.until(*latest)
