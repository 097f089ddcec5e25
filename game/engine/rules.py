"""Every house rule, and the presets."""

import difflib
import random as random_module
from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

from .declaration import Choice, Group, HouseRule, Value, number, one_of, points, switch, with_other_yaku
from .errors import RuleError, quoted

_SCORE = Choice("score", "Wins at once", "得点")
_REDEAL = Choice("redeal", "Deal again", "配り直し")
_PLAY = Choice("play", "Play on", "続行")
_DEALER_WINS = Choice("dealer", "Dealer wins", "親の勝ち")
_NO_WINNER = Choice("no_winner", "Nobody wins", "流局")


@dataclass(frozen=True, kw_only=True, repr=False)
@with_other_yaku(after="month_cards_always")
class Rules:
    """A table's rules: `Rules()` is the quick preset, `Rules.preset("classic", rounds=12)` a variation."""

    # fmt: off
    rounds: int = number(
        Group.MATCH, 3, 1, 99, "回戦数 月数", "Rounds", "How many rounds, or months, a match lasts.")
    target_score: int = number(
        Group.MATCH, 0, 0, 999, "目標点", "Target score",
        "The match ends as soon as a score reaches this; 0 sets no target.")
    start_score: int = number(
        Group.MATCH, 0, 0, 999, "持ち点", "Starting score", "The score that both players start with.")
    handicap: int = number(
        Group.MATCH, 0, -99, 99, "ハンデ", "Handicap",
        "Added to the starting score of the first player: you, or whoever opened a network table.")
    payment: str = one_of(
        Group.MATCH, "gain", "精算", "Payment", "Whether the loser of a round pays what the winner gains.",
        Choice("gain", "Winner gains", "加点"), Choice("transfer", "Loser pays", "やり取り"))
    bust: bool = switch(
        Group.MATCH, False, "飛び", "Going bust", "The match ends when a score falls to 0 or below.")
    first_dealer: str = one_of(
        Group.DEAL, "player", "最初の親", "First dealer", "Who deals the first round, and so moves first.",
        Choice("player", "You", "自分"), Choice("opponent", "Opponent", "相手"),
        Choice("cut", "Cut for it", "親決め"))
    next_dealer: str = one_of(
        Group.DEAL, "winner", "次の親", "Next dealer", "Who deals after a round that somebody won.",
        Choice("winner", "The winner", "勝者"), Choice("loser", "The loser", "敗者"),
        Choice("alternate", "Take turns", "交代"))
    draw_dealer: str = one_of(
        Group.DEAL, "stays", "流局時の親", "Dealer after no winner",
        "Who deals after a round that nobody won.",
        Choice("stays", "Same dealer", "続投"), Choice("passes", "The other player", "交代"))
    tie: str = one_of(
        Group.MATCH, "draw", "同点", "Tied match",
        "What equal final scores mean. Sudden death adds up to 12 rounds, one at a time.",
        Choice("draw", "A draw", "引き分け"), Choice("first_dealer", "First dealer wins", "最初の親"),
        Choice("sudden_death", "Sudden death", "延長戦"))
    shutout_penalty: int = number(
        Group.MATCH, 0, 0, 99, "焼き鳥", "Shutout penalty",
        "Taken at the end from a player who won no round, if the other won any.")
    hand_four: str = one_of(
        Group.DEAL, "redeal", "手四", "Four of a month in hand",
        "What happens when a hand is dealt all four cards of a month.", _SCORE, _REDEAL, _PLAY)
    hand_pairs: str = one_of(
        Group.DEAL, "redeal", "くっつき", "Four pairs in hand",
        "What happens when a hand is dealt as four pairs.", _SCORE, _REDEAL, _PLAY)
    both_dealt: str = one_of(
        Group.DEAL, "no_winner", "両者の手役", "Two winning hands",
        "What happens when both hands would win as they are dealt.", _NO_WINNER, _PLAY, _DEALER_WINS)
    field_four: str = one_of(
        Group.DEAL, "redeal", "場四", "Four of a month on the field",
        "What happens when the field is dealt all four cards of a month.", _REDEAL, _DEALER_WINS)
    field_pairs: str = one_of(
        Group.DEAL, "redeal", "場のくっつき", "Four pairs on the field",
        "What happens when the field is dealt as four pairs.", _REDEAL, _PLAY, _DEALER_WINS)
    dealt_hand_points: int = number(
        Group.DEAL, 6, 1, 99, "手役の点", "Dealt hand points",
        "What a hand that wins at once pays. It is never doubled.")
    five_brights: int = points("five_brights", 15)
    four_brights: int = points("four_brights", 8)
    rainy_four_brights: int = points("rainy_four_brights", 7)
    three_brights: int = points("three_brights", 6)
    rainy_three_brights: int = points("rainy_three_brights", 0)
    boar_deer_butterfly: int = points("boar_deer_butterfly", 6)
    red_ribbons: int = points("red_ribbons", 6)
    blue_ribbons: int = points("blue_ribbons", 6)
    red_blue_bonus: int = points("red_blue_bonus", 0)
    flower_viewing: int = points("flower_viewing", 5)
    moon_viewing: int = points("moon_viewing", 5)
    both_viewings: int = points("both_viewings", 0)
    viewing_after_koikoi: int = number(
        Group.COUNTING, 0, 0, 99, "こいこい後の花見・月見 こいこい後の一杯", "Viewing after a call",
        "What a viewing is worth once its holder has called koi-koi; 0 leaves it unchanged.")
    month_cards: int = points("month_cards", 4)
    month_cards_always: bool = switch(
        Group.COUNTING, False, "月札常時", "Month cards in any match",
        "Cards of the Month counts in a match of any length, not only in one of 12 rounds.")
    sets_grow: bool = switch(
        Group.COUNTING, False, "役の追加点", "Sets grow",
        "After Boar, Deer, Butterfly or a set of ribbons, each further card of that type is a point.")
    sets_grow_stacks: bool = switch(
        Group.COUNTING, False, "追加点の重複", "Growth stacks",
        "Where a set grows, five or more animals or ribbons score as usual too.")
    sake_cup: str = one_of(
        Group.COUNTING, "both", "菊に盃 盃", "Sake cup",
        "Whether the sake cup also counts as a chaff, or as whichever of the two scores more.",
        Choice("both", "Animal and chaff", "両方"), Choice("animal", "Animal only", "タネ"),
        Choice("either", "Whichever is better", "得な方"))
    rain_spoils_viewing: bool = switch(
        Group.COUNTING, False, "雨流れ", "Rain spoils viewing", "Whoever holds the rain man has no viewing.")
    fog_spoils_viewing: bool = switch(
        Group.COUNTING, False, "霧流れ", "Fog spoils viewing", "Whoever holds the phoenix has no viewing.")
    viewing_alone: bool = switch(
        Group.COUNTING, True, "一杯のみ", "Viewing counts alone",
        "When this is off, a viewing counts only beside a yaku of another kind.")
    yaku_stack: str = one_of(
        Group.COUNTING, "all", "役の複合", "Several yaku", "Whether yaku add up, or only the highest counts.",
        Choice("all", "Add up", "合計"), Choice("best", "Highest only", "最高"))
    minimum_to_stop: int = number(
        Group.PAYOUT, 1, 1, 99, "縛り", "Minimum to stop", "The lowest base with which one may stop or call.")
    koikoi_scoring: str = one_of(
        Group.PAYOUT, "multiply", "こいこいの得点", "What a call adds",
        "Multiplier: any call raises it by one. Own multiplier: only the winner's calls do. "
        "Bonus: a point for each of the winner's calls, or from four calls × (calls − 2).",
        Choice("none", "Nothing", "なし"), Choice("multiply", "Multiplier", "倍率"),
        Choice("multiply_own", "Own multiplier", "自分の倍率"), Choice("bonus", "Bonus", "加算"))
    koikoi_limit: int = number(
        Group.PAYOUT, 0, 0, 7, "こいこい回数", "Call limit",
        "How often a player may call in one round; 0 sets no limit.")
    koikoi_limit_shared: bool = switch(
        Group.PAYOUT, False, "こいこい回数の合算", "Shared call limit",
        "The call limit counts both players' calls together.")
    double_from: int = number(
        Group.PAYOUT, 0, 0, 99, "倍付け", "Double from", "A base of this or more pays double; 0 means never.")
    double_against_koikoi: bool = switch(
        Group.PAYOUT, False, "こいこい返し", "Double against a call",
        "A stop pays double if the loser has called koi-koi.")
    bright_multiplier: bool = switch(
        Group.PAYOUT, False, "場の光倍率", "Bright multiplier",
        "Each bright that was dealt to the field raises the multiplier of a stop by one.")
    bright_multiplier_from: int = number(
        Group.PAYOUT, 1, 0, 1, "場の光倍率の基準", "Bright multiplier starts at",
        "From 1, one bright on the field doubles a stop. From 0, it takes two.")
    exhausted_points: int = number(
        Group.PAYOUT, 0, 0, 99, "親権", "Dealer's privilege",
        "What the dealer wins when the hands run out; with 0 nobody wins.")
    exhausted_after_koikoi: str = one_of(
        Group.PAYOUT, "as_usual", "こいこい後の流局", "Running out after a call",
        "Who wins when the hands run out after a call. The higher base or the last caller is paid as for "
        "a stop; a caller who loses gives the other player the dealer's privilege.",
        Choice("as_usual", "As usual", "通常どおり"), _NO_WINNER,
        Choice("higher_base", "Higher base wins", "役の高い方の勝ち"),
        Choice("last_caller", "Last caller wins", "こいこいした方の勝ち"),
        Choice("caller_loses", "Last caller loses", "こいこいした方の負け"))
    # fmt: on

    def __post_init__(self) -> None:
        for key, rule in HOUSE_RULES.items():
            if not rule.allows(value := getattr(self, key)):
                raise RuleError(
                    "{key} cannot be {value}; it takes {allowed}",
                    (key,),
                    key=key,
                    value=quoted(value),
                    allowed=rule.allowed,
                )
        self._refuse_contradictions()

    def _refuse_contradictions(self) -> None:
        if self.bust and self.payment != "transfer":
            raise RuleError("bust needs payment = transfer, or no score could fall", ("bust", "payment"))
        if self.bust and min(self.start_scores) <= 0:
            raise RuleError(
                "bust needs both players to start above 0, but start_score and handicap give {start}",
                ("bust", "start_score", "handicap"),
                start=min(self.start_scores),
            )
        if 0 < self.target_score <= max(self.start_scores):
            raise RuleError(
                "target_score must be above both starts, but start_score and handicap give {start}",
                ("target_score", "start_score", "handicap"),
                start=max(self.start_scores),
            )

    @staticmethod
    def preset(name: str = "quick", /, **changes: Any) -> "Rules":
        if name not in PRESETS:
            raise RuleError(
                "unknown preset {name}; the presets are {known}",
                ("preset",),
                name=quoted(name),
                known=", ".join(PRESETS),
            )
        return PRESETS[name].replace(**changes)

    @staticmethod
    def from_json(data: Mapping[str, Any]) -> "Rules":
        """Rules from a `preset` and the keys that differ from it, or from all keys."""
        changes = dict(data)
        return Rules.preset(str(changes.pop("preset", "quick")), **changes)

    @staticmethod
    def random(rng: random_module.Random) -> "Rules":
        """Plausible random rules: a preset with about a third of its rules changed."""
        while True:
            changes = {
                key: rng.choice(_USUAL.get(key) or (range(13) if rule.span else rule.values))
                for key, rule in HOUSE_RULES.items()
                if rng.random() < 1 / 3
            }
            try:
                return Rules.preset(rng.choice(list(PRESETS)), **changes)
            except RuleError:
                continue

    def replace(self, /, **changes: Any) -> "Rules":
        for key in changes:
            if key not in HOUSE_RULES:
                (nearest,) = difflib.get_close_matches(key[:64], HOUSE_RULES, n=1, cutoff=0)
                raise RuleError(
                    "unknown rule {key}; did you mean {nearest}?", (key,), key=quoted(key), nearest=nearest
                )
        return Rules(**(self.as_dict() | changes)) if changes else self

    def as_dict(self) -> dict[str, Any]:
        return {key: getattr(self, key) for key in HOUSE_RULES}

    def differences(self, other: "Rules") -> dict[str, Value]:
        """The values here that are not those of `other`."""
        return {key: value for key, value in self.as_dict().items() if value != getattr(other, key)}

    @cached_property
    def nearest_preset(self) -> str:
        """The preset that differs least; the length of the match only breaks a tie."""

        def distance(name: str) -> float:
            return sum(0.5 if key == "rounds" else 1 for key in self.differences(PRESETS[name]))

        return min(PRESETS, key=distance)

    def to_json(self) -> dict[str, Value]:
        name = self.nearest_preset
        return {"preset": name, **self.differences(PRESETS[name])}

    @property
    def start_scores(self) -> tuple[int, int]:
        return self.start_score + self.handicap, self.start_score

    def __repr__(self) -> str:
        (_, name), *changes = self.to_json().items()
        return f"Rules.preset({name!r}{''.join(f', {key}={value!r}' for key, value in changes)})"


