"""Addresses and join codes, as people type them."""

import ipaddress
import os
import re
import secrets
import unicodedata
from typing import NamedTuple
from urllib.parse import urlsplit

from ..engine.errors import Translatable, quoted
from ..locale import N_

DEFAULT_PORT = 5151
"""Five-one can be read ko-i."""
EVERY_INTERFACE, LOOPBACK = "0.0.0.0", "127.0.0.1"

_CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_CODE_LENGTH = 6
_HOST_NAME = re.compile(r"(?=.{1,253}$)([a-z0-9_-]{1,63}\.)*[a-z_][a-z0-9_-]{0,62}\.?")


class Address(NamedTuple):
    host: str
    port: int = DEFAULT_PORT

    @property
    def authority(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    def __str__(self) -> str:
        return self.host if self.port == DEFAULT_PORT else self.authority


def loopback_only() -> bool:
    """KOIKOI_LOOPBACK keeps the game to this computer, for tests and trials."""
    return bool(os.environ.get("KOIKOI_LOOPBACK"))


def usual_listening_address() -> Address:
    return Address(LOOPBACK, 0) if loopback_only() else Address(EVERY_INTERFACE)


def is_number(host: str) -> bool:
    """An IPv4 or IPv6 address, which needs no looking up."""
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return True


def is_loopback(host: str) -> bool:
    return host == "localhost" or (is_number(host) and ipaddress.ip_address(host).is_loopback)


def read_address(typed: str) -> Address:
    text = unicodedata.normalize("NFKC", typed).replace("。", ".").strip().lower()
    text = text.removeprefix("ws://").removeprefix("wss://").removesuffix("/")
    if not text:
        raise Translatable(N_("The host's address is missing."))
    try:
        parts = urlsplit(f"//[{text}]" if ":" in text and is_number(text) else f"//{text}")
        host, port = parts.hostname or "", DEFAULT_PORT if parts.port is None else parts.port
    except ValueError:
        host, port = "", 0
    if not port or re.search(r"[\s/?#@%]", text) or not (is_number(host) or _HOST_NAME.fullmatch(host)):
        raise Translatable(
            N_("{text} is not an address. One looks like 192.168.1.20 or 192.168.1.20:5151."),
            text=quoted(typed.strip()),
        )
    return Address(host, port)


def new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))


def shown_code(code: str) -> str:
    return f"{code[:3]}-{code[3:]}"


def read_code(typed: str) -> str:
    code = re.sub(r"[\W_ー]", "", unicodedata.normalize("NFKC", typed)).upper()
    if len(code) != _CODE_LENGTH or not code.isascii():
        raise Translatable(N_("A join code has six letters and digits, such as K7M-4QX."))
    return code


def own_addresses(listening: Address) -> list[Address]:
    """Where a friend may find this computer, the likeliest first. It asks the system, not the network."""
    bound = ipaddress.ip_address(listening.host)
    if not bound.is_unspecified:
        return [listening]
    from .adapters import adapters, likeliest_first

    hosts = likeliest_first(adapters(), bound.version)
    return [Address(host, listening.port) for host in hosts or [LOOPBACK if bound.version == 4 else "::1"]]
