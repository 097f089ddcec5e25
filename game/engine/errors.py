"""The engine's exceptions."""

import reprlib

_SHORT = reprlib.Repr()
_SHORT.maxlevel = 1


class InvalidInput(ValueError):
    """A card, move, deal, record or request that makes no sense."""


class IllegalMove(InvalidInput):
    """A real move that is not allowed now."""


class NewerVersion(InvalidInput):
    """Data written by a later version of the game, which this one must not change."""


class Translatable(InvalidInput):
    """An error that keeps its `template` and `fields`, so that the window can translate it."""

    def __init__(self, template: str, /, **fields: object) -> None:
        super().__init__(template.format(**fields) if fields else template)
        self.template = template
        self.fields = fields


class RuleError(Translatable):
    """House rules that cannot be played, with the `keys` at fault."""

    def __init__(self, template: str, keys: tuple[str, ...] = (), **fields: object) -> None:
        super().__init__(template, **fields)
        self.keys = keys


def quoted(value: object) -> str:
    """A short, one-line repr of untrusted input, for an error message."""
    return _SHORT.repr(value)
