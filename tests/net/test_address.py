import pytest

from game.engine import InvalidInput
from game.net.adapters import Adapter, adapters, likeliest_first
from game.net.address import Address, new_code, own_addresses, read_address, read_code, shown_code
from game.net.server_address import Invitation, ServerAddress, is_invitation, read_invitation, read_server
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


@pytest.mark.parametrize(
    "rival",
    [
        Adapter("virbr0", ["192.168.122.7"]),
        Adapter("vEthernet (WSL)", ["192.168.80.9"]),
        Adapter("Ethernet 2", ["192.168.56.1"]),
        Adapter("Ethernet 3", ["192.168.7.7"], hardware="0a:00:27:00:00:05"),
        Adapter("tailscale0", ["100.64.0.9"]),
    ],
)
def test_the_real_adapter_comes_before_a_virtual_one(rival):
    assert likeliest_first([rival, Adapter("Wi-Fi", ["172.20.3.8"])], 4) == ["172.20.3.8", *rival.hosts]


def test_the_adapter_with_the_default_route_comes_first_and_one_that_is_down_never():
    found = [
        Adapter("lo", ["127.0.0.1"]),
        Adapter("eth0", ["192.168.1.20"], up=False),
        Adapter("eth1", ["192.168.2.20", "169.254.0.3", "fe80::1%eth1"]),
        Adapter("br0", ["10.0.0.5", "fd00::5"], default_route=True),
    ]
    assert likeliest_first(found, 4) == ["10.0.0.5", "192.168.2.20"]
    assert likeliest_first(found, 6) == ["fd00::5"]


def test_this_computers_adapters_can_be_listed():
    assert any(each.up and "127.0.0.1" in each.hosts for each in adapters())
    assert own_addresses(Address("0.0.0.0", 7))[0].port == 7


PIN = "ab" * 32


@pytest.mark.parametrize(
    ("typed", "server"),
    [
        ("Club.example", ServerAddress("club.example", 443)),
        ("https://club.example/koi/", ServerAddress("club.example", 443, path="/koi/")),
        (
            f"Listening at wss://[fd00::1]:9/#sha256={PIN.upper()}.",
            ServerAddress("fd00::1", 9, fingerprint=PIN),
        ),
        ("ｗｓ：／／１２７。０．０．１：９", ServerAddress("127.0.0.1", 9, secure=False)),
        ("localhost:9", ServerAddress("localhost", 9, secure=False)),
    ],
)
def test_a_server_and_a_link_to_it_are_read_as_pasted(typed, server):
    assert read_server(typed) == read_server(str(server)) == server
    link = Invitation(server, "0f" * 12)
    for pasted in (f"{link}", f"{link}/", f"遊ぼう「{link}」", f"Come and play: <{link}>!\nAki"):
        assert is_invitation(pasted) and read_invitation(pasted) == link
    with pytest.raises(InvalidInput, match="whole"):
        read_invitation(str(link)[:-1])


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("ws://192.168.1.20:5152", "not encrypted"),
        ("http://club.example", "not encrypted"),
        ("koikoi://club.example/#plain=1", "not encrypted"),
        ("ws://127.0.0.1.club.example", "not encrypted"),
        (f"wss://club.example/#sha256={PIN[:-1]}", "not whole"),
        ("wss://club.example/#sha256=", "not whole"),
        ("wss://me@club.example", "not a server"),
        ("wss://club.example:0", "not a server"),
        ("ftp://club.example", "not a server"),
    ],
)
def test_a_server_address_that_is_unsafe_or_cut_short_is_refused(typed, cause):
    with pytest.raises(InvalidInput, match=cause):
        read_server(typed)


def test_damaged_links():
    link = f"koikoi://club.example:9/#sha256={PIN}&table={'0f' * 12}"
    fuzz(read_invitation, lambda rng: damaged_text(link, rng), 500)
