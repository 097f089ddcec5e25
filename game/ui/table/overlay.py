"""What a kind of match can add to the table."""

import pygame

from ...play.flow import State
from ..core.draw.canvas import Canvas
from ..core.widgets.buttons import Action


class Overlay:
    """The table calls its overlays in order. A `usual` is what the table and the earlier ones chose."""

    @property
    def shows_panel(self) -> bool:
        """It draws in the side panel's zone, so the cards must keep out of it."""
        return False

    def entered(self, state: State) -> None:
        """The flow has a new state. Called once for it, and only while the table is the top scene."""

    def rewound(self) -> None:
        """The stage has jumped to another position."""

    def poll(self) -> None:
        """Every tick, even under a sheet."""

    def update(self, seconds: float) -> None:
        """Every tick, while the table is the top scene."""

    def idle(self, canvas: Canvas) -> None:
        """As `Scene.idle`."""

    def draw_panels(self, canvas: Canvas) -> None:
        """Under the cards."""

    def draw(self, canvas: Canvas) -> None:
        """Over the cards."""

    def draw_tips(self, canvas: Canvas) -> None:
        """Over what every overlay has drawn."""

    def prompt(self, usual: str) -> str:
        """What the large display says."""
        return usual

    def display_actions(self, usual: list[Action]) -> list[Action]:
        """The large display's buttons."""
        return usual

    def toolbar_actions(self) -> list[Action]:
        return []

    def summary_actions(self) -> list[Action]:
        """More buttons for a round's summary."""
        return []

    def leave_action(self, usual: Action) -> Action:
        """The menu's last button."""
        return usual

    def key(self, event: pygame.event.Event) -> None:
        """A key press that no control wanted."""

    def click(self) -> bool:
        """A click that met no control. True if this overlay took it; so too for Escape and F1 below."""
        return False

    def back(self) -> bool:
        return False

    def open_guide(self) -> bool:
        return False

    def close(self) -> None:
        """The table has left the stack."""
