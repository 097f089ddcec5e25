"""The rules being edited. Unlike `Rules`, they may contradict each other for a while."""

from functools import lru_cache

from ....engine import RuleError, Rules
from ....engine.declaration import Value
from ....store.rule_sets import RuleSet


@lru_cache(maxsize=1)
def _rules(*values: tuple[str, Value]) -> Rules:
    """Checking them is slow, and each frame asks for them several times."""
    return Rules.preset().replace(**dict(values))


class Draft:
    def __init__(self, rules: Rules, source: RuleSet | str | None, name: str = "") -> None:
        """`source` is the set or the preset that has these rules, or None if they are not kept anywhere."""
        self.source = source
        self.name = name
        self.preset = rules.nearest_preset
        self.values = rules.as_dict()
        self._opened = rules.as_dict()
        self._usual = Rules.preset(self.preset).as_dict()

    @property
    def saved(self) -> bool:
        return self.source is not None and not self.edited

    @property
    def edited(self) -> bool:
        return self.values != self._opened

    @property
    def changed(self) -> list[str]:
        """The keys that differ from the preset."""
        return [key for key, value in self.values.items() if value != self._usual[key]]

    @property
    def contradiction(self) -> RuleError | None:
        try:
            self.rules()
        except RuleError as error:
            return error
        return None

    def rules(self) -> Rules:
        return _rules(*self.values.items())

    def set(self, key: str, value: Value) -> None:
        self.values[key] = value

    def reset(self, *keys: str) -> None:
        self.values |= {key: self._usual[key] for key in keys}
