import json
import random
import subprocess
import sys
from dataclasses import replace

import pytest

from game import cpu
from game.engine import DECK, Deal, Match, Phase, Rules, complete
from tests.support import ROOT, positions

from .test_levels import move, opening, viewing_made

QUICK = Rules(rounds=4)


def test_there_is_one_host_a_month_each_with_a_table_of_its_own():
    assert [host.month for host in cpu.HOSTS.values()] == list(range(1, 13))
    assert len({host.rules for host in cpu.HOSTS.values()}) == 12 and len(cpu.LEVELS) == 4


@pytest.mark.parametrize("host", cpu.HOSTS)
def test_a_host_moves_by_its_view_alone_under_any_rules(host):
    rng, compared = random.Random(1), 0
    for step, match in enumerate(positions(cpu.HOSTS[host].month)):
        if len(match.legal_moves) < 2 or (step % 3 and match.phase is Phase.PLAY):
            continue
        view, record = match.view(match.to_move), match.record
        other = Match.from_record(replace(record, rounds=(*record.rounds[:-1], complete(view, rng))))
        assert move(host, other.view(view.seat), seed=1) == move(host, view, seed=2) in view.legal
        if (compared := compared + 1) == 5:
            break
    assert compared > 2


HAND, FIELD = "1-3 2-3 4-3 7-3 9-3 11-4 5-3 6-3", "1-1 2-2 4-1 7-4 9-1 11-3 10-3 12-3"


@pytest.mark.parametrize(
    "host, liked", [("crane", {"1-3"}), ("warbler", {"2-3", "11-4"}), ("butterfly", {"4-3", "9-3"})]
)
def test_a_host_takes_what_it_likes(host, liked):
    assert move(host, opening(QUICK, HAND, FIELD)) in liked


@pytest.mark.parametrize(
    "host, field, liked",
    [
        ("goose", "1-1 2-2 7-4 8-3 8-4 10-3 12-3 3-3", "7-3"),
        ("frog", "2-2 4-1 7-2 11-3 8-4 10-3 12-3 3-3", "11-4"),
        ("tanuki", "1-1 2-2 7-2 9-4 8-4 10-3 12-3 3-3", "9-3"),
    ],
)
def test_a_late_host_takes_what_master_would_leave(host, field, liked):
    view = opening(QUICK, HAND, field)
    assert move(host, view) == liked != move("master", view)


def test_the_crane_keeps_a_card_back_for_a_bright_to_come():
    field = "1-4 2-2 8-3 8-4 10-3 10-4 12-3 3-3"
    assert move("crane", opening(QUICK, HAND, field)) == "2-3"


def test_the_fox_spoils_before_it_builds():
    assert move("fox", opening(QUICK, HAND, FIELD, theirs="3-2 3-3")) == "2-3"


@pytest.mark.parametrize(
    "host, changes, expected",
    [
        ("crane", {}, "stop"),
        ("warbler", {}, "stop"),
        ("fox", {}, "stop"),
        ("cuckoo", {}, "koikoi"),
        ("cuckoo", {"koikoi": (1, 0)}, "stop"),
        ("carp", {"scores": (0, 1)}, "koikoi"),
        ("carp", {"scores": (1, 1)}, "stop"),
        ("boar", {"koikoi": (2, 0), "scores": (20, 0)}, "koikoi"),
        ("deer", {"scores": (0, 30)}, "stop"),
    ],
)
def test_habits_of_calling(host, changes, expected):
    assert move(host, viewing_made(QUICK, **changes)) == expected


@pytest.mark.parametrize("host", cpu.HOSTS)
@pytest.mark.parametrize("points", [1, 5])
def test_no_habit_throws_a_match_away(host, points):
    rules = Rules(rounds=1, moon_viewing=points)
    assert move(host, viewing_made(rules, scores=(0, 0))) == "stop"
    assert move(host, viewing_made(rules, scores=(0, 30))) == "koikoi"


def test_only_the_slow_hosts_need_the_network():
    from game.cpu.hosts.styles import STYLES, by_network

    assert all(host.slow == (STYLES[key].judge is by_network) for key, host in cpu.HOSTS.items())
    code = "import sys; from game import cpu; cpu.HOSTS['crane'].load(); sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=False).returncode == 0


def test_a_duel_takes_hosts():
    command = [sys.executable, "main.py", "duel", "Fox", "crane", "--matches", "2", "--jobs", "1", "--json"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, check=True)
    assert json.loads(done.stdout)["matches"] == 2


def test_the_hosts_play_as_they_did_when_they_were_rated():
    """On any machine. After a change to a style, measure the ratings again."""
    deck, played = sorted(DECK, key=lambda card: card.number * 29 % 48), {}
    for key, host in cpu.HOSTS.items():
        match = Match(host.rules, 0)
        match.deal(Deal((tuple(deck[:8]), tuple(deck[8:16])), tuple(deck[16:24]), tuple(deck[24:])))
        while match.to_move is not None:
            match.play(move(key, match.view(match.to_move)))
        played[key] = " ".join(match.record.rounds[0].moves)
    assert played == json.loads((ROOT / "tests/samples/host-moves.json").read_text(encoding="utf-8"))
