"""What the teacher says before each of the learner's moves in the free round. It has only their view."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ..cpu.progress import Progress, Status, progress
from ..cpu.reach import Reach
from ..cpu.reasons import Why, reasons
from ..engine import Card, Kind, Phase, View
from ..engine.cards import Cards, matches, pick_options
from ..locale import N_
from .lessons import FREE_PLAY, Step

_MAKES = N_("A yaku is yours"), N_("Capture these cards, and you score {yaku}.")
_BLOCKS = N_("Get there first"), N_("The teacher is one card from {yaku}, and you can take that card now.")
_THREAT = N_("Watch out"), N_("The teacher is one card from {yaku}. Be quick, and discard with care.")
_NEARS = N_("Nearly there"), N_("Capture these cards, and you are one card from {yaku}.")
_BUILDS = N_("A good capture"), N_("These cards match, and would bring you closer to {yaku}.")
_TAKES = N_("A good capture"), N_("These cards match. What you capture, the teacher cannot use.")
_DISCARD = N_("Nothing matches"), N_("One card must go to the field. You could spare this one.")
_STOP = (
    N_("Stop or koi-koi?"),
    N_("You lead in the last round, so a stop wins the match. A call could only put that at risk."),
)
_STOP_NOW = (
    N_("Stop or koi-koi?"),
    N_("A stop wins the match. A call is risky: the teacher is one card from {yaku}."),
)


def advice(view: View) -> Step:
    return next(_at_the_choice(view) if view.phase is Phase.DECIDE else _remarks(view))


def _say(view: View, words: tuple[str, str], cards: Iterable[Card], yaku: str | None = None) -> Step:
    shown = tuple(cards)
    framed = " ".join(card for card in shown if card not in view.unseen)
    title, text = words
    return replace(
        FREE_PLAY, title=title, text=text, pictures=" ".join(shown), framed=framed, yaku=yaku or ""
    )


def _one_away(view: View, seat: int) -> list[Progress]:
    """The richest first."""
    near = [each for each in progress(Reach.of(view), seat) if each.status is Status.ONE_AWAY]
    return sorted(near, key=lambda each: -view.scorer.points[each.key])


def _held(view: View, seat: int, yaku: Progress) -> Cards:
    return tuple(card for card in view.captured[seat] if card in view.scorer.cards(yaku.key))


def _at_the_choice(view: View) -> Iterator[Step]:
    # The learner comes to this round ahead, so any stop wins.
    for threat in _one_away(view, 1 - view.seat):
        yield _say(view, _STOP_NOW, threat.wanted, threat.key)
    yield _say(view, _STOP, ())


def _rank(card: Card) -> int:
    """0 for a chaff, up to 3 for a bright."""
    return list(Kind)[::-1].index(card.kind)


def _captures(view: View) -> list[Cards]:
    """Each as the card that is played and those that it takes; the most valuable first."""
    found: list[Cards] = []
    for card in (view.pending,) if view.pending else view.hand:
        if options := pick_options(card, view.field):
            found += [(card, each) for each in options]
        elif taken := matches(card, view.field):
            found.append((card, *taken))
    return sorted(found, key=lambda cards: -sum(2 ** _rank(card) for card in cards))


def _remarks(view: View) -> Iterator[Step]:
    """The most urgent first."""
    captures, other = _captures(view), 1 - view.seat
    threats = _one_away(view, other)
    merits = [
        (cards, each) for cards in captures for each in reasons(view, cards[bool(view.pending)], cards[1])
    ]

    def capturing(words: tuple[str, str], *whys: Why) -> Iterator[Step]:
        return (_say(view, words, cards, reason.yaku) for cards, reason in merits if reason.why in whys)

    yield from capturing(_MAKES, Why.MAKES, Why.GROWS)
    for threat in threats:
        yield from (
            _say(view, _BLOCKS, cards, threat.key)
            for cards in captures
            if set(cards[1:]) & set(threat.wanted)
        )
    # A threat that cannot be met is told once, when it appears, and not in every turn.
    last = view.history[-1] if view.history and not view.pending else None
    just_won = {last.play, last.draw, *(last.play_takes or ()), *(last.draw_takes or ())} if last else set()
    for threat in threats:
        if just_won.intersection(held := _held(view, other, threat)):
            yield _say(view, _THREAT, (*held, *threat.wanted)[-5:], threat.key)
    yield from capturing(_NEARS, Why.NEARS)
    yield from capturing(_BUILDS, Why.BUILDS)
    yield from (_say(view, _TAKES, cards) for cards in captures)
    spare = min(view.hand, key=lambda card: (next(reasons(view, card)).why is Why.RISKS, _rank(card)))
    yield _say(view, _DISCARD, (spare,))
