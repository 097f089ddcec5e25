"""This computer's network adapters, and which of them a friend can most likely reach."""

import ipaddress
import re
import socket
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

_VIRTUAL_NAME = re.compile(
    r"^(docker|br-|virbr|veth|vbox|vmnet|vnic|lx[cd]br|podman|cni|bridge|u?tun|tap|wg|zt)"
    r"|virtual|vmware|hyper-v|vpn|tailscale|zerotier|wireguard|bluetooth",
    re.IGNORECASE,
)
_VIRTUAL_HARDWARE = ("0a:00:27", "00:50:56:c0")
"""The host's side of VirtualBox and of VMware, which Windows may call "Ethernet 2"."""


class Adapter(NamedTuple):
    name: str
    hosts: list[str]
    up: bool = True
    hardware: str = ""
    default_route: bool = False
    """Known only on Linux."""


def adapters() -> list[Adapter]:
    import psutil

    states, routed = psutil.net_if_stats(), _with_default_route()
    return [
        Adapter(
            name,
            [each.address for each in addresses if each.family in (socket.AF_INET, socket.AF_INET6)],
            name in states and states[name].isup,
            next(
                (
                    each.address.lower().replace("-", ":")
                    for each in addresses
                    if each.family == psutil.AF_LINK
                ),
                "",
            ),
            name in routed,
        )
        for name, addresses in psutil.net_if_addrs().items()
    ]


def _with_default_route() -> set[str]:
    with suppress(OSError):
        lines = Path("/proc/net/route").read_text(encoding="utf-8", errors="replace").splitlines()
        return {fields[0] for fields in map(str.split, lines) if fields[1:2] == fields[7:8] == ["00000000"]}
    return set()


def likeliest_first(found: list[Adapter], version: int) -> list[str]:
    ranked = []
    for adapter in found:
        virtual = bool(_VIRTUAL_NAME.search(adapter.name)) or adapter.hardware.startswith(_VIRTUAL_HARDWARE)
        for host in adapter.hosts:
            ip = ipaddress.ip_address(host)
            if adapter.up and ip.version == version and not (ip.is_loopback or ip.is_link_local):
                # A computer that is number 1 in a network has mostly made that network itself.
                ranked.append(((virtual, not adapter.default_route, host.endswith(".1")), host))
    return [host for _rank, host in sorted(ranked)]
