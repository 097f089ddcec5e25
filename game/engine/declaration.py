"""How a house rule is declared. The file reader, the editor and the docs all derive from this."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from .yaku import YAKU

Value = int | bool | str


class Group(StrEnum):
    """Each value is the group's heading."""

    MATCH = "Match"
    DEAL = "Dealing"
    YAKU = "Yaku"
    COUNTING = "Counting yaku"
    PAYOUT = "Calling and paying"


@dataclass(frozen=True)
class Choice:
    value: str
    title: str
    japanese: str


@dataclass(frozen=True)
class HouseRule:
    group: Group
    default: Value
    japanese: tuple[str, ...]
    title: str
    help: str
    span: range | None = None
    """The values of a number."""
    choices: tuple[Choice, ...] = ()

    @property
    def values(self) -> tuple[Value, ...]:
        return tuple(self.span or [choice.value for choice in self.choices] or (False, True))

    def allows(self, value: object) -> bool:
        return type(value) is type(self.default) and value in (self.span or self.values)

    @property
    def allowed(self) -> str:
        """The values, as a house-rule file spells them."""
        if self.span:
            return f"{self.span[0]}..{self.span[-1]}"
        return ", ".join(str(value).lower() for value in self.values)


def _declare(rule: HouseRule) -> Any:
    return field(default=rule.default, metadata={"rule": rule})


def number(group: Group, default: int, low: int, high: int, japanese: str, title: str, help: str) -> Any:
    return _declare(HouseRule(group, default, tuple(japanese.split()), title, help, range(low, high + 1)))


def switch(group: Group, default: bool, japanese: str, title: str, help: str) -> Any:
    return _declare(HouseRule(group, default, tuple(japanese.split()), title, help))


def one_of(group: Group, default: str, japanese: str, title: str, help: str, *choices: Choice) -> Any:
    return _declare(HouseRule(group, default, tuple(japanese.split()), title, help, choices=choices))


def points(key: str, default: int) -> Any:
    """A yaku's value; 0 switches it off."""
    yaku = YAKU[key]
    return _declare(HouseRule(Group.YAKU, default, yaku.japanese, yaku.title, yaku.help, range(100)))
