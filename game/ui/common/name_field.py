"""The field in which the player types their name."""

from ...play.names import LONGEST_NAME
from ...store.settings import Settings
from ..core.widgets.text_field import TextField


def name_field(settings: Settings) -> TextField:
    return TextField("name", settings.name, LONGEST_NAME, lambda name: settings.change(name=name.strip()))
