"""Tells of a host's feat during the next deal, when the notice hides no card that matters."""

from ....engine.events import Dealt
from ....locale import _
from ....play.feats import FEATS, has_feat
from ....play.flow import Showing, State
from ....play.local_port import LocalPort
from ...core.scene import SceneStack
from ..overlay import Overlay


class FeatNotice(Overlay):
    def __init__(self, stack: SceneStack, port: LocalPort, host: str) -> None:
        self._stack, self._port, self._host = stack, port, host
        self._told = has_feat(host, port.session.match)

    def entered(self, state: State) -> None:
        match = self._port.session.match
        dealing = isinstance(state, Showing) and isinstance(state.event, Dealt)
        if dealing and not (self._told or match.finished) and has_feat(self._host, match):
            self._told = True
            task = _(FEATS[self._host].text)
            self._stack.notify(_("You did it: {task} Finish the match for the seal.", task=task))
