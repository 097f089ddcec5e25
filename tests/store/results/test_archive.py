import random
import sqlite3
from collections import Counter
from contextlib import closing
from dataclasses import replace
from itertools import groupby

import pytest

from game.engine import InvalidInput, Rules
from game.engine.errors import NewerVersion
from game.play.journal import Analysis, Cause, Ending, Save
from game.play.players import Cpu, Person, Remote
from game.play.setup import MatchSetup
from game.store.results import HOUSE, Archive, Damaged, Scope, Tally, rule_set
from game.store.results.database import transaction
from tests.driver.past_matches import past_matches, played_by
from tests.support import ROOT, random_match


@pytest.fixture(scope="module")
def saves():
    return past_matches(40, different=12)


@pytest.fixture
def archive(tmp_path):
    return Archive(tmp_path / "results.sqlite")


def run(archive, script):
    with closing(sqlite3.connect(archive.path)) as database:
        database.executescript(script)


def load_sample(archive, version=1):
    run(archive, (ROOT / f"tests/samples/results-{version}.sql").read_text(encoding="utf-8"))


def ids(saves):
    return [save.id for save in saves]


@pytest.mark.parametrize("scope", [Scope(), Scope("quick"), Scope(HOUSE), Scope(unaided=True)])
def test_the_running_totals_are_those_of_a_recount(archive, saves, scope):
    archive.file(*saves)
    archive.file(*saves[5:20])
    chosen = [
        save
        for save in saves
        if scope.rules in ("all", rule_set(save.match.rules)) and not (scope.unaided and save.aids_used)
    ]
    figures, results = archive.figures(scope), [save.match.result for save in chosen]
    assert figures.matches == len(chosen) > 0
    assert sum(tally.finished + tally.abandoned for tally in figures.tallies.values()) == len(chosen)
    for place, tally in figures.tallies.items():
        here = [
            save.match.result for save in chosen if (save.setup.kinds[1], save.match.rules.rounds) == place
        ]
        ends = Counter(result.winner if result.finished else "left" for result in here)
        best = max((result.scores[0] for result in here if result.finished), default=None)
        assert tally == Tally(ends[0], ends[1], ends[None], ends["left"], best)
    runs = [len(list(each)) * won for won, each in groupby(result.winner == 0 for result in results)]
    assert figures.streaks == (runs[-1], max(runs))
    assert figures.calls.rounds == sum(each.koikoi[0] > 0 for result in results for each in result.rounds)
    margins = [result.scores[0] - result.scores[1] for result in results if result.finished]
    assert [point.margin for point in figures.recent] == margins
    assert ids(archive.page(scope, 2, 5)) == ids(chosen[::-1][2:7])


def test_a_match_counts_from_the_persons_seat_and_for_neither_of_two(archive):
    match = next(m for seed in range(20) if (m := random_match(seed, Rules())).result.winner == 1)
    archive.file(*(Save(MatchSetup(match.rules, (first, Person())), match) for first in (Remote(), Person())))
    figures = archive.figures(Scope())
    assert figures.matches == 2
    assert figures.tallies == {("remote", 3): Tally(wins=1, best=match.result.scores[1])}


@pytest.mark.parametrize(
    ("ending", "at_fault"),
    [
        (Ending(Cause.LEFT, 0), True),
        (Ending(Cause.OUT_OF_TIME, 0), True),
        (Ending(Cause.LEFT, 1), False),
        (Ending(Cause.OUT_OF_TIME, 1), False),
        (Ending(Cause.DISCONNECTED), False),
    ],
)
def test_only_the_players_own_early_ending_counts_against_them(archive, saves, ending, at_fault):
    won = next(save for save in saves if save.match.result.winner == 0)
    broken_off = replace(played_by(saves[7], Person(), Remote()), early_ending=ending)
    archive.file(won, broken_off, replace(won, id="again"))
    figures = archive.figures(Scope())
    assert (figures.matches, figures.streaks.current) == (3, 1 if at_fault else 2)
    assert sum(tally.abandoned for tally in figures.tallies.values()) == at_fault


def test_an_analysis_stays_with_its_match_and_changes_no_figure(archive, saves):
    archive.file(*saves[:3])
    before, analysis = archive.figures(Scope()), Analysis("2", {"losses": [0.25] * 3000})
    archive.set_analysis(saves[1].id, analysis)
    archive.set_analysis(saves[1].id, Analysis("3", {"too many digits": 10**200}))
    archive.rebuild()
    assert [save.analysis for save in archive.page(Scope(), 0, 9)] == [None, analysis, None]
    assert archive.figures(Scope()) == before


