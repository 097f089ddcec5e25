import pickle
from dataclasses import replace

import numpy as np
import pytest

from game.cpu.analysis import analyse
from game.cpu.deep import deep_analysis, deepen
from game.cpu.master import months as m
from game.cpu.master.playouts import play_out
from game.cpu.master.seat import stakes_of
from game.cpu.symmetry import canonical
from game.cpu.themes import theme
from game.engine import DECK, IllegalMove, Phase, Rules
from game.engine.cards import bits, cards
from tests.support import positions

QUICK = Rules()


def view_at(turn, phase=Phase.PLAY, rules=QUICK, drawn=False):
    """The first position of that turn, or later, with a choice."""
    for seed in range(200):
        for match in positions(seed, rules):
            view = match.view(match.to_move or 0)
            fits = view.phase is phase and bool(view.turn.draw) == drawn
            if fits and len(view.legal) > 1 and turn <= len(view.history) <= turn + 1:
                return view
    raise AssertionError("no such position")


@pytest.mark.parametrize(
    ("phase", "drawn"), [(Phase.PLAY, False), (Phase.PICK, False), (Phase.PICK, True), (Phase.DECIDE, True)]
)
def test_playouts_end_as_real_rounds_do_and_near_the_estimate(phase, drawn):
    view = canonical(view_at(9, phase, Rules(rounds=12, koikoi_scoring="none", double_from=0), drawn)).view
    for estimate in analyse(view)[:2]:
        played = play_out(view, estimate.move, 0, 0)
        for places, result, stopped in zip(
            m.decode(played.months), played.result, played.stopped, strict=True
        ):
            mine, theirs = (
                bits(DECK[n] for n in np.flatnonzero(places == pile)) for pile in (m.MINE, m.THEIRS)
            )
            assert mine.bit_count() % 2 == theirs.bit_count() % 2 == 0
            assert not bits(view.hand) & ~bits(DECK[n] for n in np.flatnonzero(places != m.UNSEEN))
            if stopped:
                assert abs(result) == view.scorer.base(mine if result > 0 else theirs)
        assert stakes_of(view).chance(0, played.worth.mean()) == pytest.approx(estimate.win_chance, abs=0.03)


def test_taking_the_luck_out_lowers_the_noise_and_moves_no_mean():
    view = canonical(view_at(10)).view
    played = [play_out(view, view.legal[0], batch, 0) for batch in range(6)]
    steady, result = (np.concatenate([each[part] for each in played]) for part in (0, 1))
    plain = stakes_of(view).worth_of(np.zeros_like(result), result)
    assert steady.var() < 0.85 * plain.var()
    assert abs((plain - steady).mean()) < 3 * (plain - steady).std() / len(plain) ** 0.5


def test_the_answers_repeat_and_sharpen_and_another_seed_agrees_within_the_error():
    view = view_at(10)
    moves = [each.move for each in analyse(view)][:: len(view.legal) - 1]
    steps = list(deepen(view, moves, 768))
    assert [(each.trials, each.share_done) for each in steps] == [(256, 1 / 3), (512, 2 / 3), (768, 1)]
    assert 0 < steps[-1].gap(*moves).error < steps[0].gap(*moves).error
    play_out.cache_clear()
    assert pickle.loads(pickle.dumps(steps[0]))[:3] == deep_analysis(view, moves[::-1], 256)[:3]
    gap, fresh = steps[-1].gap(*moves), deep_analysis(view, moves, 256, seed=1).gap(*moves)
    assert 0 < abs(gap.size - fresh.size) < 3 * np.hypot(gap.error, fresh.error)
    assert gap.error < np.hypot(*(each.error for each in steps[-1].moves))


def test_a_solved_turn_and_a_stop_have_no_error():
    solved = deep_analysis(view := view_at(13))
    assert [each[:] for each in solved.moves] == [(each.move, each.win_chance, 0) for each in analyse(view)]
    call = deep_analysis(view_at(9, Phase.DECIDE, drawn=True), trials=256)
    assert call.value("stop").error == 0 < call.value("koikoi").error


def test_a_made_up_view_gets_the_estimate_and_an_illegal_move_is_refused():
    view = view_at(10)
    for made_up in replace(view, history=()), replace(view, turn=view.turn._replace(seat=1 - view.seat)):
        assert {each.error for each in deep_analysis(made_up).moves} == {None}
    with pytest.raises(IllegalMove, match="stop"):
        deep_analysis(view, ["stop"])


def test_themes():
    view = view_at(0, rules=Rules(rounds=12))
    piles = (cards("2-3 2-4"), cards("9-1 9-3"))[:: -1 if view.seat else 1]
    hand, field = cards("1-1 4-3 5-3 6-3 7-3 8-3 10-3 11-4"), cards("1-3 8-1 12-3 12-4")
    view = replace(view, hand=hand, legal=hand, field=field, captured=piles, history=())
    best = analyse(view)[0].move
    assert (best, theme(view, best)) == ("8-3", "deny")
    assert theme(replace(view, legal=cards("1-1")), "1-1") == "take"
    assert theme(replace(view, legal=cards("4-3")), "4-3") == "discard"
    call = view_at(3, Phase.DECIDE, Rules(rounds=12), drawn=True)
    usual = analyse(call)[0].move
    assert theme(call, usual) == "call"
    assert theme(call, "stop" if usual == "koikoi" else "koikoi") == "score"
