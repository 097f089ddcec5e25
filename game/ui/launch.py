"""Opens the window for the command line."""

from typing import TYPE_CHECKING

from ..engine import InvalidInput, Record, Rules
from ..store.folders import settings_folder
from ..store.settings_file import SettingsFile
from . import footprint
from .app import App
from .core.window import NoDisplay

if TYPE_CHECKING:
    from ..net.address import Address
    from ..net.server_address import Invitation


def open_app(seed: int | None = None, language: str | None = None) -> App:
    """The game at its title screen, not yet running."""
    footprint.limit_heap()
    try:
        app = App(SettingsFile(settings_folder(), language), seed)
    except NoDisplay as error:
        raise InvalidInput(str(error)) from None
    app.open_title()
    return app


def open_game(
    rules: Rules | None, rounds: int | None, level: str | None, seed: int | None, language: str | None
) -> int:
    """Any of rules, rounds and level goes straight to the table; the others are the title screen's."""
    app = open_app(seed, language)
    if rules or rounds or level:
        app.navigation.start_match(_rules(app, rules, rounds), level or app.settings.level)
    app.run()
    return 0


def open_replay(record: Record) -> int:
    app = open_app()
    app.navigation.open_review(record)
    app.run()
    return 0


def open_lobby(address: "Address", rules: Rules | None, rounds: int | None, language: str | None) -> int:
    from ..net.address import own_addresses, shown_code
    from ..net.protocol import Terms

    app = open_app(language=language)
    try:
        rules = _rules(app, rules, rounds)
        terms = Terms(rules, app.navigation.rule_set_name(rules))
        hosting = app.navigation.people.open_lobby(address, terms).client.hosting
    except InvalidInput:
        app.close()
        raise
    assert hosting
    print(f"koikoi join {own_addresses(hosting.address)[0]} --code {shown_code(hosting.code)}", flush=True)
    app.run()
    return 0


def open_join(address: "Address | Invitation", code: str | None, language: str | None) -> int:
    """A refusal shows in the window, where the address or the code can be put right."""
    app = open_app(language=language)
    app.navigation.people.open_join(address, code)
    app.run()
    return 0


def _rules(app: App, rules: Rules | None, rounds: int | None) -> Rules:
    rules = rules or app.navigation.rule_choice.rules
    return rules.replace(rounds=rounds or rules.rounds)
