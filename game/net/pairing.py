"""
How a guest learns, from the short code alone, that a certificate is the host's: SPAKE2, with the certificate
that each side sees as the host's identity. A listener learns nothing, and a caller gets one guess a call.
"""

import hmac

from spake2 import SPAKE2_A, SPAKE2_B

from .protocol import Reason, Refused

_GUEST = b"koikoi guest"


class Pairing:
    def __init__(self, code: str, fingerprint: str, as_host: bool) -> None:
        self._as_host = as_host
        side = SPAKE2_B if as_host else SPAKE2_A
        self._exchange = side(code.encode(), idA=_GUEST, idB=fingerprint.encode())
        self.share: str = self._exchange.start().hex()
        self._key = b""

    def finish(self, other_share: str) -> str:
        """Returns this side's proof that it has the key."""
        try:
            self._key = self._exchange.finish(bytes.fromhex(other_share))
        except Exception:  # The library has no one class for a bad share.
            raise Refused(Reason.GARBAGE) from None
        return self._proof(self._as_host)

    def check(self, other_proof: str) -> None:
        expected = self._proof(not self._as_host)
        if not hmac.compare_digest(other_proof.encode(errors="replace"), expected.encode()):
            raise Refused(Reason.WRONG_CODE)

    def _proof(self, of_host: bool) -> str:
        return hmac.new(self._key, b"host" if of_host else b"guest", "sha256").hexdigest()
