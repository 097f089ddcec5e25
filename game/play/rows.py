"""Typed values as JSON without field names, which would be two thirds of a stored review."""

from dataclasses import fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from ..engine import InvalidInput
from ..engine.errors import quoted

T = TypeVar("T")

_DIGITS = 6


def to_rows(value: Any) -> Any:
    """A dataclass or a named tuple becomes the list of its fields."""
    if is_dataclass(value):
        return [to_rows(getattr(value, each.name)) for each in fields(value)]
    if isinstance(value, tuple | list):
        return [to_rows(each) for each in value]
    if isinstance(value, dict):
        return {key: to_rows(each) for key, each in value.items()}
    return round(value, _DIGITS) if isinstance(value, float) else value


def from_rows(kind: type[T], data: object) -> T:
    """Raises `InvalidInput` if the data is not of that type."""
    try:
        value: T = _read(kind, data)
    except (TypeError, ValueError) as error:
        raise InvalidInput(str(error)) from None
    return value


@cache
def _field_types(kind: type) -> list[Any]:
    return list(get_type_hints(kind).values())


def _read(kind: Any, data: Any) -> Any:
    origin, parts = get_origin(kind), get_args(kind)
    if NoneType in parts or origin is UnionType:
        return None if data is None else _read(parts[0], data)
    if origin is dict and isinstance(data, dict):
        return {_read(parts[0], key): _read(parts[1], each) for key, each in data.items()}
    if origin is tuple and isinstance(data, list):
        return tuple(_read_each(parts[:1] * len(data) if parts[-1] is ... else parts, data))
    if not origin:
        if isinstance(data, list) and (is_dataclass(kind) or issubclass(kind, tuple)):
            # A named tuple may leave out the fields that have defaults.
            return kind(*_read_each(_field_types(kind)[: None if is_dataclass(kind) else len(data)], data))
        plain = (int, float) if kind is float else str if issubclass(kind, str) else kind
        if isinstance(data, plain):
            return kind(data)
    raise TypeError(f"{quoted(data)} is out of place")


def _read_each(kinds: Any, data: list[Any]) -> list[Any]:
    return [_read(kind, each) for kind, each in zip(kinds, data, strict=True)]
