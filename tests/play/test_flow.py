import random
import subprocess
import sys
from contextlib import closing

import pytest

from game.engine import IllegalMove, Match, Rules, events
from game.net.client import Client
from game.net.identity import Identity
from game.net.port import RemotePort
from game.net.protocol import Terms
from game.play.board import Board
from game.play.flow import Choosing, Disconnected, Flow, Over, RoundOver, Saving, Showing, Waiting
from game.play.lesson_port import LessonPort
from game.play.lessons import FAREWELL, STEPS
from game.play.local_port import open_port
from game.play.players import Cpu, Person
from game.play.port import Rewound
from game.play.setup import Aids, MatchSetup
from game.play.timeline import ReplayPort
from tests.driver.servers import ANY_PORT, begin, until
from tests.support import ROOT, random_match


class Notebook:
    """A journal that keeps each record, and is as slow as the test says."""

    def __init__(self, slow=False):
        self.saves, self.records, self.slow, self.pending = [], [], slow, False

    def write(self, save):
        self.saves.append(save)
        self.records.append(save.match.record)
        self.pending = self.slow

    def flush(self):
        self.pending = False

    def release(self, match_id):
        pass


class Viewer:
    """A table with no picture."""

    def __init__(self, port, journal=None, seed=1):
        self.flow, self.port, self.rng = Flow(port, journal), port, random.Random(seed)
        self.board, self.summaries = Board(port.setup.rules), []

    def show(self):
        self.flow.poll()
        while isinstance(state := self.flow.state, Showing):
            if isinstance(state.event, Rewound):
                self.board = Board(self.board.rules, state.event.past)
            else:
                self.board.apply(state.event)
            self.flow.shown()
        return state

    def step(self):
        match self.show():
            case Choosing(view):
                assert tuple(self.board.field) == view.field
                self.flow.choose(self.rng.choice(view.legal))
            case RoundOver(result):
                self.summaries.append(result)
                self.flow.next_round()
        return isinstance(self.flow.state, Over)

    def until(self, kind):
        for _ in range(2000):
            if isinstance(self.show(), kind):
                return self.flow.state
            self.step()
        raise AssertionError(f"stuck at {self.flow.state}")


def against_cpu(journal=None, aids=None):
    return Viewer(open_port(MatchSetup(Rules(), (Person("Aki"), Cpu("normal")), aids or Aids(), 1)), journal)


def test_a_cpu_match():
    table = against_cpu(journal := Notebook())
    result = table.until(Over).result
    assert result == Match.from_record(journal.records[-1]).result == table.board.result
    assert tuple(table.summaries) == result.rounds and len(result.rounds) == 3
    assert len({save.id for save in journal.saves}) == 1


def test_the_tutorial():
    port = LessonPort(Person())
    table, steps = Viewer(port, journal := Notebook()), []
    while port.step is not FAREWELL:
        if isinstance(state := table.show(), RoundOver):
            table.flow.next_round()
        elif port.step.free and isinstance(state, Choosing):
            steps.append(port.step)
            table.flow.choose(state.view.legal[-1])
        elif port.at_cue:
            steps.append(port.step)
            table.flow.choose(*state.allowed) if port.step.moves else port.next_step()
    assert [each.points for each in table.until(Over).result.rounds[:2]] == [16, 12]
    assert tuple(dict.fromkeys(steps)) == STEPS and not journal.saves


def test_a_match_at_one_computer():
    port = open_port(MatchSetup(Rules(rounds=2), (Person("Aki"), Person("Ren")), seed=1))
    table, viewers = Viewer(port, journal := Notebook()), set()
    while not table.step():
        known = {seat for seat, hand in enumerate(table.board.hands) if any(hand)}
        assert known <= {port.viewer}
        if port.viewer != port.next_viewer and (port.next_viewer is None or table.flow.caught_up):
            port.hide()
            assert table.show() == Waiting() and not any(map(any, table.board.hands))
            port.reveal()
            viewers.add(port.viewer)
    assert viewers == {0, 1, None} and len(table.summaries) == 2 and journal.saves[-1].ending


