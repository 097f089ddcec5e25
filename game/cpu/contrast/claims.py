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
    DOUBTFUL = auto()
    """The playouts do not bear out the estimate."""
    SMALL_GAINS = auto()
    """No one yaku accounts for the difference."""
    NEARLY_WON = auto()
    """The match is all but won after either move."""
    EITHER = auto()
    """Nothing sets two close moves apart."""

    YOU_SCORE = auto()
    THEY_SCORE = auto()
    """That side stops with `yaku`; of brights, with that one or a higher."""
    YOU_WIN = auto()
    THEY_WIN = auto()
    """That side wins the round."""
    YOU_WIN_BIG = auto()
    THEY_WIN_BIG = auto()
    """That side wins `number` points or more."""
    YOU_CATCH_UP = auto()
    THEY_CATCH_UP = auto()
    """That side wins the `number` points, or more, by which it would lead the match."""
    FAVOURS = auto()
    HINDERS = auto()
    """One of two close moves wins `card`, of `yaku`. The seat gets it; the opponent gets it."""
    BOTH_FAVOUR = auto()
    """Both win cards of `yaku`."""
    LAST_PAIR = auto()
    """Both discard a card of the month of `card`, of which none is unseen."""
    HOLDS = auto()
    RISKS = auto()
    """As FAVOURS and HINDERS, for a card that one of the moves discards."""
    SAFER = auto()
    """The opponent gets the discard: `card` after the better move, `tool` after the worse."""

    SCORES_NOW = auto()
    SCORES_LATER = auto()
    """The better move, or only the worse one, earns a stop with `yaku`."""
    CANNOT_WAIT = auto()
    """The opponent gets `card`, which the better move takes from the field."""
    MAY_BE_MISSED = auto()
    MATCH_MAY_GO = auto()
    """The seat gets `card`, which the better move takes from the field; which it plays from the hand."""
    OUT_OF_THEIR_REACH = auto()
    """No card of the month of `card`, which the worse move wins, is unseen."""
    CAN_WAIT = auto()
    """The seat gets `card`, which the worse move wins."""
    GIVEN_AWAY = auto()
    """The opponent gets `card`. The second chance is that after its discard."""
    KEEPS = auto()
    """The seat gets `card`, which the worse move plays."""
    KEEPS_FOR = auto()
    """The seat gets `card`. The worse move plays `tool`, of its month."""
    FEEDS = auto()
    """The opponent gets the unseen `card`. The worse move discards `tool`, of its month."""
    CLEARS = auto()
    """The opponent gets `card`, whose month the better move takes from the field."""
    SETS_UP = auto()
    """The seat gets `card` from its hand. The better move discards `tool`, of its month."""
    SAFE = auto()
    PAIRED = auto()
    """Of the month of the discard `card`, none is unseen; the seat holds another."""
    LONG_SHOT = auto()
    """The seat stops with `yaku`, towards which the worse move wins `card`."""
    SPOILS = auto()
    """`card`, which the worse move wins, spoils the viewing `yaku`."""
    YOU_HAVE = auto()
    THEY_HAVE = auto()
    """That side has `number` of the `other_number` cards of `yaku`. `card` is one, though of another kind."""
    FOR_YOU = auto()
    FOR_THEM = auto()
    """`card` counts towards `yaku`, with which that side may well win."""

    AHEAD = auto()
    BEHIND = auto()
    """A stop would leave the seat so by `number` points, and that decides."""
    STOP_PAYS = auto()
    STOP_PAYS_ONLY = auto()
    STOP_PAYS_MORE = auto()
    """A stop pays `number` points. A call is worth `other_number` on average."""
    CALL_IS_SAFE = auto()
    CALL_GAINS = auto()
    CALL_LOSES = auto()
    """A call wins more than a stop, or loses the round, with the first chance: `number` points on average."""
    CALL_RUNS_OUT = auto()
    """It does neither."""
    CALL_HOPES = auto()
    CALL_FEARS = auto()
    """Of the new yaku, `yaku` is the likeliest to end the round after a call: for the seat; against it."""


OF_THE_OPPONENT = (
    Says.THEY_SCORE, Says.THEY_WIN, Says.THEY_WIN_BIG, Says.THEY_CATCH_UP, Says.HINDERS,
    Says.RISKS, Says.SAFER, Says.CANNOT_WAIT, Says.GIVEN_AWAY, Says.FEEDS, Says.CLEARS,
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
    for_worse: bool = False
    """It speaks for the worse of two close moves, so the two change places, in all but `chances`."""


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
        empty = Says.ALIKE, Says.CLOSE, Says.DOUBTFUL, Says.SMALL_GAINS, Says.NEARLY_WON
        return not any(isinstance(each, Claim) and each.says in empty for each in self.claims)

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
