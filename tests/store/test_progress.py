from dataclasses import replace

import pytest

from game.cpu import HOSTS
from game.cpu.grading import Grade
from game.cpu.review import Decision, Review, Swing
from game.play.feats import has_feat
from game.play.findings import stored_rating
from game.play.grader import Grading
from game.play.journal import HINT, Cause, Ending
from game.play.setup import Aids, Mode
from game.play.year import Seal
from game.store.match_store import MatchStore
from game.store.progress import Progress
from tests.driver.positions import found
from tests.driver.years import month_match, rated

WON, LOST = (month_match("crane", won, lambda match: not has_feat("crane", match)) for won in (True, False))


@pytest.fixture
def after(tmp_path, monkeypatch):
    """Files matches, each under a new id, and gives what a fresh start makes of the results."""
    monkeypatch.setenv("KOIKOI_HOME", str(tmp_path))
    store, ids = MatchStore(pytest.fail), iter(range(1000))

    def file(*saves):
        store.results(lambda archive: archive.file(*(replace(each, id=str(next(ids))) for each in saves)))
        return Progress(store)

    yield file
    store.close()


def opened(progress):
    return sum(month.open for month in progress.year().months)


def hinted(save):
    return replace(save, aids_used=frozenset([HINT]))


def test_a_win_opens_the_next_month_and_brings_the_host(after):
    assert opened(after()) == 1
    progress = after(rated(WON, 74.4))
    assert (opened(progress), progress.year().beaten) == (2, [HOSTS["crane"]])
    assert progress.year().months[0].seals == {Seal.WIN}
    assert after(rated(WON, 74.6)).year().months[0].seals == {Seal.WIN, Seal.ACCURACY}


def test_two_well_played_losses_open_it_but_bring_nothing(after):
    assert opened(after(rated(LOST, 64), rated(LOST, 65), rated(hinted(LOST), 100))) == 1
    progress = after(rated(LOST, 100))
    assert (opened(progress), progress.year().seals, progress.year().beaten) == (2, 0, [])


def test_a_feat_counts_in_a_lost_match(after):
    save = month_match("crane", False, lambda match: has_feat("crane", match))
    assert after(save).year().months[0].seals == {Seal.FEAT}


def test_no_aid_buys_the_accuracy_seal_or_a_rank(after):
    practice = replace(WON, setup=replace(WON.setup, aids=Aids(take_backs=True)))
    progress = after(*[rated(hinted(WON), 100), rated(practice, 100)] * 3)
    assert (progress.year().months[0].seals, progress.rank()) == ({Seal.WIN}, None)
    assert after(*[rated(LOST, 70)] * 3).rank().accuracy == pytest.approx(70)


def test_a_seal_waits_for_the_final_accuracy(after):
    month = after(rated(WON, 100, checked=False), WON).year().months[0]
    assert (month.seals, month.ungraded) == ({Seal.WIN}, ("0", "1"))


def test_a_seal_comes_once_it_is_beyond_doubt_and_the_check_never_takes_it_back(after):
    def review(loss, checked):
        best = Decision(1, 0, 0, "a", "a", 0, 0.5, 0, Grade.BEST, 0.2)
        suspect = Decision(1, 1, 0, "a", "b", loss, 0.5, loss, Grade.SLIP, 0.2, 0.012, checked)
        hosts = replace(suspect, index=2, seat=1, checked=False)
        return Review((*[best] * 14, suspect, hosts), (), (), (Swing(1, 0.5, 1),))

    grading, kept = Grading(WON.match.record), []
    grading.keep, grading.seat = kept.append, 0
    grading.set_review(review(0.03, False))
    assert 75 < grading.rating(0).assured < grading.rating(0).accuracy
    grading.set_review(review(0.2, True))
    assert grading.rating(0).checked and grading.rating(0).accuracy < 75
    early, late = (replace(WON, analysis=each) for each in kept)
    assert stored_rating(late.analysis, 0).assured == stored_rating(early.analysis, 0).assured
    assert Seal.ACCURACY in after(late).year().months[0].seals


def test_free_play_and_giving_up_count_for_the_rank_alone(after):
    free = replace(WON, setup=replace(WON.setup, mode=Mode.ORDINARY))
    begun = found(lambda match: match.round == 2, WON.setup.rules)
    left = replace(WON, match=begun, early_ending=Ending(Cause.LEFT, 0))
    progress = after(rated(free, 90), rated(left, 90), rated(left, 90))
    assert (opened(progress), progress.year().seals, progress.rank().matches) == (1, 0, 3)


def test_a_month_that_was_played_stays_open_when_the_grades_are_gone(after):
    assert opened(after(LOST, LOST, month_match("warbler", False))) == 2
