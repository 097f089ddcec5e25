"""The guest reads the terms of an invitation, and accepts or declines."""

from collections.abc import Callable

from ....engine.scoring import scorer
from ....locale import _
from ....net.client import Client, Stage
from ....play.players import Person, Remote
from ....store.settings import Settings
from ...common.backdrop import draw_backdrop
from ...common.rules_page import draw_rules
from ...core import theme
from ...core.draw.canvas import Canvas
from ...core.layout import Column
from ...core.widgets.buttons import Action, button_row
from ...core.widgets.scroll import Scroll, bar_beside
from ...core.widgets.surfaces import sheet
from ...text.player_names import PlayerNames
from ...text.rule_words import first_deal, outline
from .connection import ConnectionScene, Tables


class Offer(ConnectionScene):
    def __init__(
        self,
        nav: Tables,
        settings: Settings,
        client: Client,
        turned_away: Callable[[str], None],
        learn: Callable[[], object],
    ) -> None:
        super().__init__(nav, client)
        self._settings, self._turned_away, self._learn = settings, turned_away, learn
        self._newcomer = not settings.tutorial_offered
        self._scroll = Scroll("terms")

    def wait(self) -> None:
        # Not from under the tutorial.
        if self.client.stage is Stage.CLOSED and self.stack.top is self:
            self.stack.pop()
            self._turned_away(self.failure)

    def draw(self, canvas: Canvas) -> None:
        client, terms = self.client, self.client.terms
        assert terms
        names = PlayerNames((Remote(client.opponent.name if client.opponent else ""), Person()))
        draw_backdrop(canvas)
        room = sheet(canvas, 1220, 700, _("{name} invites you", name=names.name(0)), self.back)
        buttons, room = room.cut_bottom(theme.BODY.line + theme.L, theme.M)
        head = Column(room)
        said = f"{outline(terms.rules, terms.rule_set)} · {first_deal(terms.rules, names)}"
        colour = theme.BAD if self.failure else theme.TEXT
        head.paragraph(canvas, self.failure or said, theme.LABEL, colour, 0, "centre")
        if terms.teaching:
            about = _("Both hands lie open, and either of you may take hints and take moves back.")
            head.paragraph(canvas, f"{_('Teaching game')} · {about}", theme.BODY, theme.ACCENT, 0, "centre")
        seats = _("Under “First dealer” and “Handicap”, “you” means the host.")
        head.paragraph(canvas, seats, theme.SMALL, theme.MUTED, align="centre")
        with self._scroll.area(canvas, bar_beside(room.cut_top(head.y - room.y)[1])) as column:
            draw_rules(canvas, column, scorer(terms.rules, 1), self._settings)
        learn = Action("learn", _("New to Koi-Koi? Learn first"), None if client.ready else self._learn)
        accept = Action("accept", _("Accept and play"), None if client.ready else client.accept, True)
        button_row(
            canvas, buttons, [Action("decline", _("Decline"), self.back), *[learn] * self._newcomer, accept]
        )
