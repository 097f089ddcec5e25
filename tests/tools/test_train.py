import random

import numpy as np
import pytest

from game.cpu.master import months as m
from game.cpu.master.features import describe
from game.cpu.master.network import Network
from game.cpu.master.scoring import round_terms
from game.cpu.master.seat import network, position_of
from game.cpu.master.stakes import RESULTS
from game.cpu.master.turns import end_turns
from game.engine import DECK, Deal, Match, Phase, Rules
from tools.train.selfplay import play_rounds
from tools.train.simulator import Simulator, shuffled
from tools.train.situations import Curriculum, stakes_for

ONLY = np.zeros(1, dtype=int)


def pick(match, simulator, card, rng):
    """Takes one of two matches at random, in the engine; returns the simulator's option for it."""
    option = rng.randrange(2)
    code = simulator.mover.months[0, card >> 2]
    if not m.TWO_MATCH[code]:
        return ONLY
    match.play(DECK[card // 4 * 4 + m.TAKEN[code, option]])
    return np.array([option])


@pytest.mark.parametrize("seed", range(60))
def test_the_simulator_agrees_with_the_engine_move_for_move(seed):
    rng = random.Random(seed)
    rules = Rules.random(rng).replace(hand_four="play", hand_pairs="play")
    match, deal = Match(rules), Deal.shuffled(rules, rng)
    match.deal(deal)
    decks = np.array([[card.number for card in (*deal.hands[0], *deal.hands[1], *deal.field, *deal.stock)]])
    stakes = stakes_for(decks, round_terms(rules.as_dict(), 1, 0)[None], (RESULTS[None] > 0) * 1.0)
    simulator = Simulator(decks, stakes)
    while not match.result.rounds:
        simulator.begin_turn()
        seen = position_of(match.view(match.to_move))
        for ours, theirs in zip(simulator.mover[:-1], seen[:-1], strict=True):
            assert np.array_equal(ours, theirs)

        card = rng.choice(match.legal_moves)
        match.play(card)
        simulator.play(np.array([card.number]), pick(match, simulator, card.number, rng))
        simulator.draw(pick(match, simulator, simulator.top_card[0], rng))
        ending = end_turns(network(), simulator.mover, stakes)
        assert (match.phase is Phase.DECIDE) == (ending.may_stop & ending.may_go_on)[0]
        if match.phase is Phase.DECIDE:
            assert ending.pays[0] == match.view(match.to_move).payout(match.to_move).points
            match.play("koikoi")
        stopped = [each for each in match.result.rounds if each.end == "stop"]
        assert [each.points for each in stopped] == ending.pays[~ending.may_go_on].tolist()
        simulator.end_turn(ending.may_stop, ~ending.may_go_on)


def test_self_play_gives_a_whole_forecast_for_every_position():
    rng = np.random.default_rng(1)
    decks = shuffled(rng, 32)
    features, targets = play_rounds(network(), decks, Curriculum(network(), rng).stakes(decks), rng)
    assert len(features.patterns) == len(targets) > 32 * 10
    assert np.allclose(targets[:, :-1].sum(axis=1), 1, atol=1e-4)


def test_training_learns_and_goes_on_from_its_checkpoint(tmp_path, capsys, monkeypatch):
    pytest.importorskip("numba")
    from tools.train import training

    monkeypatch.setattr(training, "BATCH_ROUNDS", 64)
    checkpoint = tmp_path / "checkpoint.npz"
    first = training.train(64, 0, checkpoint)
    assert np.array_equal(training.train(64, 0, checkpoint).weights["w1"], first.weights["w1"])
    assert capsys.readouterr().out.count("rounds/s") == 1

    rng = np.random.default_rng(2)
    decks = shuffled(rng, 16)
    stakes = Curriculum(first, rng).stakes(decks)
    features, targets = play_rounds(first, decks, stakes, rng)
    errors = [first.learn(features, targets, 0.01) for _ in range(50)]
    assert errors[-1] < errors[0] / 2

    first.save(tmp_path / "weights.npz")
    openings = describe(Simulator(decks, stakes).waiter, stakes)
    assert np.allclose(
        Network.load(tmp_path / "weights.npz").judge(openings), first.judge(openings), atol=0.02
    )
