"""The free round of the tutorial, played in many ways, with the advice checked against the referee."""

import random
from functools import cache

from game.engine import Phase
from game.engine.cards import bits, cards, matches
from game.play import lesson_advice
from game.play.lesson_advice import advice
from game.play.lesson_port import LessonPort
from game.play.lessons import FAREWELL, LEARNER, STEPS
from game.play.players import Person


def free_round(rng):
    """The learner's view before each of their moves, which are made at random."""
    port = LessonPort(Person())
    match = port.session.match
    while port.step is not FAREWELL:
        port.read()
        if port.step.free and match.to_move == LEARNER:
            yield port.view
            port.submit(rng.choice(port.view.legal))
        elif port.at_cue:
            port.submit(*port.allowed_moves()) if port.step.moves else port.next_step()
        elif match.to_move is None:
            port.next_round()
        else:
            port.poll(True)


@cache
def advised():
    return [(view, advice(view)) for seed in range(40) for view in free_round(random.Random(seed))]


def said(*kinds):
    texts = [getattr(lesson_advice, f"_{kind}")[1] for kind in kinds]
    found = [(view, step, cards(step.pictures)) for view, step in advised() if step.text in texts]
    assert found, kinds
    return found


def makers(view, held, key):
    """The cards that would each give that yaku."""
    free = (*view.hand, *view.field, *view.unseen, *filter(None, [view.pending]))
    return {card for card in free if key in view.scorer.yaku(bits((*held, card)))}


def test_a_capture_that_is_shown_can_be_made():
    for view, _, (card, *taken) in said("MAKES", "BLOCKS", "NEARS", "BUILDS", "TAKES"):
        assert card == view.pending if view.pending else card in view.hand
        assert taken and set(taken) <= set(matches(card, view.field))


def test_it_tells_of_every_yaku_that_can_be_made_at_once():
    for view, step in advised():
        if view.phase is Phase.PLAY:
            held, base = bits(view.captured[0]), view.payout(0).base
            pairs = [card.bit | each.bit for card in view.hand for each in matches(card, view.field)]
            if any(view.scorer.base(held | pair, False) > base for pair in pairs):
                assert step.text == lesson_advice._MAKES[1]
    for view, step, shown in said("MAKES"):
        assert view.scorer.yaku(bits(view.captured[0] + shown))[step.yaku] > view.yaku(0).get(step.yaku, 0)


def test_one_card_from_a_yaku_is_true():
    for view, step, shown in said("NEARS"):
        assert makers(view, view.captured[0] + shown, step.yaku) and step.yaku not in view.yaku(0)
    for view, step, _ in said("THREAT", "STOP_NOW"):
        assert makers(view, view.captured[1], step.yaku) and step.yaku not in view.yaku(1)
    for view, step, shown in said("BLOCKS"):
        assert makers(view, view.captured[1], step.yaku) & set(shown[1:])


def test_nothing_matches_only_when_nothing_does():
    for view, _, (spare,) in said("DISCARD"):
        assert spare in view.hand and not any(matches(card, view.field) for card in view.hand)


def test_a_stop_does_win_the_match():
    for view, _, _ in said("STOP", "STOP_NOW"):
        after = view.standing_after_stop()
        assert after.finished and after.leader == LEARNER


def test_a_frame_is_only_ever_put_on_a_card_that_is_face_up():
    assert not any(set(cards(step.framed)) & set(view.unseen) for view, step in advised())


def test_every_text_is_short():
    steps = (*STEPS, FAREWELL, *(step for _, step in advised()))
    assert max(len(step.text.split()) for step in steps) <= 26
