"""Opens the window for the command line."""

from ..engine import Record, Rules
from ..store.folders import settings_folder
from ..store.settings_file import SettingsFile
from .app import App
from .matches import start_match
from .reviews import open_review
from .rule_choice import chosen_rules, follow_default
from .scenes.title import Title


def open_app(seed: int | None = None, language: str | None = None) -> App:
    """The game at its title screen, not yet running."""
    app = App(SettingsFile(settings_folder(), language), seed)
    app.keeper.recover()
    app.push(Title(app))
    follow_default(app)
    return app


def open_game(
    rules: Rules | None, rounds: int | None, level: str | None, seed: int | None, language: str | None
) -> int:
    """Any of rules, rounds and level goes straight to the table; the others are the title screen's."""
    app = open_app(seed, language)
    if rules or rounds or level:
        rules = rules or chosen_rules(app.settings)
        start_match(app, rules.replace(rounds=rounds or rules.rounds), level or app.settings.level)
    app.run()
    return 0


def open_replay(record: Record) -> int:
    app = open_app()
    open_review(app, record)
    app.run()
    return 0
