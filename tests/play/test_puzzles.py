import random
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta

import pytest

from game.cpu.themes import Theme
from game.engine import Rules, events
from game.play.findings import Costly
from game.play.players import Person
from game.play.puzzles.answers import weigh
from game.play.puzzles.match_mistakes import as_puzzle, worth_trying
from game.play.puzzles.notation import decode_rounds, encode_rounds
from game.play.puzzles.port import PuzzlePort
from game.play.puzzles.progress import FIRST_RATING, Progress
from game.play.puzzles.puzzle import Difficulty, Puzzle, collection
from game.play.puzzles.series import pick
from tests.driver.positions import staged
from tests.driver.puzzles import blamed, solved_exactly
from tests.support import random_match
from tools.puzzles.screen import answer

MONDAY = date(2026, 3, 2)
TUESDAY = MONDAY + timedelta(1)


def test_the_notation_keeps_every_deal_and_move():
    for seed in range(10):
        rounds = random_match(seed).record.rounds
        assert decode_rounds(encode_rounds(rounds)) == rounds


def test_the_shipped_puzzles_are_many_legal_and_clear():
    puzzles = [each.puzzle() for each in collection()]
    assert [each[:4] for each in collection()] == [(e.id, e.theme, e.rating, e.difficulty) for e in puzzles]
    assert len({each.id for each in puzzles}) == len(puzzles) >= 300
    for each in puzzles:
        each.check()
        (best,) = {each.chances[move] for move in each.right}
        assert best - max(chance for move, chance in each.chances.items() if move not in each.right) > 0.0298
    kinds = Counter((each.theme, each.difficulty) for each in puzzles)
    assert min(kinds[theme, difficulty] for theme in Theme for difficulty in Difficulty) >= 8


def test_fresh_deals_agree_with_some_shipped_answers():
    puzzles = (each.puzzle() for each in collection())
    late = [each for each in puzzles if len(each.view.history) in (10, 11) and len(each.chances) < 5]
    for each in random.Random(1).sample(late, 2):
        assert set(weigh(each.view, seed=99).right) == set(each.right) == set(answer(each.view))


def test_a_port_tells_of_no_hidden_card():
    for puzzle in (each.puzzle() for each in collection()[::25]):
        port = PuzzlePort(puzzle, Person())
        port.submit(*puzzle.right[0].split())
        (rewound,) = port.read()
        dealt = [each for each in rewound.past if isinstance(each, events.Dealt)]
        assert port.answered and all(each.hands[1 - port.seat] is None for each in dealt)
        assert port.view == puzzle.view and not port.read() and port.unsaved() is None


@pytest.mark.parametrize("strength", [750, 1200, 1650])
def test_the_puzzles_find_a_players_level(strength):
    rng, progress, given = random.Random(strength), Progress(), []
    for _ in range(60):
        given.append(puzzle := pick(collection(), progress, MONDAY, rng).puzzle())
        progress.note_puzzle(
            puzzle, rng.random() < 1 / (1 + 10 ** ((puzzle.rating - strength) / 400)), MONDAY
        )
    assert abs(progress.rating - strength) < 170
    assert abs(sum(each.rating for each in given[30:]) / 30 - (strength - 100)) < 200
    assert len({each.id for each in given}) == 60 and {each.theme for each in given} == set(Theme)


def test_only_a_first_try_is_rated_and_a_seen_answer_solves_nothing():
    two = collection()[:2]
    puzzle, other = (each.puzzle() for each in two)
    progress, rng = Progress(), random.Random(1)
    progress.note_puzzle(puzzle, False, MONDAY)
    rating = progress.rating
    progress.note_puzzle(puzzle, True, MONDAY)
    assert progress.rating == rating < FIRST_RATING and not progress.solved(puzzle)
    progress.note_puzzle(other, True, MONDAY - timedelta(5))
    rating = progress.rating
    assert pick(two, progress, MONDAY, rng).id == other.id
    assert pick(two, progress, TUESDAY, rng).id == puzzle.id
    progress.note_puzzle(puzzle, True, TUESDAY)
    assert progress.rating == rating and progress.solved(puzzle)


def test_a_missed_mistake_comes_back_on_later_days_until_it_is_got():
    puzzle, progress = collection()[0].puzzle(), Progress()
    progress.note_mistake(puzzle, True, MONDAY)
    assert not progress.due(TUESDAY)
    for right in (False, True):
        progress.note_mistake(puzzle, right, MONDAY)
    assert (progress.due(MONDAY), progress.due(TUESDAY)) == ([], [puzzle])
    progress.note_mistake(puzzle, False, TUESDAY)
    later = TUESDAY + timedelta(9)
    assert (progress.due(TUESDAY), progress.due(later)) == ([], [puzzle])
    progress.note_mistake(puzzle, True, later)
    assert not progress.mistakes and progress.rating == FIRST_RATING


def test_a_mistake_becomes_a_puzzle_unless_the_move_holds_up():
    shipped = solved_exactly()
    made = as_puzzle(*blamed(shipped.record, shipped.rival), "hard")
    made.check()
    assert (made.id, made.rival, set(made.right)) == (shipped.id, shipped.rival, set(shipped.right))
    assert Puzzle.from_json(made.to_json()) == replace(made, chances=pytest.approx(made.chances, abs=1e-4))
    assert as_puzzle(*blamed(shipped.record, shipped.right[0]), "hard") is None


def test_one_oversight_is_tried_once_and_in_the_order_of_play():
    worst_first = [(2, 6, "9-3"), (1, 4, "9-3"), (2, 4, "9-3"), (2, 0, "3-1")]
    costly = [Costly(round, index, "1-1", best, 0.1, "mistake", "") for round, index, best in worst_first]
    assert [each[:2] for each in worth_trying(costly)] == [(1, 4), (2, 0), (2, 6)]


def test_like_chaff_are_one_answer_and_unlike_picks_are_two():
    match = staged(
        Rules(),
        hand="9-3 9-4 2-3 4-3 5-3 6-3 7-3 10-3",
        other_hand="2-4 4-4 5-4 6-4 7-4 10-4 11-4 12-4",
        field="9-1 9-2 1-3 1-4 3-3 8-3 11-3 12-3",
    )
    assert set(answer(match.view(0))) in [{f"9-3 {pick}", f"9-4 {pick}"} for pick in ("9-1", "9-2")]
