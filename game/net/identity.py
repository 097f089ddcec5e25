"""Who a player is to a server: a secret for that server alone, made from one key that never leaves home."""

import hmac
import re
import secrets
from dataclasses import dataclass, field
from pathlib import Path

from ..engine.errors import Translatable
from ..locale import N_
from .private_file import read_or_create
from .server_address import ServerAddress


@dataclass(frozen=True)
class Identity:
    name: str
    key: bytes = field(default_factory=lambda: secrets.token_bytes(32), repr=False)
    """From `load_key`. Ratings and seats belong to it."""
    bot: bool = False

    def secret_for(self, server: ServerAddress, database: str) -> str:
        """It depends on what the connection has proved, so no server can learn another's."""
        proved = server.fingerprint or server.url
        return hmac.new(self.key, f"{proved} {database}".encode(errors="replace"), "sha256").hexdigest()


def load_key(file: Path) -> bytes:
    """The key in that file, which is made at the first call. Raises `OSError` or `Translatable`."""
    stored = read_or_create(file, lambda: f"koikoi-key 1 {secrets.token_hex(32)}\n".encode())
    if not (
        found := re.fullmatch(r"koikoi-key 1 ([0-9a-f]{64})", stored.decode("utf-8-sig", "replace").strip())
    ):
        raise Translatable(N_("{file} is damaged, or from a newer version of Koi-Koi."), file=file)
    return bytes.fromhex(found[1])
