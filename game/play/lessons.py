"""What the tutorial deals, and what it says at each step."""

from dataclasses import dataclass
from typing import Literal

from ..engine import Card, Deal, Rules, events
from ..engine.view import KOIKOI, STOP
from ..locale import N_

LEARNER, TEACHER = 0, 1
RULES = Rules.preset("quick").replace(rounds=3)

Part = Literal["hand", "field", "stock", "captures", "far_captures", "gap", "lid", "score"]


@dataclass(frozen=True)
class Step:
    cue: events.Event | None
    """The table goes on until it has shown this; with None it stays as it is."""
    title: str
    text: str
    task: str = ""
    """What to click. A step without a task has a Next button."""
    moves: str = ""
    """The only ones allowed."""
    pictures: str = ""
    """Cards shown with the text."""
    framed: str = ""
    """Cards pointed out on the table."""
    parts: tuple[Part, ...] = ()
    """Parts of the table that are framed and named."""
    with_numbers: str = ""
    """Said too, if the cards show their month numbers."""
    aid: Literal["", "threat_marks", "tracker", "hints"] = ""
    """The setting that switches on what the step is about."""
    control: str = ""
    """The key of the button that the task is to click."""
    aside: str = ""
    """Said on the standing screen, while the tracker lies where the lesson was."""
    free: bool = False
    """Every legal move is allowed, and so are hints."""
    yaku: str = ""
    """The key of the text's `{yaku}`."""


DEALS = (
    Deal.stacked(
        hand="1-1 2-4 3-4 5-4 7-4 8-1 11-4 12-1",
        other_hand="2-1 11-2 9-4 10-2 6-1 4-2 5-1 9-1",
        field="3-1 3-3 5-3 2-3 7-1 7-2 7-3 8-3",
        stock="5-2 11-3 9-3 10-4 6-4 4-4 1-3 12-3 8-4 11-1 2-2",
    ),
    Deal.stacked(
        hand="4-4 6-3 6-4 8-1 9-1 10-3 12-3 12-4",
        other_hand="1-3 3-3 5-4 7-4 11-2 2-4 4-1 10-1",
        field="1-2 2-2 4-3 5-3 8-3 9-3 7-3 11-4",
        stock="10-4 2-3 3-2 12-2",
    ),
    # The free round. Most ways of playing it lead to a yaku, and meet a threat on the way.
    Deal.stacked(
        hand="1-3 4-1 5-2 6-2 6-3 11-3 12-2 12-3",
        other_hand="1-1 2-4 3-4 4-2 7-1 8-2 9-4 12-4",
        field="1-4 5-4 6-4 7-2 8-1 9-1 9-2 10-4",
        stock="7-3 2-3 10-1 9-3 6-1 4-3 8-3 5-1 12-1 10-2 2-1 11-4 11-2 8-4 3-2 11-1",
    ),
)
TEACHER_MOVES = ("2-1", "11-2", "9-4", "10-2", "6-1", "1-3", "3-3", STOP)

_YOUR_TURN, _THEIR_TURN, _ASKED = events.TurnBegan(LEARNER), events.TurnBegan(TEACHER), events.Asked(LEARNER)

FREE_PLAY = Step(None, "", "", free=True)
"""It lasts to the end of the match, and takes its words from `lesson_advice.py`."""

