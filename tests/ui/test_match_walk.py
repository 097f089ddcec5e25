"""A random walk through two windows. Every match that it begins stays resumable or is filed, exactly once."""

import random
from collections import Counter
from contextlib import closing, nullcontext

import pytest

from game.engine import Rules
from game.play.flow import Choosing, RoundOver, Showing
from game.play.players import Cpu, Person
from game.play.session import Session
from game.play.setup import MatchSetup
from game.play.timeline import ReplayPort
from game.store.match_store import MatchStore
from game.store.results import STUDIES, Scope
from game.ui.table.scene import Table
from tests.driver.full_disk import full_disk
from tests.support import random_match


class Walk:
    """Goes through the window's navigation and flows. The other window is a bare store."""

    def __init__(self, app, other, rng):
        self.app, self.nav, self.store, self.other, self.rng = app, app.navigation, app.matches, other, rng
        self.records = {}
        """The latest of every match begun, as the tables had it."""
        self.studies = set()

    @property
    def table(self):
        tables = (scene for scene in reversed(self.app.stack.scenes) if isinstance(scene, Table))
        return next((table for table in tables if not isinstance(table.flow.port, ReplayPort)), None)

    def note(self, session):
        save = session._save
        self.records[save.id] = session.match.record

    def any_unfinished(self, store):
        """Chosen in the order of their beginning, since the store's depends on the clock."""
        listed = {each.save.id for each in store.unfinished()}
        return self.rng.choice([key for key in self.records if key in listed] or ["none"])

    def start(self):
        self.app.settings.practice = self.rng.random() < 0.5
        self.nav.start_match(Rules(rounds=1), "easy")
        self.note(self.table.flow.port.session)

    def play(self):
        if not (table := self.table):
            return
        flow, session, moved = table.flow, table.flow.port.session, False
        for _ in range(self.rng.choice((10, 60, 400))):
            flow.poll()
            match flow.state:
                case Showing():
                    flow.shown()
                case Choosing(view):
                    flow.choose(self.rng.choice(view.legal))
                    moved = True
                case RoundOver():
                    flow.next_round()
        if moved or session._save.id in self.records:
            self.note(session)

    def take_back(self):
        if (table := self.table) and table.flow.port.can_take_back:
            session = table.flow.port.session
            known = session._save.id in self.records
            table.flow.take_back()
            if known:
                self.note(session)

    def leave(self):
        self.app.stack.pop_to()

    def resume(self):
        self.leave()
        self.nav.resume(self.any_unfinished(self.store))

    def give_up(self):
        self.leave()
        self.store.give_up(self.any_unfinished(self.store))

    def play_on(self):
        record = self.rng.choice([*self.records.values(), random_match(1, Rules(rounds=1)).record])
        port = ReplayPort(record, MatchSetup(record.rules, (Person(), Cpu("easy"))), 0)
        port.seek(self.rng.randrange(max(port.timeline.last, 1)))
        self.nav.study(study := port.play_on(Person(), "easy", 1))
        self.studies.add(study.id)
        if self.rng.random() < 0.7:
            self.play()

    def quit(self):
        self.app._ask_about_unsaved()
        if not self.store.unsaved():
            self.store.close()
            self.store.recover()

    def other_window_moves(self):
        if save := self.other.claim(self.any_unfinished(self.other)):
            assert save.match.record == self.records[save.id]
            session = Session(save)
            session.play(save.match.to_move, self.rng.choice(save.match.legal_moves))
            self.other.write(session.snapshot())
            self.note(session)

    def other_window_quits(self):
        self.other.close()

    def check(self):
        def page(scope):
            return self.store.results(lambda archive: archive.page(scope, 0, 999))

        played, studied = page(Scope()), page(STUDIES)
        found = [*(each.save for each in self.store.unfinished()), *played, *studied]
        assert Counter(save.id for save in found) == Counter(self.records.keys())
        assert {save.id: save.match.record for save in found} == self.records
        assert self.studies.isdisjoint(save.id for save in played)
        tallies = self.store.results(lambda archive: archive.figures(Scope())).tallies.values()
        assert sum(tally.finished + tally.abandoned for tally in tallies) == len(played)
        return len(played)


@pytest.mark.parametrize("seed", range(3))
def test_every_match_is_resumable_or_filed_exactly_once(quick_driver, seed):
    rng = random.Random(seed)
    with closing(MatchStore(print)) as other:
        walk = Walk(quick_driver.app, other, rng)
        own = [walk.start, walk.leave, walk.resume, walk.give_up, walk.play_on, walk.quit, walk.take_back]
        for number in range(90):
            if rng.random() < 0.2:
                rng.choice((walk.other_window_moves, walk.other_window_quits))()
                continue
            with full_disk() if rng.random() < 0.25 else nullcontext():
                rng.choice(own + [walk.play] * 4)()
            if number % 6 == 0:
                walk.check()
        walk.quit()
        assert walk.check() and walk.studies & walk.records.keys()
