"""Checks on decoded JSON, with messages that name the field."""

from collections.abc import Mapping
from typing import Any, TypeVar

from .cards import Card, Cards
from .errors import InvalidInput, NewerVersion, quoted

T = TypeVar("T")

_NAMES: dict[type, str] = {dict: "an object", list: "a list", str: "text", int: "a whole number"}


def expect(value: object, kind: type[T], name: str) -> T:
    if not isinstance(value, kind) or isinstance(value, bool):
        raise InvalidInput(f"{name} must be {_NAMES[kind]}, not {quoted(value)}")
    return value


def member(data: Mapping[str, Any], key: str, kind: type[T]) -> T:
    if key not in data:
        raise InvalidInput(f'"{key}" is missing')
    return expect(data[key], kind, f'"{key}"')


def stamped(value: object, name: str, format: str, version: int) -> dict[str, Any]:
    """The JSON object, after checking its `format` and `version` members."""
    data = expect(value, dict, name)
    if (its_format := member(data, "format", str)) != format:
        raise InvalidInput(f"unknown format {quoted(its_format)}; {name} says {format!r}")
    if (its_version := member(data, "version", int)) != version:
        refusal = NewerVersion if its_version > version else InvalidInput
        raise refusal(f"unknown version {quoted(its_version)}; this program reads version {version}")
    return data


def bounded(data: Mapping[str, Any], key: str, low: int, high: int) -> int:
    if not low <= (value := member(data, key, int)) <= high:
        raise InvalidInput(f'"{key}" must be from {low} to {high}, not {quoted(value)}')
    return value


def pair(data: Mapping[str, Any], key: str, kind: type[T]) -> tuple[T, T]:
    items = member(data, key, list)
    if len(items) != 2:
        raise InvalidInput(f'"{key}" must have one entry for each of the two seats')
    return expect(items[0], kind, f'each of "{key}"'), expect(items[1], kind, f'each of "{key}"')


def card_list(data: Mapping[str, Any], key: str) -> Cards:
    return tuple(map(Card, member(data, key, list)))


def card_lists(data: Mapping[str, Any], key: str) -> tuple[Cards, Cards]:
    first, second = pair(data, key, list)
    return tuple(map(Card, first)), tuple(map(Card, second))
