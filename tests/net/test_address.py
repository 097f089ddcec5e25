from types import SimpleNamespace

import pytest

from game.engine import InvalidInput
from game.net.address import Address, new_code, own_addresses, read_address, read_code, shown_code
from tests.fuzzing import damaged_text, fuzz


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" 192.168.1.20\n", Address("192.168.1.20", 5151)),
        ("１９２。１６８．１．２０：６０００", Address("192.168.1.20", 6000)),
        ("ws://Aki-PC.local:80/", Address("aki-pc.local", 80)),
        ("fd00::1", Address("fd00::1", 5151)),
        ("[fd00::1]:7", Address("fd00::1", 7)),
    ],
)
def test_an_address_is_read_as_typed_and_as_shown(typed, address):
    assert read_address(typed) == read_address(str(address)) == address


@pytest.mark.parametrize(
    "typed", ["", "192.168.1", "1.2.3.999", "a:0", "a:70000", "a b", "me@a", "a/b", "a..b"]
)
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(InvalidInput, match="address"):
        read_address(typed)


def test_damaged_addresses():
    fuzz(read_address, lambda rng: damaged_text("aki.example:5151", rng), 500)


def test_a_code_is_read_as_typed():
    assert read_code(" ｋ７ｍー4qx ") == "K7M4QX"
    assert read_code(shown_code(code := new_code())) == code
    with pytest.raises(InvalidInput):
        read_code("K7M")


def test_the_home_network_is_shown_first(monkeypatch):
    ips = ["127.0.0.1", "172.17.0.1", "169.254.0.3", ("fd00::1", 0, 0), "10.8.0.2", "192.168.1.20"]
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=ip) for ip in ips])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [adapter])
    assert list(map(str, own_addresses(Address("0.0.0.0")))) == ["192.168.1.20", "10.8.0.2", "172.17.0.1"]
