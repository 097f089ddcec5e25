import multiprocessing
import time
from dataclasses import replace

import pytest

from game.cpu.review import quick_review
from game.engine import Match, Rules
from game.play.findings import stored_rating, stored_review, to_analysis
from game.play.journal import HINT, Analysis, Cause, Ending, Save
from game.play.players import Cpu, Person
from game.play.setup import MatchSetup
from game.store.match_store import MatchStore
from game.store.results import Archive, outcome
from tests.driver.past_matches import past_matches
from tests.driver.thinking import thinking_here
from tests.support import random_match

from .test_archive import load_sample


def short_match(seed):
    match = Match.from_record(random_match(seed, Rules(rounds=1)).record.until(1, 5))
    setup = MatchSetup(match.rules, (Person(), Cpu("easy")))
    return Save(setup, match, id=str(seed), early_ending=Ending(Cause.LEFT, 0), time=seed)


@pytest.fixture(scope="module")
def graded():
    save = short_match(1)
    return replace(save, analysis=to_analysis(quick_review(save.match.record)))


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.setenv("KOIKOI_HOME", str(tmp_path))
    store = MatchStore(pytest.fail)
    yield store
    store.close()


def work(analyses, until, step=lambda: None):
    deadline = time.monotonic() + 120
    while not until():
        assert time.monotonic() < deadline
        step()
        analyses.update(0.01)
        time.sleep(0.002)


def rated(store):
    return [each.id for each in store.results(Archive.summaries) if each.rating]


def rating(store, match_id):
    return stored_rating(store.results(lambda archive: archive.match(match_id)).analysis, 0)


def test_the_match_just_ended_is_checked_and_older_ones_get_quick_grades_newest_first(store):
    analyses = store.analyses
    for seed in (1, 2):
        store.write(short_match(seed))
    analyses.automatic = True
    with thinking_here():
        store.write(short_match(3))
        work(analyses, lambda: not analyses.behind)
        assert rated(store) == ["3"]
        work(analyses, lambda: len(rated(store)) > 1, analyses.catch_up)
        assert rated(store) == ["2", "3"]
        work(analyses, lambda: not analyses.behind, analyses.catch_up)
        assert [rating(store, each).checked for each in "123"] == [False, False, True]
        grading = analyses.of(store.results(lambda archive: archive.match("1")))
        work(analyses, lambda: grading.done)
        assert rating(store, "1").checked


def test_the_process_ends_with_the_work(store):
    analyses, others = store.analyses, set(multiprocessing.active_children())
    grading = analyses.of_record(short_match(1).match.record.until(1, 0))
    seen = set()
    work(analyses, lambda: grading.checked, lambda: seen.update(multiprocessing.active_children()))
    assert seen - others
    analyses.update(60)
    work(analyses, lambda: set(multiprocessing.active_children()) <= others)


def test_a_summary_says_what_its_match_does(tmp_path, graded):
    archive, saves = Archive(tmp_path / "results.sqlite"), [*past_matches(9), graded]
    archive.file(*saves)
    for summary, save in zip(archive.summaries(), saves, strict=True):
        assert (summary.id, summary.time, summary.outcome) == (save.id, save.time, outcome(save, 0))
        assert (summary.opponent, set(summary.aids_used)) == (save.setup.kinds[1], save.aids_used)
        assert summary.rating == stored_rating(save.analysis, 0)
    (last,) = archive.summaries(most=1)
    assert last.rating.accuracy == pytest.approx(quick_review(graded.match.record).seats[0].accuracy)
    assert last.rating.error == pytest.approx(sum(last.rating.themes.values()), abs=1e-4)


def test_the_releases_matches_have_summaries_before_and_after_a_write(tmp_path):
    load_sample(archive := Archive(tmp_path / "results.sqlite"))
    untouched, before = archive.path.read_bytes(), archive.summaries()
    assert archive.path.read_bytes() == untouched
    assert [(each.opponent, each.aids_used) for each in before] == [("easy", (HINT,)), ("master", ())]
    archive.file()
    assert archive.summaries() == before
    archive.rebuild()
    assert [each._replace(score=None) for each in archive.summaries()] == before


def test_an_analysis_that_is_outdated_damaged_or_of_another_match_is_not_used(graded):
    (judge, findings), record = graded.analysis, graded.match.record
    assert stored_review(graded.analysis, record)
    assert not stored_review(graded.analysis, short_match(2).match.record)
    assert not stored_review(Analysis("older", findings), record)
    for key in findings:
        for damage in (None, [], [[1]], [["x"] * 6] * 2, findings[key][::-1][:1]):
            assert not stored_review(Analysis(judge, findings | {key: damage}), record)
