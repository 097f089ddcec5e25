"""The hosts of the twelve months, as data. How each plays is in `styles.py`, imported on first use."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field

from ...engine import Rules, View
from ...locale import N_


@dataclass(frozen=True)
class Host:
    """Its texts are messages of the catalogues."""

    key: str
    month: int
    title: str
    help: str
    """Its style, in a line."""
    rules: Rules = field(hash=False)
    """Those of its own table. It plays under any."""
    rules_help: tuple[str, str]

    @property
    def accuracy(self) -> float:
        """For its rank: the straight line that best fits the twelve measured in docs/hosts.md."""
        return 48.7 + 4.1 * self.month

    @property
    def slow(self) -> bool:
        """The last six ask `master`'s network, which is too slow between two frames."""
        return self.month >= 7

    def load(self) -> Callable[[View, random.Random], str]:
        from .styles import STYLES

        return STYLES[self.key].load()


_YEAR = (
    Host(
        "crane",
        1,
        N_("The Crane"),
        N_("Has eyes only for the brights."),
        Rules.preset("quick"),
        (
            N_("Quick rules: make a yaku, then stop or call koi-koi."),
            N_("One call doubles the round for whoever wins it; two treble it."),
        ),
    ),
    Host(
        "warbler",
        2,
        N_("The Warbler"),
        N_("Cannot pass a ribbon by."),
        Rules.preset("quick", rounds=4, plain_ribbons=5),
        (
            N_("Quick rules, with a third set of ribbons."),
            N_("Wisteria, iris and bush clover make Grass Ribbons: 5 points."),
        ),
    ),
    Host(
        "fox",
        3,
        N_("The Fox"),
        N_("Snatches what you need, and neglects its own yaku."),
        Rules.preset("classic", rounds=4),
        (
            N_("Classic rules: three-card sets pay 5, not 6, and the cup is not chaff."),
            N_("Your call adds nothing. 7 points or more pay double; so does beating a call."),
        ),
    ),
    Host(
        "cuckoo",
        4,
        N_("The Cuckoo"),
        N_("Calls koi-koi once a round, and never twice."),
        Rules.preset("quick", rounds=4, birds=5),
        (
            N_("Quick rules, with a yaku from Korea."),
            N_("The warbler, the cuckoo and the geese make Five Birds: 5 points."),
        ),
    ),
    Host(
        "carp",
        5,
        N_("The Carp"),
        N_("Swims upstream: calls while it is behind, and stops when it is not."),
        Rules.preset("traditional", rounds=4),
        (
            N_("Traditional rules: as Classic, but Three Brights pays 6."),
            N_("The sake cup counts as an animal and as chaff at once."),
        ),
    ),
    Host(
        "butterfly",
        6,
        N_("The Butterfly"),
        N_("Flits from one animal card to the next."),
        Rules.preset("classic", rounds=4, sets_grow=True),
        (
            N_("The Fox's Classic rules, and sets grow."),
            N_("After a set of animals or ribbons, each further one is a point."),
        ),
    ),
    Host(
        "boar",
        7,
        N_("The Boar"),
        N_("Charges on: calls koi-koi far too readily."),
        Rules.preset("arena", rounds=4),
        (
            N_("Arena rules: both start with 30 points, and the loser pays the winner."),
            N_("A call adds a point. A viewing pays 1, or 3 once you have called."),
        ),
    ),
    Host(
        "goose",
        8,
        N_("The Goose"),
        N_("Gathers chaff, and lets finer cards go."),
        Rules.preset("classic", rounds=4, exhausted_points=6),
        (
            N_("The Fox's Classic rules, with the dealer's privilege."),
            N_("If the cards run out and nobody has stopped, the dealer wins 6 points."),
        ),
    ),
    Host(
        "tanuki",
        9,
        N_("The Tanuki"),
        N_("Chases the sake cup, and once it has it, calls for one more."),
        Rules.preset("quick", rounds=4, both_viewings=5),
        (
            N_("Quick rules, with one more drink."),
            N_("The cup with both the curtain and the moon pays 5 points more."),
        ),
    ),
    Host(
        "deer",
        10,
        N_("The Deer"),
        N_("Bolts with the first point, unless that would lose the match."),
        Rules.preset("classic", rounds=4, bright_multiplier=True),
        (
            N_("The Fox's Classic rules, and the field sets the stakes."),
            N_("One bright dealt to the field doubles the round; two treble it."),
        ),
    ),
    Host(
        "frog",
        11,
        N_("The Frog"),
        N_("Leaps at every willow, rain or no rain."),
        Rules.preset("quick", rounds=4, rain_spoils_viewing=True, rainy_three_brights=5),
        (
            N_("Quick rules, in the rain: whoever holds the rain man has no viewing."),
            N_("But he and two other brights make Rainy Three Brights: 5 points."),
        ),
    ),
    Host(
        "phoenix",
        12,
        N_("The Phoenix"),
        N_("Bides its time: often discards when it could capture."),
        Rules.preset("traditional", rounds=4, minimum_to_stop=3, tie="sudden_death"),
        (
            N_("Traditional rules, with no small change: it takes 3 points to stop."),
            N_("A tied match goes on until somebody wins."),
        ),
    ),
)
HOSTS = {host.key: host for host in _YEAR}
"""In the order of their months."""
