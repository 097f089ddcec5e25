"""What is said for one move against another, as plain data."""

from enum import Enum, auto
from typing import NamedTuple

from ...engine import Card
from ...engine.cards import Cards
from ..reasons import Reason
from ..symmetry import Renaming


class Says(Enum):
    """Unless said otherwise, `chances` are of one event: after the better move, and after the worse."""

    ALIKE = auto()
    CLOSE = auto()
    ON_BALANCE = auto()
    """The moves are not close, yet no one fact decides."""
    NEARLY_WON = auto()
    NEARLY_LOST = auto()
    """The match is all but decided after either move."""
    LAST_CHANCE = auto()
    """In the last round the seat needs `number` points to lead."""
    BOTH_WAIT = auto()
    BOTH_SAFE = auto()
    LAST_PAIR = auto()
    """No card of either play's month is unseen: two captures; two discards; two of the month of `card`."""
    BOTH_PAIRED = auto()
    """Two discards of one month."""

    SCORES_LATER = auto()
    """Only the worse move earns a stop, with `yaku`."""
    CAN_WAIT = auto()
    ONE_CAN_WAIT = auto()
    """The worse move wins `card`, of whose month none is unseen. That is not so of `tool`."""
    WAITS_BETTER = auto()
    """The seat misses what it leaves: `card` after the better move, `tool` after the worse."""
    LONG_SHOT = auto()
    """The seat stops with a yaku that has `card` in it, which the worse move wins."""
    STILL_GETS = auto()
    """The seat gets `card`, which the better move leaves on the field."""
    NO_MATCH = auto()
    """The seat gets `card`, which it needs, and which the better move discards."""

    SCORES_MORE = auto()
    """Both earn a stop: with a base of `number` points, and of `other_number`."""
    SCORES_NOW = auto()
    """The move earns a stop with `yaku`."""
    BUILDS = auto()
    """It wins `card`, of `yaku`. Here and in the next four, any chances are that the seat gets `card`."""
    KEEPS = auto()
    """The other move discards `card`."""
    KEEPS_FOR = auto()
    """The other move plays `tool`, which matches the unseen `card`."""
    SETS_UP = auto()
    """It discards a match for `card`, in the hand."""
    WINS_BACK = auto()
    """It discards `card`, and keeps `tool`, of its month."""
    DENIES = auto()
    """It takes `card`, of `yaku`. Here and in the next three, they are that the opponent gets `card`."""
    HOLDS_BACK = auto()
    """The other move discards `card`."""
    GIVES_NO_MATCH = auto()
    """The other move discards `tool`, which matches the unseen `card`."""
    CLEARS = auto()
    """It takes the last match for the unseen `card` from the field."""
    SPOILS = auto()
    """`card`, which the other move wins, spoils the viewing `yaku`."""
    SAFER = auto()
    """The opponent gets the discard: `card` after this move, `tool` after the other."""
    SAFE = auto()
    PAIRED = auto()
    """Of the month of the discard `card`, none is unseen; the seat holds `tool`."""
    RISKS = auto()
    FEEDS = auto()
    """The unseen `tool` could take the discard `card`: for a stop with `yaku`; for a step towards it."""
    HARMLESS = auto()
    TAKES = auto()
    """No open yaku is served: of the opponent, by taking the discard `card`; of the seat, by this capture."""

    YOU_SCORE = auto()
    THEY_SCORE = auto()
    """That side stops with `yaku`, new or grown; of brights, with that one or a higher."""
    YOU_WIN = auto()
    THEY_WIN = auto()
    """That side wins the round."""
    NO_RISKIER = auto()
    RISK_REPAID = auto()
    """After a discard that could give away a yaku: the opponent wins the round; the seat does."""
    YOU_CATCH_UP = auto()
    THEY_CATCH_UP = auto()
    """That side wins the `number` points, or more, by which it would lead the match."""

    AHEAD = auto()
    BEHIND = auto()
    """A stop would leave the seat so by `number` points, and that decides."""
    STOP_PAYS = auto()
    STOP_IS_SURE = auto()
    PLAY_ON = auto()
    """A stop pays `number` points."""
    ONLY_HOPE = auto()
    CALL_GAINS = auto()
    CALL_IS_SAFE = auto()
    """A call wins more than a stop, `number` points on average; it loses the round."""
    CALL_LOSES = auto()
    """It loses the round, and `number` points on average."""
    CALL_RUNS_OUT = auto()
    """It loses the round; it does neither."""
    CALL_HOPES = auto()
    CALL_FEARS = auto()
    """After a call, `yaku` is the seat's likeliest; the opponent's costliest."""


OF_THE_OPPONENT = (
    Says.DENIES, Says.HOLDS_BACK, Says.GIVES_NO_MATCH, Says.CLEARS, Says.SAFER,
    Says.THEY_SCORE, Says.THEY_WIN, Says.THEY_CATCH_UP, Says.NO_RISKIER,
)  # fmt: skip
"""Those whose chances are of something that the opponent gets or wins."""


class Claim(NamedTuple):
    says: Says
    card: Card | None = None
    yaku: str | None = None
    chances: tuple[float, float] = (0, 0)
    number: int = 0
    tool: Card | None = None
    other_number: int = 0
    """With a card and a yaku: the side has `number` of the yaku's so many cards."""
    counts_the_cup: bool = False
    takers: int = 0
    """How many unseen cards match the discard."""
    for_both: bool = False
    """It holds for either of two close moves."""
    for_worse: bool = False
    """It speaks of the worse move, so the two change places."""


Claims = tuple[Claim | Reason, ...]


class Named(NamedTuple):
    """A move, and the card by which it is told from the other."""

    move: str
    card: Card | None = None
    discards: bool = False
    takes: bool = False
    """`card` lies on the field."""
    tool: Card | None = None
    """The card that takes it, where the claims need both."""


class Contrast(NamedTuple):
    """The same for both moves. Where only one move is legal, it is on both sides."""

    better: Named
    worse: Named
    claims: Claims

    @property
    def cards(self) -> Cards:
        """Those that the claims are about."""
        named = [each.card for each in self.claims]
        named += [each.tool for each in self.claims if isinstance(each, Claim)]
        return tuple(dict.fromkeys(filter(None, named)))

    @property
    def is_telling(self) -> bool:
        """Whether one move is clearly better, for a reason that can be named."""
        empty = {Says.ALIKE, Says.CLOSE, Says.NEARLY_WON, Says.NEARLY_LOST, Says.LAST_PAIR}
        said = [each.says for each in self.claims if isinstance(each, Claim)]
        return empty.isdisjoint(said) and said[-1:] != [Says.ON_BALANCE]

    def renamed(self, names: Renaming) -> "Contrast":
        def card(old: Card | None) -> Card | None:
            return old and names.cards[old]

        def claim(old: Claim | Reason) -> Claim | Reason:
            new = old._replace(card=card(old.card), yaku=old.yaku and names.yaku.get(old.yaku, old.yaku))
            return new._replace(tool=card(new.tool)) if isinstance(new, Claim) else new

        better, worse = (
            each._replace(move=names.move(each.move), card=card(each.card), tool=card(each.tool))
            for each in self[:2]
        )
        return Contrast(better, worse, tuple(map(claim, self.claims)))