HOUSE_RULES: dict[str, HouseRule] = {field.name: field.metadata["rule"] for field in fields(Rules)}

_USUAL: dict[str, tuple[int, ...]] = {
    "rounds": (1, 2, 3, 4, 6, 8, 12),
    "target_score": (0, 20, 30, 50, 100),
    "start_score": (0, 10, 30, 50),
    "handicap": (-5, -2, 0, 3, 5),
    "dealt_hand_points": (4, 6, 10),
    "minimum_to_stop": (1, 2, 3, 5),
    "koikoi_limit": (0, 1, 2, 3),
    "bright_multiplier_from": (0, 1),
    "exhausted_points": (0, 1, 3, 6),
}

_CLASSIC = Rules(
    rounds=6,
    first_dealer="cut",
    hand_four="score",
    hand_pairs="score",
    field_pairs="play",
    five_brights=10,
    three_brights=5,
    boar_deer_butterfly=5,
    red_ribbons=5,
    blue_ribbons=5,
    month_cards=0,
    sake_cup="animal",
    koikoi_scoring="none",
    double_from=7,
    double_against_koikoi=True,
)
PRESETS: dict[str, Rules] = {
    "quick": Rules(),
    "classic": _CLASSIC,
    "traditional": _CLASSIC.replace(rounds=12, three_brights=6, sake_cup="both"),
    "arena": _CLASSIC.replace(
        rounds=8,
        start_score=30,
        payment="transfer",
        bust=True,
        hand_four="redeal",
        hand_pairs="play",
        red_blue_bonus=10,
        flower_viewing=1,
        moon_viewing=1,
        viewing_after_koikoi=3,
        sake_cup="both",
        koikoi_scoring="bonus",
        double_from=0,
        double_against_koikoi=False,
        exhausted_points=1,
    ),
}
