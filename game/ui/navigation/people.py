"""Which of the screens for playing people leads to which, and the clients that they are handed."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from typing import Protocol

from ...engine import InvalidInput, Rules
from ...engine.errors import Translatable
from ...locale import _
from ...net.address import LOOPBACK, Address, usual_listening_address
from ...net.client import Client, Stage
from ...net.identity import Identity, load_key
from ...net.port import RemotePort
from ...net.protocol import Terms
from ...net.server.errors import CannotServe
from ...net.server_address import Invitation, ServerAddress, read_server
from ...net.ticket import Ticket
from ...play.journal import Cause, Ending, Save
from ...play.local_port import LocalPort, open_port
from ...play.players import Cpu
from ...play.session import taken_over
from ...play.setup import MatchSetup, Mode
from ...store.match_store import MatchStore
from ...store.rule_choice import RuleChoice
from ...store.settings import Settings
from ..assets.audio import Audio
from ..common.navigator import Navigator
from ..core.dialogs.question import Question
from ..core.scene import Scene
from ..core.widgets.buttons import Action, Press
from ..scenes.friend.join import Join
from ..scenes.friend.lobby import Lobby
from ..scenes.friend.menu import FriendMenu
from ..scenes.friend.offer import Offer
from ..scenes.friend.queue import Queue
from ..scenes.friend.rejoin import Rejoin
from ..scenes.friend.server_choice import ServerChoice
from ..scenes.friend.table_setup import TableSetup
from ..scenes.title.rule_rows import draw_rule_rows
from ..text import connection_words, words


class _Navigation(Navigator, Protocol):
    rule_choice: RuleChoice

    def open_local_table(self, port: LocalPort) -> None: ...

    def with_claimed(self, match_id: str, then: Callable[[Save], object]) -> None: ...

    def open_remote_table(
        self, port: RemotePort, take_over: Callable[[], object], new_game: Press
    ) -> None: ...

    def play_while_waiting(self, rules: Rules, waiting: Scene) -> None: ...


class PeopleScreens:
    def __init__(self, nav: _Navigation, settings: Settings, matches: MatchStore, audio: Audio) -> None:
        self.stack = nav.stack
        self._nav, self._settings, self._matches, self._audio = nav, settings, matches, audio
        self._hosting_folder = matches.folder / "hosting"

    @cached_property
    def _key(self) -> bytes:
        """Made only when somebody is first called."""
        file = self._matches.folder / "player.key"
        try:
            return load_key(file)
        except (OSError, InvalidInput) as error:
            said = _(
                "{file} cannot be used ({reason}). Until you quit, servers take you for a new player.",
                file=file,
                reason=getattr(error, "strerror", None) or error,
            )
            self.stack.notify(said)
            return Identity("").key

    def identity(self) -> Identity:
        return Identity(self._settings.name, self._key)

    def open_menu(self) -> None:
        self._nav.rule_choice.reload()
        opens: dict[str, Callable[[], object]] = {
            "find": partial(self._with_server, self.open_queue),
            "invite": partial(
                self._with_server, lambda at: self._set_up("invite", partial(self._invite, at))
            ),
            "join": self.open_join,
            "host": partial(self._set_up, "host", partial(self._host, usual_listening_address())),
            "pair": partial(self._set_up, "pair", self._nav.start),
            "server": lambda: self.stack.push(ServerChoice(self.stack, self._settings, None)),
        }
        self.stack.push(FriendMenu(self.stack, self._settings, opens))

    def _with_server(self, then: Callable[[ServerAddress], object]) -> None:
        try:
            server = read_server(self._settings.server)
        except Translatable:
            self.stack.push(ServerChoice(self.stack, self._settings, partial(self._with_server, then)))
        else:
            then(server)

    def _set_up(self, way: str, start: Callable[[MatchSetup], object]) -> None:
        nav = self._nav
        self.stack.push(TableSetup(nav, self._settings, nav.rule_choice, draw_rule_rows, way, start))

    # Meeting.

    def open_queue(self, server: ServerAddress) -> Queue:
        me = self.identity()
        queue = Queue(self, self._settings, Client.standings(me, server), partial(Client.queue, me, server))
        self.stack.push(queue)
        return queue

    def _find_another(self, server: ServerAddress, rules: Rules) -> None:
        self.stack.pop_to()
        queue = self.open_queue(server)
        queue.preset = rules.nearest_preset
        queue.search()

    def _invite(self, server: ServerAddress, setup: MatchSetup) -> None:
        terms = _terms(setup)
        self._wait_for_friend(Client.invite(self.identity(), server, terms), terms)

    def _wait_for_friend(self, client: Client, terms: Terms) -> Lobby:
        self.stack.push(lobby := Lobby(self, self._settings, self._matches, client, terms))
        return lobby

    def open_lobby(self, address: Address, terms: Terms) -> Lobby:
        """Raises `CannotServe`."""
        from ...net.hosting import delete_leftovers

        tickets = (each.save.ticket or {} for each in self._matches.unfinished())
        delete_leftovers(self._hosting_folder, [ticket.get("seat_id") for ticket in tickets])
        client = Client.host(self.identity(), address, terms, self._hosting_folder, self._nav.next_seed())
        return self._wait_for_friend(client, terms)

    def _host(self, address: Address, setup: MatchSetup) -> None:
        try:
            self.open_lobby(address, _terms(setup))
        except CannotServe as error:
            elsewhere = partial(self._host, address._replace(port=0), setup)
            self._cannot_host(error, elsewhere)

    def _cannot_host(self, error: CannotServe, elsewhere: Press, *others: Action) -> None:
        answers = [
            Action("cancel", _("Cancel"), None),
            *others,
            Action("other", _("Use another port"), elsewhere, True),
        ]
        self.stack.push(Question(self.stack, _("The game cannot be hosted"), words.refusal(error), answers))

    def open_join(self, address: Address | Invitation | None = None, code: str | None = None) -> None:
        def turned_away(problem: str) -> None:
            join.problem = problem

        def answered(client: Client) -> None:
            if client.stage is Stage.WAITING and client.terms:  # The link is the player's own.
                self._wait_for_friend(client, client.terms)
                return
            learn = partial(self._nav.open_tutorial, lambda: self.stack.pop_to(offer))
            offer: Offer = Offer(self, self._settings, client, turned_away, learn)
            self.stack.push(offer)

        self.stack.push(join := Join(self.stack, self._settings, self.identity, answered))
        if address:
            join.fill_in(address, code)

    # What the screens that hold a connection lead to.

    def open_network_table(self, client: Client) -> None:
        assert client.match
        earlier, ticket = self._matches.claim(client.match.id), client.ticket
        port = RemotePort(client, earlier.aids_used if earlier else frozenset())
        another = partial(self._find_another, ticket.server, port.setup.rules) if ticket.public else None
        self._nav.open_remote_table(port, lambda: self._finish_against_cpu(port.hand_over()), another)
        if not earlier or earlier.setup.mode is Mode.INVITATION:
            self.call_player()
            if ticket.public and client.opponent:
                self.stack.notify(
                    _("Your opponent is {player}.", player=connection_words.introduction(client.opponent))
                )

    def play_while_waiting(self, rules: Rules) -> None:
        self._nav.play_while_waiting(rules, self.stack.top)

    def call_player(self) -> None:
        self._audio.play("call")

    def _finish_against_cpu(self, save: Save) -> None:
        port = open_port(taken_over(save, Cpu(self._settings.level)))
        self._nav.open_local_table(port)

    # Saved matches.

    def _resume(self, ticket: Ticket) -> Client:
        return Client.resume(self.identity(), ticket, self._hosting_folder)

    def rejoin(self, save: Save, any_port: bool = False) -> None:
        """`save` has been claimed."""
        release = partial(self._matches.release, save.id)
        end = partial(self._offer_to_end, save.id, _("Nobody can come back to it afterwards."))
        try:
            ticket = Ticket.from_json(save.ticket)
            client = self._resume(ticket.moved_to(Address(ticket.server.host, 0)) if any_port else ticket)
        except CannotServe as error:
            release()
            again = partial(self._claimed, save.id, partial(self.rejoin, any_port=True))
            self._cannot_host(error, again, Action("end", _("End the match"), end))
        except InvalidInput:
            release()
            if save.setup.mode is Mode.INVITATION:
                self.stack.notify(_("The way back to this table is lost."))
            else:
                self._offer_to_end(save.id, _("The way back to this table is lost."))
        else:
            if save.setup.mode is Mode.INVITATION:
                self._wait_for_friend(client, _terms(save.setup))
            else:
                self.stack.push(Rejoin(self, client, save, self._resume, end, release))

    def _claimed(self, match_id: str, then: Callable[[Save], object]) -> None:
        self.stack.pop_to()
        self._nav.with_claimed(match_id, then)

    def _offer_to_end(self, match_id: str, why: str) -> None:
        def end(save: Save) -> None:
            self.give_up_seat(save)
            self._matches.write(replace(save, early_ending=Ending(Cause.DISCONNECTED), time=int(time.time())))
            self.stack.top.enter()

        def take_over(save: Save) -> None:
            self.give_up_seat(save)
            self._finish_against_cpu(save)

        answers = [
            Action("keep", _("Keep it"), None, True),
            Action("end_match", _("End the match"), partial(self._claimed, match_id, end)),
            Action("take_over", _("Play the CPU"), partial(self._claimed, match_id, take_over)),
        ]
        said = why + "\n" + _("The CPU can finish it, from the start of this round.")
        self.stack.push(Question(self.stack, _("End this match?"), said, answers))

    def give_up_seat(self, save: Save) -> None:
        """Tells the server, if it can be reached, so that the other player does not wait in vain."""
        with suppress(InvalidInput):
            ticket = Ticket.from_json(save.ticket)
            try:
                self._resume(ticket).leave()
            except CannotServe:  # Its port is taken. The table still has to be closed, and its files to go.
                self._resume(ticket.moved_to(Address(LOOPBACK, 0))).leave()


def _terms(setup: MatchSetup) -> Terms:
    return Terms(setup.rules, setup.rule_set, setup.aids.open_hands)
