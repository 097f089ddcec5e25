"""Made-up results, for screenshots, tests and the benchmark."""

import random
from dataclasses import replace
from itertools import cycle, islice

from game import cpu
from game.engine import Match, Rules
from game.play.findings import JUDGE, Rating
from game.play.journal import HINT, TAKE_BACK, Analysis, Cause, Ending, Save
from game.play.players import Cpu, Person, Player
from game.play.rows import to_rows
from game.play.setup import Aids, MatchSetup
from game.ui.text.theme_words import TITLES

_FIRST_DAY = 1_790_000_000
_RULES = (Rules(), Rules(), Rules.preset("classic"), Rules(rounds=12), Rules.preset(moon_viewing=0, birds=5))


def _played(seed: int) -> Match:
    """A mostly sensible player against a mostly careless one; one match in twelve is left halfway."""
    rng = random.Random(seed)
    match = Match(rng.choice(_RULES), rng.randrange(2), ("", ""))
    while not match.finished and not (seed % 12 == 7 and match.round == 2):
        if match.to_move is None:
            match.deal(rng=rng)
        elif rng.random() < (0.8, 0.6)[match.to_move]:
            match.play(cpu.choose("normal", match.view(match.to_move), rng))
        else:
            match.play(rng.choice(match.legal_moves))
    return match


def past_matches(count: int, different: int = 100) -> list[Save]:
    """Beyond `different`, the same play comes round again under new ids."""
    rng, saves = random.Random(1), []
    matches = [_played(seed) for seed in range(min(count, different))]
    for number, match in enumerate(islice(cycle(matches), count)):
        aids = frozenset(aid for aid in (HINT, TAKE_BACK) if rng.random() < 0.15)
        players = Person(), Cpu(rng.choice(list(cpu.LEVELS)))
        setup = MatchSetup(match.rules, players, Aids(True, TAKE_BACK in aids))
        left = None if match.finished else Ending(Cause.LEFT, 0)
        saves.append(Save(setup, match, aids, f"{number:032x}", left, _FIRST_DAY + number * 50_000))
    return saves


def with_ratings(saves: list[Save]) -> list[Save]:
    """Of a player who is getting better, and discards worst. There is no review behind them."""
    rng, rated = random.Random(1), []
    for number, save in enumerate(saves):
        themes = {name: rng.random() * (1 + 2 * (name == "discard")) for name in TITLES}
        accuracy = min(rng.gauss(62 + 22 * number / len(saves), 7), 100)
        rating = Rating(True, accuracy, 7 * save.match.round, sum(themes.values()), themes, ())
        rated.append(replace(save, analysis=Analysis(JUDGE, {"seats": to_rows([rating, rating])})))
    return rated


def played_by(save: Save, first: Player, second: Player, practice: bool = False) -> Save:
    """The same play as another match, between those players and with no aid used."""
    return Save(
        MatchSetup(save.match.rules, (first, second), Aids(take_backs=practice)),
        save.match,
        early_ending=save.early_ending,
        time=save.time,
    )
