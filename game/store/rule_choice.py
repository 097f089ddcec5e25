"""Which rules the next match is played by: a preset or a set of the player's, its length and its viewings."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ..engine import Rules
from ..engine.yaku import YAKU, Family
from ..locale import _
from . import rule_file, rule_sets
from .files import FileError
from .rule_sets import DEFAULT, RuleSet
from .settings import Settings

VIEWINGS = [key for key, yaku in YAKU.items() if yaku.family is Family.VIEWING]
_RELOAD_SECONDS = 1


class RuleChoice:
    """Holds what the player's rule files said at the last `reload`, so that drawing reads none of them."""

    def __init__(self, settings: Settings, notify: Callable[[str], None]) -> None:
        self._settings, self._notify = settings, notify
        self.sets: list[RuleSet] = []
        self.written = Rules.preset(settings.preset)
        """The chosen set or preset as it stands."""
        self.default: Rules | None = None
        """What koikoi.cnf says, if it can be played."""
        self._since_reload = 0.0

    @property
    def own_set(self) -> RuleSet | None:
        """None while a preset is chosen."""
        return RuleSet(self._settings.rule_set) if self._settings.rule_set else None

    @property
    def rules(self) -> Rules:
        """What the title screen's choices add up to."""
        rules, settings = self.written, self._settings
        if settings.rounds is not None:
            rules = rules.replace(rounds=settings.rounds)
        if settings.viewings not in (None, any(getattr(rules, key) for key in VIEWINGS)):
            usual = Rules.preset(rules.nearest_preset)
            rules = rules.replace(
                **{key: getattr(usual, key) if settings.viewings else 0 for key in VIEWINGS}
            )
        return rules

    def reload(self) -> bool:
        """False if the chosen set has broken or vanished; then the player is told, and a preset is chosen."""
        self.sets, self.default, self.written = rule_sets.listed(), None, Rules.preset(self._settings.preset)
        with suppress(FileError):
            self.default = DEFAULT.read()
        if own := self.own_set:
            try:
                self.written = own.read()
            except FileError as error:
                self.choose(self._settings.preset)
                self._notify(unusable(own, error))
                return False
        return True

    def watch(self, seconds: float) -> None:
        """Reloads now and then, since a file may be edited while it is shown."""
        self._since_reload += seconds
        if self._since_reload > _RELOAD_SECONDS:
            self._since_reload = 0
            self.reload()

    def choose(self, source: RuleSet | str) -> bool:
        """A set, or a preset's name, with its own length and viewings. False if it cannot be read."""
        if isinstance(source, RuleSet):
            self._settings.change(rule_set=source.file, rounds=None, viewings=None)
        else:
            self._settings.change(preset=source, rule_set="", rounds=None, viewings=None)
        return self.reload()

    def follow_default(self) -> None:
        """At the start, a koikoi.cnf that is new or has changed becomes the choice."""
        try:
            DEFAULT.read()
        except FileError as error:
            if not error.missing:
                self._notify(unreadable(error))
        if self.note_default():
            self.choose(DEFAULT)

    def note_default(self) -> bool:
        """Remembers what koikoi.cnf says. True if it can be played and that is news."""
        self.reload()
        before, seen = self._settings.default_rules_seen, repr(self.default) if self.default else ""
        self._settings.default_rules_seen = seen
        return seen not in ("", before)

    def take_file(self, path: Path) -> None:
        """Adds a house-rule file to the player's sets and chooses it. A match under way keeps its rules."""
        try:
            rules = rule_file.read(path)
            known = next((own for own in rule_sets.listed() if own.path == path), None)
            kept = known or rule_sets.keep(path.stem, rules)
        except FileError as error:
            self._notify(unreadable(error))
        except OSError as error:
            self._notify(unwritable(error))
        else:
            self.choose(kept)
            self._notify(
                _("“{name}” is now chosen on the title screen, for your next match.", name=kept.name)
            )


def unreadable(error: FileError) -> str:
    error.name = Path(error.name).name
    return _("These house rules cannot be loaded. {problem}", problem=error.translated())


def unusable(own: RuleSet, error: FileError) -> str:
    if error.missing:
        return _("The file of “{name}” is gone. Please choose other rules.", name=own.name)
    return unreadable(error)


def unwritable(error: OSError) -> str:
    return _("The settings folder cannot be changed ({reason}).", reason=error.strerror)
