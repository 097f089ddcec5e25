"""The table when the other player is at another computer."""

from collections.abc import Callable
from dataclasses import replace

from ....engine import Match, Phase
from ....locale import _
from ....net.link import Link, Status
from ....net.messages import HOST
from ....play.seats import PERSON
from ....play.session import Sitting
from ... import theme
from ...app import App
from ...draw.canvas import Canvas
from ...geometry import Box
from ...matches import take_over
from ...reviews import open_review
from ...widgets.buttons import Action
from ...widgets.surfaces import panel
from ..question import Question
from ..table import Table
from . import reasons


class RemoteTable(Table):
    """For one match. The scene beneath owns the connection, and `renew` opens the table for the next."""

    wakeful = True

    def __init__(self, app: App, link: Link, renew: Callable[[], object], resumed: bool = False) -> None:
        self.link = link
        self._renew = renew
        self._number = link.matches
        self._status, self._challenged, self._notice = link.status, False, ""
        self._filed = self._offered_cpu = False
        super().__init__(app, link, self._ask_rematch, resumed, hints=False, review=self._review)

    def _review(self) -> None:
        open_review(self.app, self.link.whole_match().record, self.link.kinds, self.link.seat)

    @property
    def _friend(self) -> str:
        return self.stage.company.name(1 - self.link.seat)

    @property
    def _alone(self) -> bool:
        """With a match still to finish."""
        return self.link.status is not Status.CONNECTED and not self.link.finished

    def tend(self) -> None:
        link = self.link
        if link.matches == self._number:
            super().tend()
        if link.matches != self._number:
            self._renew()
            return
        if link.finished:
            self._file()
        self._pass_on_news()

    def _pass_on_news(self) -> None:
        link, app = self.link, self.app
        if link.status is not self._status:
            if link.status is Status.CONNECTED:
                app.notify(_("The connection is back."))
            elif app.scene is not self or link.finished:
                app.notify(reasons.of_match(link.reason, self._friend))
            self._status = link.status
            app.refresh()
        if link.finished and link.friend_ready and not self._challenged:
            self._challenged = True
            app.notify(_("{name} would like a rematch.", name=self._friend))
        if (notice := self._connection_notice()) != self._notice:
            self._notice = notice
            app.redraw()

    def _connection_notice(self) -> str:
        link = self.link
        if link.status is Status.CONNECTED:
            return ""
        cause = reasons.of_match(link.reason, self._friend)
        if link.status is Status.ENDED:
            return cause
        return cause + "\n" + _("The table waits for another {seconds} s.", seconds=link.seconds_left)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        over = self.link.status is Status.ENDED and self._alone
        if over and not self._offered_cpu and self.stage.caught_up and self.app.scene is self:
            self._offer_cpu()

    def _offer_cpu(self) -> None:
        self._offered_cpu = True
        if self.link.seat == HOST:
            terms = _("The CPU can finish the match. It takes over the very same hand.")
        else:
            terms = _(
                "The CPU can finish the match. This computer never held the hidden cards, so the other hand "
                "and the stock are dealt afresh from the cards that you have not seen."
            )
        if self.link.view and self.link.view.phase is Phase.DEAL:
            terms = _("The CPU can finish the match, from the next round on.")
        if self.link.status is Status.ENDED:
            other = Action("title", _("Title screen"), self.leave)
        else:
            other = Action("wait", _("Keep waiting"), self._keep_waiting)
        finish = Action("take_over", _("Play the CPU"), self._finish_against_cpu, primary=True)
        cause = reasons.of_match(self.link.reason, self._friend)
        self.app.push(
            Question(self.app, _("Finish against the CPU?"), f"{cause}\n\n{terms}", [other, finish])
        )

    def _keep_waiting(self) -> None:
        self._offered_cpu = False

    def _finish_against_cpu(self) -> None:
        link, level = self.link, self.app.settings.level
        if link.finished:
            return
        self._filed = True
        kinds = (PERSON, level) if link.seat == HOST else (level, PERSON)
        take_over(self.app, link.whole_match(), kinds, deal=link.ready)

    def _ask_rematch(self) -> None:
        self.app.unwind(self)
        if self.link.status is Status.ENDED:
            self.app.notify(reasons.of_match(self.link.reason, self._friend))
        else:
            self.link.next_round()

    def _ask_to_leave(self) -> None:
        if self.link.finished or self.link.status is Status.ENDED:
            self.leave()
            return
        answers = [Action("stay", _("Stay"), None, True), Action("really_leave", _("Leave game"), self.leave)]
        warning = _("{name} is told, and can finish the match against the CPU.", name=self._friend)
        self.app.push(Question(self.app, _("Leave the game?"), warning, answers))

    def prompt(self) -> str:
        if self._alone:
            return ""
        return _("Waiting for {name}…", name=self._friend) if self.link.ready else super().prompt()

    def display_actions(self) -> list[Action]:
        link, actions = self.link, [Action("leave_game", _("Leave game"), self._ask_to_leave)]
        if self._alone:
            actions.append(Action("cpu", _("Play the CPU"), self._offer_cpu, link.status is Status.ENDED))
        elif self.stage.board.result:
            review, rematch = super().display_actions()
            if link.ready:
                rematch = Action("offered", _("Rematch offered"), None)
            actions.append(review if link.status is Status.ENDED else rematch)
        return actions

    def menu_actions(self) -> list[Action]:
        kept = [action for action in super().menu_actions() if action.key != "leave"]
        return [*kept, Action("leave", _("Leave game"), self._ask_to_leave)]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._notice:
            hand = self.stage.zones.hands[1]
            width = min(hand.w, 520)
            height = canvas.paragraph_height(self._notice, width - 2 * theme.M)
            box = Box.around(hand.centre, width, height + 2 * theme.M)
            panel(canvas, box, theme.BAD)
            canvas.paragraph(self._notice, box.inset(theme.M), align="centre")

    def _file(self) -> None:
        """Only the finished rounds: they are all that both players know."""
        if not self._filed:
            self._filed, match = True, self.link.whole_match()
            if played := len(match.result.rounds):
                record = replace(match.record, rounds=match.record.rounds[:played])
                self.app.keeper.file(Match.from_record(record), Sitting(self.link.kinds))

    def close(self) -> None:
        self._file()
        self.coach.close()
