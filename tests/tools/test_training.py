import os

import numpy as np
import pytest

# Compiling takes longer here than running.
os.environ.setdefault("XLA_FLAGS", "--xla_backend_optimization_level=0")
jax = pytest.importorskip("jax")

from game.cpu.master import months as m  # noqa: E402
from game.cpu.master.network import Network  # noqa: E402
from game.cpu.master.scoring import round_terms  # noqa: E402
from game.cpu.master.stakes import RESULTS  # noqa: E402
from game.cpu.master.weights import load_weights  # noqa: E402
from game.engine import Rules  # noqa: E402
from tools.train.compiled import CompiledNetwork, deal  # noqa: E402
from tools.train.learner import untrained, with_more_blocks  # noqa: E402
from tools.train.players import with_hidden_cards_sampled  # noqa: E402
from tools.train.situations import both_seats  # noqa: E402
from tools.train.training import train  # noqa: E402


@pytest.fixture(scope="module")
def dealt():
    pool = both_seats(round_terms(Rules().as_dict(), 1, 0)[None], np.linspace(0, 1, len(RESULTS))[None])
    return jax.device_get(jax.jit(deal, static_argnames="count")(jax.random.key(0), pool, 64))


def test_training_and_the_game_run_the_same_network(dealt):
    rounds, stakes = dealt
    compiled = jax.jit(lambda weights, *asked: CompiledNetwork(weights).forecast(*asked))
    in_training = compiled(load_weights(), rounds.waiter, stakes)
    assert np.allclose(in_training, Network(load_weights()).forecast(rounds.waiter, stakes), atol=0.02)


def test_a_search_deals_the_hidden_cards_without_looking_at_them(dealt):
    rounds, _ = dealt
    odds = np.ones((64, 48))
    first = with_hidden_cards_sampled(rounds, odds, jax.random.key(1))
    held, drawn = m.decode(first.waiter.months) == m.HAND, np.asarray(first.stock)
    assert (held.sum(axis=1) == 8).all()
    assert (m.decode(rounds.mover.months)[held] == m.UNSEEN).all()
    assert (np.take_along_axis(m.decode(rounds.mover.months) + held, drawn, axis=1) == m.UNSEEN).all()
    assert not np.array_equal(first.waiter.months, rounds.waiter.months)

    from_real, from_other = (
        with_hidden_cards_sampled(each, odds, jax.random.key(2)) for each in (rounds, first)
    )
    assert np.array_equal(from_real.waiter.months, from_other.waiter.months)
    assert np.array_equal(from_real.stock, from_other.stock)


def test_training_learns_and_goes_on_from_its_checkpoint(dealt, tmp_path, capsys):
    rounds, stakes = dealt
    fresh, checkpoint = untrained(np.random.default_rng(0), 16, 8, 1), tmp_path / "checkpoint.npz"
    trained = train(fresh, 3840, 128, 1.2e-3, 0, checkpoint)
    worth = [Network(each).forecast(rounds.waiter, stakes)[:, -1] for each in (load_weights(), trained)]
    assert np.corrcoef(worth)[0, 1] > 0.4

    capsys.readouterr()
    assert np.array_equal(train(fresh, 3840, 128, 1.2e-3, 0, checkpoint)["first"], trained["first"])
    assert not capsys.readouterr().out


def test_more_blocks_change_no_forecast_until_they_are_trained(dealt):
    (rounds, stakes), weights = dealt, load_weights()
    grown = with_more_blocks(weights, np.random.default_rng(0), len(weights["up"]) + 1)
    before, after = (Network(each).forecast(rounds.waiter, stakes) for each in (weights, grown))
    assert len(grown["up"]) == len(weights["up"]) + 1 and np.array_equal(before, after)