STEPS = (
    Step(
        _YOUR_TURN,
        N_("Welcome"),
        N_(
            "Koi-Koi is a game of matching flower cards. Your hand captures cards from the field, and "
            "sets of them score."
        ),
        pictures="1-1 3-1 8-1",
        parts=("hand", "field"),
    ),
    Step(
        None,
        N_("Twelve months"),
        N_(
            "The deck has four cards for each month, all with the same plant. These four are August: "
            "grass on a hill."
        ),
        pictures="8-1 8-2 8-3 8-4",
        framed="8-1 8-3",
        with_numbers=N_("The number in the corner is the month."),
    ),
    Step(
        None,
        N_("Match by month"),
        N_("A card from your hand captures a field card of the same month. You keep both."),
        N_("Click the Full Moon in your hand."),
        moves="8-1",
        pictures="8-1 8-3",
        framed="8-3",
    ),
    Step(
        events.Drew(LEARNER, Card("5-2")),
        N_("Then you draw"),
        N_(
            "Next, the top card of the stock is turned. It captures by month too, or else stays on the field."
        ),
        pictures="5-2 5-3",
        framed="5-2 5-3",
        parts=("stock",),
    ),
    Step(
        _THEIR_TURN,
        N_("That was a turn"),
        N_(
            "Play one card, draw one card. Your captures lie in front of you; a dark card with a plus is "
            "still missing. Now the teacher plays."
        ),
        parts=("captures",),
    ),
    Step(
        _YOUR_TURN,
        N_("Two on the field"),
        N_("When two field cards match, you choose one. The Curtain is the better prize."),
        N_("Click the cherry card in your hand, then the Curtain."),
        moves="3-4 3-1",
        pictures="3-1 3-3",
        framed="3-1 3-3",
    ),
    Step(
        _YOUR_TURN,
        N_("Three on the field"),
        N_("When three cards of a month lie on the field, the fourth takes them all."),
        N_("Click the bush clover in your hand."),
        moves="7-4",
        pictures="7-4 7-1 7-2 7-3",
        framed="7-1 7-2 7-3",
    ),
    Step(
        _THEIR_TURN,
        N_("Four types"),
        N_(
            "Each type of your captures has its own fan, with a count. Brights are the best, and there are "
            "only five. Chaff is the plainest."
        ),
        pictures="8-1 7-1 7-2 7-3",
        parts=("captures",),
    ),
    Step(
        _YOUR_TURN,
        N_("Nothing matches"),
        N_("You must still play a card. It stays on the field for anyone to take, so give up a plain one."),
        N_("Click the plum card in your hand."),
        moves="2-4",
        pictures="2-4",
    ),
    Step(
        _YOUR_TURN,
        N_("Your first yaku"),
        N_(
            "A yaku is a set of captured cards that scores. These make Three Brights. The gap in your fan "
            "shows that you lack just one."
        ),
        pictures="8-1 3-1 1-1",
        parts=("gap",),
    ),
    Step(
        None,
        N_("The blossom mark"),
        N_("A blossom on gold marks a field card that would give you a yaku. Your Crane takes this pine."),
        N_("Click the Crane in your hand."),
        moves="1-1",
        pictures="1-1 1-3",
        framed="1-3",
        aid="threat_marks",
    ),
    Step(
        _ASKED,
        N_("Stop or koi-koi?"),
        N_(
            "A yaku opens the box. Stop for 6 points. Or call koi-koi, “come on!”, for more: "
            "but if the teacher scores first, you get nothing."
        ),
        pictures="8-1 3-1 1-1",
        parts=("lid",),
    ),
    Step(
        None,
        N_("A good time to call"),
        N_(
            "The box lists your yaku and the danger: none yet. And your Phoenix, a fourth bright, has a "
            "match on the field."
        ),
        N_("Click Koi-Koi!"),
        moves=KOIKOI,
        pictures="12-1 12-3",
        framed="12-1 12-3",
    ),
    Step(
        _YOUR_TURN,
        N_("The rain man"),
        N_(
            "This bright is the weakest. He never counts towards Three Brights, and four brights with "
            "him pay less than four without."
        ),
        pictures="11-1",
        framed="11-1",
    ),
    Step(
        None,
        N_("Now add to it"),
        N_("After a call, you can stop only when your yaku grow. Four Brights is worth 8 points."),
        N_("Click the Phoenix in your hand."),
        moves="12-1",
        pictures="8-1 3-1 1-1 12-1",
        framed="12-3",
    ),
    Step(
        _ASKED,
        N_("The call paid"),
        N_("Your koi-koi doubled the round: 8 × 2 is 16 points instead of 6. That is plenty."),
        N_("Click Stop!"),
        moves=STOP,
        pictures="8-1 3-1 1-1 12-1",
        parts=("score",),
    ),
    Step(
        _YOUR_TURN,
        N_("A new round"),
        N_(
            "Each round starts afresh. Even plain cards make a yaku: any five animals, five ribbons "
            "or ten chaff."
        ),
        pictures="4-2 5-2 6-2 7-2 11-3",
    ),
    Step(
        None,
        N_("A quick yaku"),
        N_("The Sake Cup and the Full Moon make a yaku of just two cards, and both are in your hand."),
        N_("Click the Sake Cup in your hand."),
        moves="9-1",
        pictures="9-1 8-1",
        framed="8-1 9-3",
    ),
    Step(
        _YOUR_TURN,
        N_("The tracker"),
        N_(
            "The gaps show the yaku that lack one card. The tracker shows all the others too, for both sides."
        ),
        N_("Click Tracker."),
        parts=("gap",),
        aid="tracker",
        control="tracker",
        aside=N_("The likeliest yaku come first. Look at the teacher’s too, under “Theirs”."),
    ),
    Step(
        None,
        N_("Moon Viewing"),
        N_("Cards count only once you have captured them. The cup is yours; now for the moon."),
        N_("Click the Full Moon in your hand."),
        moves="8-1",
        pictures="9-1 8-1",
        framed="8-3",
    ),
    Step(
        _ASKED,
        N_("A bad time to call"),
        N_(
            "The teacher lacks one Poetry Ribbon, and it is on the field. A red warning sign marks such "
            "a card. You should stop."
        ),
        N_("Just this once, click Koi-Koi! to see why."),
        moves=KOIKOI,
        pictures="1-2 2-2 3-2",
        framed="3-2",
        parts=("far_captures",),
        aid="threat_marks",
    ),
    Step(
        events.Asked(TEACHER),
        N_("Punished"),
        N_(
            "The teacher scored first. Your 5 points are gone, and your call doubles the teacher’s 6. "
            "Always look across the table first."
        ),
        pictures="1-2 2-2 3-2",
        framed="1-2 2-2 3-2",
    ),
    Step(
        _YOUR_TURN,
        N_("Your own round"),
        N_(
            "You lead by 16 to 12, with one round to go. Play it as you like. The teacher advises "
            "you, but plays without seeing your hand."
        ),
    ),
    Step(
        None,
        N_("The hint"),
        N_("Not sure what to play? A hint shows a strong move and its reason, knowing only what you know."),
        N_("Click Hint, then play any card."),
        aid="hints",
        control="hint",
        free=True,
    ),
    FREE_PLAY,
)

FAREWELL = Step(
    None,
    N_("You can play!"),
    N_(
        "The higher total wins the match. The Yaku button always opens the guide. Twelve hosts, puzzles "
        "and other players await you on the title screen."
    ),
    pictures="1-1 3-1 8-1 12-1",
)