def test_a_commit_outlives_a_power_cut(archive, saves):
    archive.file(saves[0])
    with transaction(archive.path, writing=True) as database:
        assert database.execute("PRAGMA synchronous").fetchone() == (3,)


def test_practice_is_help(archive, saves):
    archive.file(played_by(saves[0], Person(), Cpu("easy"), practice=True))
    assert (archive.figures(Scope()).matches, archive.figures(Scope(unaided=True)).matches) == (1, 0)


def test_reading_makes_no_file_and_clearing_leaves_no_trace(archive, saves):
    empty = archive.figures(Scope())
    assert not archive.path.exists()
    archive.file(*saves)
    archive.clear()
    assert archive.figures(Scope()) == empty
    assert b"koikoi-record" not in archive.path.read_bytes()


def test_the_work_of_reading_does_not_grow_with_the_matches(archive, saves, monkeypatch):
    connect, steps = sqlite3.connect, []

    def counting(*arguments, **options):
        database = connect(*arguments, **options)
        database.set_progress_handler(lambda: steps.append(1), 1)
        return database

    def work_after(count):
        archive.file(*(played_by(saves[0], Person(), Cpu("easy")) for _ in range(count)))
        with monkeypatch.context() as patched:
            patched.setattr(sqlite3, "connect", counting)
            steps.clear()
            archive.page(Scope(), archive.figures(Scope()).matches // 2, 9)
        return len(steps)

    assert work_after(70) == work_after(130) > 0


@pytest.mark.parametrize("version", [1, 2])
def test_every_version_is_still_read_and_added_to(archive, saves, version):
    load_sample(archive, version)
    assert [save.match.finished for save in archive.page(Scope(), 0, 9)] == [True, True]
    archive.file(saves[2])
    assert sum(tally.finished for tally in archive.figures(Scope()).tallies.values()) == 3


@pytest.mark.parametrize("version", [1, 2])
def test_a_file_restored_from_a_dump_is_whole(archive, saves, version, tmp_path):
    load_sample(archive, version)
    restored = Archive(tmp_path / "restored.sqlite")
    with closing(sqlite3.connect(archive.path)) as database:
        run(restored, "\n".join(database.iterdump()))
    for _ in range(2):
        assert restored.figures(Scope()) == archive.figures(Scope())
        for each in (archive, restored):
            each.file(saves[2])


@pytest.mark.parametrize(
    "script",
    [
        "PRAGMA auto_vacuum = INCREMENTAL; PRAGMA user_version = 3; CREATE TABLE future (x)",
        "CREATE TABLE version (number); INSERT INTO version VALUES (3)",
    ],
)
def test_a_newer_file_is_left_alone(archive, saves, script):
    run(archive, script)
    before = archive.path.read_bytes()
    for use in (lambda: archive.file(saves[0]), lambda: archive.figures(Scope()), archive.clear):
        with pytest.raises(NewerVersion):
            use()
    assert archive.path.read_bytes() == before


def test_one_bad_record_spoils_no_other_but_a_bad_total_is_damage(archive):
    load_sample(archive)
    run(archive, "UPDATE matches SET save = 'x' WHERE rowid = 1")
    assert [save is None for save in archive.page(Scope(), 0, 9)] == [False, True]
    run(archive, "UPDATE tallies SET wins = 'many'")
    with pytest.raises(Damaged):
        archive.figures(Scope())


def test_fuzz(archive, saves):
    load_sample(archive)
    good, refused, times = archive.path.read_bytes(), 0, 40
    used = [at for at, byte in enumerate(good) if byte]
    for seed in range(times):
        rng, data = random.Random(seed), bytearray(good)
        for at in rng.sample(used, rng.choice((1, 5, 40))):
            data[at] = rng.randrange(256)
        archive.path.write_bytes(data[: rng.choice((len(data),) * 9 + (rng.randrange(len(data)),))])
        try:
            archive.figures(Scope())
            archive.page(Scope(), 0, 9)
            archive.summaries()
            archive.file(saves[2])
        except (InvalidInput, OSError):
            refused += 1
            archive.rebuild()
            archive.file(saves[2])
            assert archive.figures(Scope()).matches
    assert 0 < refused < times
