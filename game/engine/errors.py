"""What the engine refuses."""

import reprlib

_SHORT = reprlib.Repr()
_SHORT.maxlevel = 1


class InvalidInput(ValueError):
    """A card, move, deal, record or request that makes no sense."""


class IllegalMove(InvalidInput):
    """A real move that is not allowed now."""


class RuleError(InvalidInput):
    """House rules that cannot be played. `template` and `fields` let a caller translate the message."""

    def __init__(self, template: str, keys: tuple[str, ...] = (), **fields: object) -> None:
        super().__init__(template.format(**fields) if fields else template)
        self.template = template
        self.keys = keys
        self.fields = fields


def quoted(value: object) -> str:
    """Somebody's input, short and on one line, for a message."""
    return _SHORT.repr(value)
