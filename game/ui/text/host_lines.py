"""What each host says."""

from typing import Literal

from ...locale import N_, _

Topic = Literal["greeting", "prize", "robbed", "calls", "dared", "won", "lost", "victor", "beaten"]
"""
`prize` and `robbed`: the host, or the player, takes a card that the host loves. `calls` and `dared`: one of
them calls koi-koi. `won` and `lost` are of a round, `victor` and `beaten` of the match.
"""

LINES: dict[str, dict[Topic, str]] = {
    "crane": {
        "greeting": N_("A new year. Sit, and let us look at the sun."),
        "prize": N_("Ah. That one shines."),
        "robbed": N_("I had been admiring that one."),
        "calls": N_("I have a thousand years. Let us go on."),
        "dared": N_("The young are so brave."),
        "won": N_("Old, but still standing."),
        "lost": N_("Were the small cards worth something?"),
        "victor": N_("Come again. I keep early hours."),
        "beaten": N_("The year is yours. Go and see it."),
    },
    "warbler": {
        "greeting": N_("I have a new song. It is mostly about ribbons."),
        "prize": N_("Oh, there is room for a verse on that."),
        "robbed": N_("I had a poem for that one."),
        "calls": N_("One more verse!"),
        "dared": N_("An encore? For me?"),
        "won": N_("That came out in tune."),
        "lost": N_("I came in late."),
        "victor": N_("It is better as a duet. Again?"),
        "beaten": N_("I shall put you in a song."),
    },
    "fox": {
        "greeting": N_("Do tell me what you are collecting."),
        "prize": N_("It was only lying there."),
        "robbed": N_("That is my trick."),
        "calls": N_("The curtain stays up."),
        "dared": N_("Now, what are you after?"),
        "won": N_("I hardly know how that happened."),
        "lost": N_("I was watching the wrong paw."),
        "victor": N_("Count your leaves on the way home."),
        "beaten": N_("Outfoxed. Tell no one."),
    },
    "cuckoo": {
        "greeting": N_("I call once. Listen for it."),
        "prize": N_("A relation of mine."),
        "robbed": N_("Flown to another nest."),
        "calls": N_("There. That was the call."),
        "dared": N_("A second voice in the wood."),
        "won": N_("Brief, like the night."),
        "lost": N_("Only the moon is left."),
        "victor": N_("Dawn already. Another night, then."),
        "beaten": N_("I have nothing to add."),
    },
    "carp": {
        "greeting": N_("They keep calling my name in this game."),
        "prize": N_("From my own pond."),
        "robbed": N_("That was my shade."),
        "calls": N_("Upstream, then."),
        "dared": N_("Yes? Oh. The other koi."),
        "won": N_("One waterfall fewer."),
        "lost": N_("I swim better from behind."),
        "victor": N_("Not a dragon yet, but closer."),
        "beaten": N_("The gate is yours. Up you go."),
    },
    "butterfly": {
        "greeting": N_("Am I dreaming you, or you me?"),
        "prize": N_("Come and join the dance."),
        "robbed": N_("There goes my partner."),
        "calls": N_("Just one more flower."),
        "dared": N_("Ooh, a breeze."),
        "won": N_("Did I land on something?"),
        "lost": N_("I was looking at the peonies."),
        "victor": N_("What a pleasant dream."),
        "beaten": N_("So it was your dream after all."),
    },
    "boar": {
        "greeting": N_("I know one direction. Shall we?"),
        "prize": N_("That one runs with me."),
        "robbed": N_("Oi. I know that one."),
        "calls": N_("Stopping is for deer!"),
        "dared": N_("Ha! That is the spirit!"),
        "won": N_("Straight through."),
        "lost": N_("Who put that tree there?"),
        "victor": N_("A good run! Again!"),
        "beaten": N_("You stepped aside. Clever."),
    },
    "goose": {
        "greeting": N_("Anything you do not want, I will carry."),
        "prize": N_("It all goes in the bag."),
        "robbed": N_("So you know their worth too."),
        "calls": N_("There is room in the bag yet."),
        "dared": N_("A long road, then."),
        "won": N_("A little, and then a little."),
        "lost": N_("A headwind. It happens."),
        "victor": N_("I pass this way every autumn."),
        "beaten": N_("You lead the skein from here."),
    },
    "tanuki": {
        "greeting": N_("Cards, yes. But first, where is the cup?"),
        "prize": N_("Now it is a party."),
        "robbed": N_("And what am I to drink to?"),
        "calls": N_("One more for the road."),
        "dared": N_("Pour away, pour away."),
        "won": N_("I shall drink to that."),
        "lost": N_("I shall drink to that too."),
        "victor": N_("The bill? I have some leaves."),
        "beaten": N_("Your health! I mean it."),
    },
    "deer": {
        "greeting": N_("I may have to leave rather suddenly."),
        "prize": N_("Good. Somewhere to hide."),
        "robbed": N_("The wood is getting thin."),
        "dared": N_("Must you? It is so loud."),
        "won": N_("That will do nicely."),
        "lost": N_("I thought I heard a twig."),
        "victor": N_("Thank you. I will go while it is quiet."),
        "beaten": N_("I never heard you coming."),
    },
    "frog": {
        "greeting": N_("Fine weather. Come in under the umbrella."),
        "prize": N_("Reached it."),
        "robbed": N_("Missed. Again, then."),
        "calls": N_("One more leap."),
        "dared": N_("The branch is higher than it looks."),
        "won": N_("It only takes the once."),
        "lost": N_("Plop."),
        "victor": N_("I fell often too. Leap again."),
        "beaten": N_("Today I am the one who learns."),
    },
    "phoenix": {
        "greeting": N_("I have waited all year. I can wait a little more."),
        "prize": N_("In its own time."),
        "robbed": N_("Keep it warm for me."),
        "calls": N_("The fire is not yet high."),
        "dared": N_("Good. Burn brightly."),
        "won": N_("Worth the wait."),
        "lost": N_("I have been ashes before."),
        "victor": N_("Rise, and come again. I always do."),
        "beaten": N_("I appear for a worthy ruler. Here you are."),
    },
}


def line(host: str, topic: Topic) -> str:
    return _(LINES[host][topic])


def quoted(host: str, topic: Topic) -> str:
    return _("“{line}”", line=line(host, topic))
