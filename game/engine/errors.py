"""What the engine refuses."""

import reprlib

_SHORT = reprlib.Repr()
_SHORT.maxlevel = 1


class InvalidInput(ValueError):
    """A card, move, deal, record or request that makes no sense."""


class IllegalMove(InvalidInput):
    """A real move that is not allowed now."""


class NewerVersion(InvalidInput):
    """What a later version of the game wrote, and this one must leave alone."""


class Translatable(InvalidInput):
    """Keeps its `template` and `fields` apart, so that the window can say it in the player's language."""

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
    """Somebody's input, short and on one line, for a message."""
    return _SHORT.repr(value)
