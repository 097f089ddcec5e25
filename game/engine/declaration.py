"""How a house rule is declared. The file reader, the editor and the docs all derive from this."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from inspect import get_annotations
from typing import Any, TypeVar

from .yaku import YAKU, Family

T = TypeVar("T")
Value = int | bool | str


class Group(StrEnum):
    """A section of the house rules. Its value is its heading."""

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


def with_other_yaku(after: str) -> Callable[[type[T]], type[T]]:
    """Gives a class a rule, switched off, for each yaku that it leaves out. They follow the field `after`."""

    def add_them(cls: type[T]) -> type[T]:
        named = get_annotations(cls)
        others = [key for key, yaku in YAKU.items() if key not in named and yaku.family is not Family.COUNT]
        for key in others:
            setattr(cls, key, points(key, 0))
        fields, place = list(named.items()), list(named).index(after) + 1
        cls.__annotations__ = dict(fields[:place] + [(key, int) for key in others] + fields[place:])
        return cls

    return add_them