@pytest.fixture
def online(tmp_path):
    with closing(Client.host(Identity("Aki"), ANY_PORT, Terms(Rules(rounds=2)), tmp_path, 1)) as host:
        until(lambda: host.connected, host)
        with closing(Client.join_host(Identity("Ren"), host.hosting.address, host.hosting.code)) as guest:
            begin(host, guest)
            journals = Notebook(), Notebook()
            yield [Viewer(RemotePort(host), journals[0]), Viewer(RemotePort(guest), journals[1])], journals


def test_a_network_match(online):
    (host, guest), journals = online
    until(lambda: host.step() & guest.step())
    assert host.flow.state == guest.flow.state and len(guest.summaries) == 2
    for table in (host, guest):
        table.flow.close()
    assert journals[0].records == journals[1].records
    assert [len(record.rounds) for record in journals[0].records] == [0, 1, 2]


def test_none_of_those_four_imports_pygame():
    check = """if True:
        import sys, pytest
        names = "a_cpu_match the_tutorial a_match_at_one_computer a_network_match".split()
        status = pytest.main(["-p", "no:cacheprovider", *(f"{sys.argv[1]}::test_{name}" for name in names)])
        sys.exit(status or "pygame" in sys.modules)"""
    run = subprocess.run([sys.executable, "-c", check, __file__], cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0 and "4 passed" in run.stdout, run.stdout


def test_a_friend_who_has_gone_is_not_waited_for(online):
    (host, guest), _journals = online
    assert guest.show() == Waiting()
    host.port.client.close()
    until(lambda: guest.show() == Disconnected())


def test_no_event_is_shown_before_it_is_stored():
    table = against_cpu(journal := Notebook(slow=True))
    waits = 0
    while not table.step():
        if journal.pending:
            shown = len(table.board.log)
            assert table.show() == Saving() and len(table.board.log) == shown
            journal.pending, waits = False, waits + 1
    assert waits == len(journal.saves) == sum(1 + len(each.moves) for each in table.port.record.rounds)


def test_the_cpu_waits_until_the_player_has_seen_all_and_is_looking():
    table = against_cpu()
    table.flow.choose(table.until(Choosing).view.legal[0])
    record = table.port.record
    table.flow.poll()
    while isinstance(table.flow.state, Showing):
        table.flow.shown()
    table.flow.poll(paused=True)
    assert table.flow.state == Waiting() and table.port.record == record
    table.flow.poll()
    assert table.port.record != record


def test_what_the_state_or_the_port_does_not_allow_is_refused():
    table = against_cpu()
    with pytest.raises(IllegalMove):
        table.flow.choose(table.port.view.hand[0])
    table.until(RoundOver)
    table.until(Choosing)
    for refused in (table.flow.next_round, table.flow.view_for_hint, table.flow.take_back):
        with pytest.raises(IllegalMove):
            refused()


def test_a_take_back_is_an_event_that_interrupts_whatever_is_shown():
    table = against_cpu(journal := Notebook(), Aids(hints=True, take_backs=True))
    before = table.until(Choosing)
    table.flow.choose(table.flow.view_for_hint().legal[0])
    assert isinstance(table.flow.state.event, events.Played)
    table.flow.take_back()
    assert table.flow.state.event.taken_back and table.show() == before
    assert journal.saves[-1].aids_used == {"hint", "take_back"} and journal.records[-1] == journal.records[0]


def test_a_saved_match_resumes_in_the_same_state():
    table = against_cpu(journal := Notebook())
    for kind in (Choosing, RoundOver):
        state = table.until(kind)
        assert Viewer(open_port(journal.saves[-1])).show() == state


def test_a_replay_steps_and_seeks_to_the_same_boards():
    record = random_match(3).record
    stepped, sought = (
        Viewer(ReplayPort(record, MatchSetup(record.rules, (Person(), Person())), 0)) for _ in range(2)
    )
    for at in range(stepped.port.timeline.last + 1):
        sought.port.seek(at)
        assert stepped.show() == sought.show() and vars(stepped.board) == vars(sought.board)
        if isinstance(stepped.flow.state, RoundOver):
            stepped.flow.next_round()
        stepped.port.step()
    assert isinstance(stepped.show(), Over)
