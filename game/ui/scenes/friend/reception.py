"""A screen that holds a connection. It stays under the table, and hangs up when it is closed."""

from ....net.link import Link
from ...app import App
from ...scene import Scene
from .remote_table import RemoteTable


class Reception(Scene):
    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app)
        self.link = link
        self.table: RemoteTable | None = None
        self._shown: object = None

    def news(self) -> object:
        """All that the screen shows of the connection; it is drawn again when this changes."""
        return self.link.status, self.link.players

    def act_on_news(self) -> None:
        if self.link.matches:
            self.open_table()

    def open_table(self, resumed: bool = False) -> None:
        self.app.unwind(self)
        self.table = RemoteTable(self.app, self.link, self.open_table, resumed)
        self.app.push(self.table)

    def tend(self) -> None:
        if not self.table:
            self.link.poll(True)
            if (news := self.news()) != self._shown:
                self._shown = news
                self.app.refresh()
            self.act_on_news()

    def close(self) -> None:
        self.link.close()
