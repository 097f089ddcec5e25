"""The screens and tables of matches between two people."""

from typing import TYPE_CHECKING

from ...play.journal import Save
from ...play.local_port import open_port
from .tables import TableNavigation

if TYPE_CHECKING:
    from ...net.address import Address
    from ...net.host import Host
    from ...net.link import Link


class NetworkNavigation(TableNavigation):
    def open_friend_menu(self) -> None:
        from ..scenes.friend.menu import FriendMenu

        self.rule_choice.reload()
        self.stack.push(FriendMenu(self, self._settings, self.rule_choice.rules))

    def open_lobby(self, host: "Host") -> None:
        from ..scenes.friend.lobby import Lobby

        self.stack.push(Lobby(self, self._settings, host))

    def open_join(self, address: "Address", code: str | None) -> None:
        from ..scenes.friend.join import Join

        self.stack.push(join := Join(self, self._settings))
        join.fill_in(address, code)

    def open_network_table(self, link: "Link", resumed: bool = False) -> None:
        from ...net.port import RemotePort
        from ..table.overlays.network import NetworkOverlay

        table = self._table(port := RemotePort(link, resumed))
        network = NetworkOverlay(table, self, port)
        self._add_match_overlays(table, network.ask_rematch)
        table.overlays.append(network)
        self.stack.push(table)

    def take_over(self, save: Save) -> None:
        self.open_local_table(open_port(save))
