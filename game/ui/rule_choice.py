"""Which rules the next match is played by: a preset or a set of the player's, its length and its viewings."""

from contextlib import suppress
from pathlib import Path

from ..engine import Rules
from ..engine.yaku import YAKU, Family
from ..locale import _
from ..store import rule_file, rule_sets
from ..store.files import FileError
from ..store.rule_sets import DEFAULT, RuleSet
from ..store.settings import Settings
from .app import App

VIEWINGS = [key for key, yaku in YAKU.items() if yaku.family is Family.VIEWING]


def chosen_set(settings: Settings) -> RuleSet | None:
    """None while a preset is chosen."""
    return RuleSet(settings.rule_set) if settings.rule_set else None


def written_rules(settings: Settings) -> Rules:
    """The chosen set or preset as it stands. A set that cannot be read is for `check_choice` to report."""
    if own := chosen_set(settings):
        with suppress(FileError):
            return own.read()
    return Rules.preset(settings.preset)


def has_viewings(rules: Rules) -> bool:
    return any(getattr(rules, key) for key in VIEWINGS)


def chosen_rules(settings: Settings) -> Rules:
    """The rules that the title screen's choices add up to."""
    rules = written_rules(settings)
    if settings.rounds is not None:
        rules = rules.replace(rounds=settings.rounds)
    if settings.viewings not in (None, has_viewings(rules)):
        usual = Rules.preset(rules.nearest_preset)
        rules = rules.replace(**{key: getattr(usual, key) if settings.viewings else 0 for key in VIEWINGS})
    return rules


def choose(app: App, source: RuleSet | str) -> None:
    """A set, or a preset's name. It comes as it is written, with its own length and viewings."""
    if isinstance(source, RuleSet):
        app.change_settings(rule_set=source.file, rounds=None, viewings=None)
    else:
        app.change_settings(preset=source, rule_set="", rounds=None, viewings=None)


def check_choice(app: App) -> bool:
    """False if the chosen set has broken or vanished; then the player is told, and a preset is chosen."""
    if own := chosen_set(app.settings):
        try:
            own.read()
        except FileError as error:
            choose(app, app.settings.preset)
            app.notify(unusable(own, error))
            return False
    return True


def follow_default(app: App) -> None:
    """At the start, a koikoi.cnf that is new or has changed becomes the choice. Else the last one stands."""
    check_choice(app)
    try:
        DEFAULT.read()
    except FileError as error:
        if not error.missing:
            app.notify(unreadable(error))
    if note_default(app):
        choose(app, DEFAULT)


def note_default(app: App) -> bool:
    """Remembers what koikoi.cnf says. True if it can be played and that is news."""
    seen = ""
    with suppress(FileError):
        seen = repr(DEFAULT.read())
    if seen == app.settings.default_rules_seen:
        return False
    app.change_settings(default_rules_seen=seen)
    return bool(seen)


def take_file(app: App, path: Path) -> None:
    """Adds a house-rule file to the player's sets and chooses it. A match under way keeps its rules."""
    try:
        rules = rule_file.read(path)
        known = next((own for own in rule_sets.listed() if own.path == path), None)
        kept = known or rule_sets.keep(path.stem, rules)
    except FileError as error:
        app.notify(unreadable(error))
    except OSError as error:
        app.notify(unwritable(error))
    else:
        choose(app, kept)
        app.notify(_("“{name}” is now chosen on the title screen, for your next match.", name=kept.name))


def unreadable(error: FileError) -> str:
    error.name = Path(error.name).name
    return _("These house rules cannot be loaded. {problem}", problem=error.translated())


def unusable(own: RuleSet, error: FileError) -> str:
    if error.missing:
        return _("The file of “{name}” is gone. Please choose other rules.", name=own.name)
    return unreadable(error)


def unwritable(error: OSError) -> str:
    return _("The settings folder cannot be changed ({reason}).", reason=error.strerror)
