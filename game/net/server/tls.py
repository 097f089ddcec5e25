"""TLS over bytes in memory. asyncio's own keeps 256 KB a connection, and hides a caller until it is up."""

import ssl
from contextlib import suppress


class Tls:
    def __init__(self, context: ssl.SSLContext) -> None:
        self._incoming, self._outgoing = ssl.MemoryBIO(), ssl.MemoryBIO()
        self._session = context.wrap_bio(self._incoming, self._outgoing, server_side=True)

    def decrypt(self, data: bytes) -> bytes:
        """It also drives the handshake, so call `encrypt` after it. Raises `SSLError`."""
        self._incoming.write(data)
        plain = b""
        with suppress(ssl.SSLWantReadError):
            while piece := self._session.read(16 * 1024):
                plain += piece
        return plain

    def encrypt(self, plain: bytes, last: bool = False) -> bytes:
        """All that is due to be sent."""
        with suppress(ssl.SSLError):  # The other side has closed.
            if plain:
                self._session.write(plain)
            if last:
                self._session.unwrap()
        return self._outgoing.read()
