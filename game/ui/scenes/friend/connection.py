"""A screen that holds a connection. It stays under the table, and hangs up when it is closed."""

from ....net.link import Link
from ....store.settings import Settings
from ...common.navigator import Navigator
from ...core.scene import Scene


class ConnectionScene(Scene):
    def __init__(self, nav: Navigator, settings: Settings, link: Link) -> None:
        super().__init__(nav.stack)
        self.nav, self.settings, self.link = nav, settings, link
        self._at_table = False

    def after_poll(self) -> None:
        if self.link.matches:
            self.open_table()

    def open_table(self, resumed: bool = False) -> None:
        self._at_table = True
        self.stack.pop_to(self)
        self.nav.open_network_table(self.link, resumed)

    def poll(self) -> None:
        if not self._at_table:
            self.link.poll()
            self.after_poll()

    def close(self) -> None:
        self.link.close()
