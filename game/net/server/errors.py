"""The server's exceptions."""

from ...engine.errors import Translatable


class CannotServe(Translatable):
    """The port, the folder or the certificate cannot be used."""
