"""How a server is to run."""

from dataclasses import dataclass, field
from pathlib import Path

from ..address import Address
from .limits import Limits


@dataclass(frozen=True)
class Options:
    listening: Address
    """A number, so that nothing is looked up; port 0 takes any free one."""
    folder: Path
    limits: Limits = field(default_factory=Limits)
    certificate: tuple[Path, Path] | None = None
    """The files of a chain and its key. Without them a server makes its own, unless it is on loopback."""
    self_signed: bool = False
    """Makes its own on loopback too."""
    behind_proxy: bool = False
    """A caller on loopback is a proxy, and its X-Forwarded-For is believed."""
    host_seat: str = ""
    """In direct hosting: the one seat id that may make a table."""
    seed: int | None = None
    """For tests. Without one, shuffles come from the system's randomness."""
