"""Opens the window for the `host` and `join` commands."""

from ..engine import Rules
from ..net.address import Address, own_addresses, shown_code
from ..net.host import Host
from ..net.wire import CannotListen
from .launch import open_app
from .rule_choice import chosen_rules
from .scenes.friend.join import Join
from .scenes.friend.lobby import Lobby


def open_lobby(address: Address, rules: Rules | None, rounds: int | None, language: str | None) -> int:
    app = open_app(language=language)
    rules = rules or chosen_rules(app.settings)
    try:
        host = Host(rules.replace(rounds=rounds or rules.rounds), app.settings.name, address)
    except CannotListen:
        app.close()
        raise
    print(f"koikoi join {own_addresses(host.door.address)[0]} --code {shown_code(host.door.code)}")
    app.push(Lobby(app, host))
    app.run()
    return 0


def open_join(address: Address, code: str | None, language: str | None) -> int:
    """A refusal shows in the window, where the address or the code can be put right."""
    app = open_app(language=language)
    join = Join(app, str(address), shown_code(code) if code else "")
    app.push(join)
    if code:
        join.call()
    else:
        app.controls.focus = "code"
    app.run()
    return 0
