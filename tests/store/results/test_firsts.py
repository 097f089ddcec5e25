from dataclasses import replace

from game.engine.yaku import YAKU
from game.store.results import Archive, Scope
from game.store.results.figures import calls_and_yaku
from game.store.results.firsts import FirstsSearch
from tests.driver.past_matches import past_matches

from .test_archive import load_sample

SAVES = [replace(save, id=f"new{save.id}") for save in past_matches(14)]
EVERY, UNAIDED = Scope(), Scope(unaided=True)


def firsts(archive, scope=EVERY):
    figures, steps = archive.figures(scope), 1
    search = FirstsSearch(scope, figures.matches, figures.yaku)
    while not search.step(archive):
        steps += 1
    assert search.found.keys() == figures.yaku.keys()
    return search.found, steps


def earliest(saves):
    return {key: save.id for save in reversed(saves) for key in calls_and_yaku(save.match, 0)[1]}


def ids(found):
    return {key: first.save.id for key, first in found.items()}


def test_a_first_is_the_earliest_in_its_scope_and_no_other_match_is_read(tmp_path):
    (archive := Archive(tmp_path / "results.sqlite")).file(*SAVES)
    for scope, saves in (EVERY, SAVES), (UNAIDED, [save for save in SAVES if not save.aids_used]):
        found, steps = firsts(archive, scope)
        assert ids(found) == earliest(saves) and steps == len({*earliest(saves).values()}) < len(saves)


def test_its_cards_were_held_in_that_round_and_make_the_yaku(tmp_path):
    (archive := Archive(tmp_path / "results.sqlite")).file(*SAVES)
    found, _steps = firsts(archive)
    assert len(found) > 5
    for key, (save, number, cards) in found.items():
        record = save.match.record
        view = save.match.from_record(replace(record, rounds=record.rounds[:number])).view(0)
        assert {*cards} <= {*view.captured[0]} and len(cards) >= YAKU[key].needed
        assert key in view.scorer.yaku(sum(card.bit for card in cards))


def test_the_releases_matches_keep_their_firsts_when_later_ones_repeat_them(tmp_path):
    load_sample(archive := Archive(tmp_path / "results.sqlite"))
    old, untouched = archive.page(EVERY, 0, 9)[::-1], archive.path.read_bytes()
    assert ids(firsts(archive)[0]) == earliest(old) != {} and archive.path.read_bytes() == untouched
    archive.file(*SAVES)
    assert ids(firsts(archive)[0]) == earliest(old + SAVES)
    archive.clear()
    assert archive.first_places(EVERY) == {}
