import pytest

from game.cpu import HOSTS
from game.engine import Kind, Match
from game.engine.cards import of_month
from game.play.feats import FEATS, has_feat
from tests.driver.positions import found


def ends(match):
    """Seat 0's view as each round ends, with its result and the totals."""
    return [
        (step.match.view(0), step.match.result.rounds[-1], step.match.result.scores)
        for step in Match.replay(match.record)
        if step.move is None
    ]


def count(view, kind):
    return sum(card.kind is kind for card in view.captured[0])


# The same feats, told from views and results rather than events.
TOLD_AGAIN = {
    "crane": lambda view, *_: count(view, Kind.BRIGHT) >= 3,
    "warbler": lambda view, *_: count(view, Kind.RIBBON) >= 5,
    "fox": lambda view, result, *_: result.winner == 0 and view.koikoi[0],
    "cuckoo": lambda view, result, *_: result.winner == 0 and view.koikoi[1],
    "carp": lambda view, result, scores, winner: scores[0] < scores[1] and winner == 0,
    "butterfly": lambda view, *_: count(view, Kind.ANIMAL) >= 5,
    "boar": lambda view, *_: {"7-1", "10-1", "6-1"} <= {*view.captured[0]},
    "goose": lambda view, *_: count(view, Kind.CHAFF) >= 10,
    "tanuki": lambda view, *_: {"9-1", "8-1"} <= {*view.captured[0]},
    "deer": lambda view, result, *_: result.winner == 0 and 4 <= len(view.hand) < 8,
    "frog": lambda view, *_: {*of_month(11)} <= {*view.captured[0]},
    "phoenix": lambda view, result, *_: result.winner == 0 and result.points >= 10,
}


@pytest.mark.parametrize("host", HOSTS)
def test_a_feat_can_be_done_and_missed_at_the_hosts_table(host):
    assert FEATS.keys() == HOSTS.keys()
    seen = set()

    def both_seen(match):
        if match.finished:
            done = any(TOLD_AGAIN[host](*end, match.result.winner) for end in ends(match))
            assert has_feat(host, match) == done
            seen.add(done)
        return len(seen) == 2

    found(both_seen, HOSTS[host].rules)
