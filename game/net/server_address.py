"""A server's address and an invitation's link, as people paste them."""

import re
import unicodedata
from typing import NamedTuple
from urllib.parse import parse_qs, urlsplit

from ..engine.errors import Translatable, quoted
from ..locale import N_
from .address import Address, is_loopback, is_number, read_address

_IN_A_MESSAGE = re.compile(r"(?:koikoi|wss?|https?)://[\w\[\]:/.#=&%~@?-]*[\w\]/]", re.IGNORECASE | re.ASCII)
_PORTS = {True: 443, False: 80}


class ServerAddress(NamedTuple):
    """`str` gives what `read_server` reads."""

    host: str
    port: int
    secure: bool = True
    path: str = "/"
    fingerprint: str = ""
    """The SHA-256 of the server's certificate, in hex. Without one the system's trust store decides."""

    @property
    def authority(self) -> str:
        """Short enough to show."""
        whole = Address(self.host, self.port).authority
        return whole.removesuffix(f":{_PORTS[self.secure]}")

    @property
    def url(self) -> str:
        return f"{'wss' if self.secure else 'ws'}://{self.authority}{self.path}"

    def __str__(self) -> str:
        if self.fingerprint:
            return f"{self.url}#sha256={self.fingerprint}"
        return self.url.removesuffix("/") if self.path == "/" else self.url


class Invitation(NamedTuple):
    """All that a friend needs to sit down at a private table. `str` gives the link."""

    server: ServerAddress
    code: str

    def __str__(self) -> str:
        server = self.server
        trust = f"sha256={server.fingerprint}&" if server.fingerprint else "" if server.secure else "plain=1&"
        return f"koikoi://{server.authority}{server.path}#{trust}table={self.code}"


def read_server(typed: str) -> ServerAddress:
    """Also that of a link. Raises `Translatable`."""
    return _read(typed)[0]


def is_invitation(typed: str) -> bool:
    """Whether it is meant as one, whole or not."""
    return bool(re.search("koikoi:/|[#&]table=", unicodedata.normalize("NFKC", typed)))


def read_invitation(typed: str) -> Invitation:
    """The link may stand in the middle of a message. Raises `Translatable`."""
    server, code = _read(typed)
    if not re.fullmatch("[0-9a-f]{24}", code):
        raise Translatable(N_("This is not a whole invitation. Copy the link again, to its end."))
    return Invitation(server, code)


def _read(typed: str) -> tuple[ServerAddress, str]:
    text = unicodedata.normalize("NFKC", typed).replace("。", ".").strip()
    if not text:
        raise Translatable(N_("The server's address is missing."))
    found = _IN_A_MESSAGE.search(text)
    try:
        parts = urlsplit(
            found[0] if found else f"//[{text}]" if ":" in text and is_number(text) else f"//{text}"
        )
        host = read_address(parts.netloc).host
        if parts.query or not re.fullmatch(r"(/[\w.~%-]+)*/?", parts.path, re.ASCII):
            raise ValueError
    except ValueError:
        raise Translatable(
            N_("{text} is not a server's address. One looks like wss://koikoi.example.org."),
            text=quoted(typed.strip()),
        ) from None
    extras = {key: values[0].lower() for key, values in parse_qs(parts.fragment.strip("/"), True).items()}
    fingerprint = extras.get("sha256", "")
    plain = parts.scheme in ("ws", "http") or "plain" in extras
    secure = not plain if parts.scheme else bool(fingerprint) or not is_loopback(host)
    if not secure and (fingerprint or not is_loopback(host)):
        raise Translatable(N_("ws:// is not encrypted, so it only works on this computer. Use wss://."))
    if "sha256" in extras and not re.fullmatch("[0-9a-f]{64}", fingerprint):
        raise Translatable(N_("The fingerprint in this address is not whole. Copy it again, to its end."))
    server = ServerAddress(host, parts.port or _PORTS[secure], secure, parts.path or "/", fingerprint)
    return server, extras.get("table", "")
