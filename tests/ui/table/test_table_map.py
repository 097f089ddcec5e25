import base64
import gzip
import random
import struct
import zlib
from xml.etree.ElementTree import Element, SubElement, fromstring, parse, tostring

import pygame
import pytest
from PIL import Image

from game.engine import Rules
from game.engine.cards import Card
from game.store.files import FileError
from game.ui.assets.table_map import ROOMS, TABLES, TableMap, map_path
from tests.driver.positions import found, fullest_field
from tests.driver.tours.settings import drop
from tests.fuzzing import damaged_text, fuzz

RED, BLUE = (200, 0, 0), (0, 0, 200)


@pytest.fixture(autouse=True)
def _display(request):
    if not pygame.display.get_surface():
        request.getfixturevalue("driver")


class Map:
    """Our zones on a chequer of red and blue, to be edited."""

    def __init__(self, folder):
        self.folder = folder
        tiles = Image.new("RGB", (512, 256), RED)
        tiles.paste(BLUE, (256, 0, 512, 256))
        tiles.save(folder / "cloth.png")
        self.root = parse(map_path("cloth")).getroot()
        self.tileset, self.layer, self.zones = map(self.root.find, ("tileset", "layer", "objectgroup"))
        self.cells = [1 + (row + column) % 2 for row in range(8) for column in range(12)]
        self.data = self.layer.find("data")
        self.data.text = ",".join(map(str, self.cells))

    def zone(self, name):
        return self.zones.find(f"object[@name='{name}']")

    def save(self, text=None):
        path = self.folder / "mine.tmx"
        path.write_bytes((text or tostring(self.root, "unicode")).encode())
        return path

    def read(self):
        table = TableMap(self.save())
        return vars(table.zones), pygame.image.tobytes(table.picture((160, 90)), "RGB")


@pytest.fixture
def mine(tmp_path):
    return Map(tmp_path)


def packed(compression, compress):
    def edit(mine):
        mine.data.attrib = {"encoding": "base64"} | ({"compression": compression} if compression else {})
        mine.data.text = f"\n   {base64.b64encode(compress(struct.pack('<96L', *mine.cells))).decode()}\n"

    return edit


def external_tileset(mine):
    (mine.folder / "sets").mkdir()
    mine.tileset.find("image").set("source", "../cloth.png")
    mine.tileset.append(fromstring('<tile id="0"><objectgroup><object name="stock"/></objectgroup></tile>'))
    (mine.folder / "sets" / "mine.tsx").write_bytes(tostring(mine.tileset))
    mine.tileset.clear()
    mine.tileset.attrib = {"firstgid": "1", "source": "sets/mine.tsx"}


def margins(mine):
    sheet = Image.new("RGB", (520, 260), "white")
    sheet.paste(RED, (2, 2, 258, 258))
    sheet.paste(BLUE, (262, 2, 518, 258))
    sheet.save(mine.folder / "cloth.png")
    mine.tileset.attrib |= {"margin": "2", "spacing": "4"}


def image_collection(mine):
    mine.tileset.remove(mine.tileset.find("image"))
    for index, colour in enumerate((RED, BLUE)):
        Image.new("RGB", (256, 256), colour).save(mine.folder / f"{index}.png")
        SubElement(SubElement(mine.tileset, "tile", id=str(index)), "image", source=f"{index}.png")


def groups_and_offsets(mine):
    mine.root.remove(mine.zones)
    SubElement(SubElement(mine.root, "group", offsetx="10.5"), "group", offsety="-7").append(mine.zones)
    mine.zones.set("offsetx", "1.5")
    for zone in mine.zones:
        zone.attrib |= {"x": str(int(zone.get("x")) - 12), "y": str(int(zone.get("y")) + 7)}


def hidden_copies(mine):
    group = SubElement(mine.root, "group", visible="0")
    group.extend(fromstring(tostring(each)) for each in (mine.layer, mine.zones))
    group[0].set("offsetx", "256")
    group[1].set("offsetx", "50")


def template(mine):
    zone = mine.zone("stock")
    shape = Element("template")
    SubElement(shape, "object", {key: zone.attrib.pop(key) for key in ("name", "width", "height")})
    (mine.folder / "stock.tx").write_bytes(tostring(shape))
    zone.set("template", "stock.tx")


def odd_properties(mine):
    text = '<properties><property name="width" value="3"/><property name="a" type="class"/></properties>'
    mine.zone("lid").append(fromstring(text))
    mine.zone("field_1").set("name", "Field 01 ")


def flipped_tiles(mine):
    mine.data.text = ",".join(str(cell | 0xA0000000) for cell in mine.cells)


SPELLINGS = [
    packed("", bytes), packed("zlib", zlib.compress), packed("gzip", gzip.compress), external_tileset,
    margins, image_collection, groups_and_offsets, hidden_copies, template, odd_properties, flipped_tiles,
]  # fmt: skip


@pytest.mark.parametrize("edit", SPELLINGS)
def test_a_map_reads_the_same_however_tiled_saved_it(mine, edit):
    plain = mine.read()
    edit(mine)
    assert mine.read() == plain


def test_the_shipped_tables_read():
    assert all(len(TableMap(map_path(name)).zones.field) == 17 for name in TABLES)


@pytest.mark.parametrize(
    "layer",
    ['<imagelayer offsetx="1400" offsety="900"><image source="green.png"/></imagelayer>',
     '<imagelayer repeatx="1" repeaty="1"><image source="green.png"/></imagelayer>',
     '<objectgroup><object gid="9" x="-9e6" y="5e6" width="1e7" height="1e7"/></objectgroup>'],
)  # fmt: skip
def test_pictures_lie_over_the_tiles(mine, layer):
    Image.new("RGB", (256, 256), (0, 200, 0)).save(mine.folder / "green.png")
    mine.root.append(
        fromstring('<tileset firstgid="9"><tile id="0"><image source="green.png"/></tile></tileset>')
    )
    mine.root.append(fromstring(layer))
    red, green, blue, _alpha = TableMap(mine.save()).picture((160, 90)).get_at((80, 45))
    assert green > 180 and red == blue == 0


def bomb(mine):
    packed("zlib", lambda _cells: zlib.compress(bytes(5_000_000)))(mine)


def huge_picture(mine):
    Image.new("1", (6000, 6000)).save(mine.folder / "cloth.png")


REFUSALS = [
    (lambda mine: mine.zones.remove(mine.zone("field_17")), "no zone named field_17"),
    (lambda mine: mine.zones.append(mine.zone("lid")), "more than one zone named lid"),
    (lambda mine: (mine.folder / "cloth.png").unlink(), "cloth.png: the picture is missing"),
    (lambda mine: mine.tileset.set("source", "gone.tsx"), "gone.tsx: the file is missing"),
    (lambda mine: mine.zone("stock").set("rotation", "30"), "stock must be a rectangle"),
    (lambda mine: mine.zone("stock").set("height", "2"), "stock must be at least 60 pixels wide"),
    (lambda mine: mine.zone("stock").set("x", "90000"), "stock must lie inside"),
    (lambda mine: mine.zone("stock").set("x", "nan"), "stock: x=nan"),
    (lambda mine: mine.zone("table").set("width", "9000000"), "at most 256 tiles"),
    (lambda mine: mine.root.set("infinite", "1"), "untick Infinite"),
    (lambda mine: mine.root.set("tilewidth", "1"), "from 8 to 4096"),
    (lambda mine: mine.root.find("*/property").set("value", "2"), "another version"),
    (lambda mine: mine.layer.set("width", "100000"), "200,000 cells"),
    (lambda mine: mine.root.extend([Element("group")] * 40), "32 layers"),
    (lambda mine: mine.zones.extend([Element("object")] * 1000), "1,000 objects"),
    (lambda mine: mine.root.set("note", "x" * 2_000_000), "2,000,000 characters"),
    (packed("zstd", bytes), "CSV or zlib"),
    (bomb, "as many cells"),
    (huge_picture, "cloth.png: it is larger"),
]


@pytest.mark.parametrize(("edit", "reason"), REFUSALS)
def test_a_refusal_names_its_cause(mine, edit, reason):
    edit(mine)
    with pytest.raises(FileError, match=reason):
        mine.read()


def test_fuzz(mine):
    clean = tostring(mine.root, "unicode")

    def damage(rng):
        if rng.random() < 0.3:
            return damaged_text(clean, rng)
        root = fromstring(clean)
        node = rng.choice([node for node in list(root.iter())[:12] if node.attrib])
        key = rng.choice([*node.attrib, "offsetx", "opacity", "gid", "margin", "backgroundcolor"])
        node.set(key, rng.choice(["", "0", "-1", "0.01", "9", "4000", "1e6", "inf", "x"]))
        return tostring(root, "unicode")

    fuzz(lambda text: TableMap(mine.save(text)).picture((64, 36)), damage, 80)


def test_moving_a_zone_in_the_map_moves_it_in_the_game(driver, mine):
    driver.sit_at(found(lambda match: match.view(0).legal, Rules()))
    driver.until(lambda: driver.keys("hand:"))
    key = driver.keys("hand:")[0]
    before = driver.control(key).box
    mine.zone("near_hand").set("y", str(int(mine.zone("near_hand").get("y")) - 200))
    drop(driver, mine.save())
    driver.wait(1)
    assert driver.control(key).box.cy == pytest.approx(before.cy - 100)
    driver.click(key)
    driver.until(lambda: Card(key.removeprefix("hand:")) not in driver.table.flow.port.view.hand)


@pytest.mark.parametrize("extreme", ["smallest", "largest"])
def test_a_match_can_be_played_in_the_most_absurd_zones_allowed(quick_driver, mine, extreme):
    for zone in mine.zones[1:]:
        room = next(room for kind, room in ROOMS.items() if kind in zone.get("name"))
        w, h = (room.least_w, room.least_h) if extreme == "smallest" else (room.least_w, room.most_h)
        zone.attrib |= {"width": str(2 * w), "height": str(2 * h)}
        zone.set("x", str(min(int(zone.get("x")), 2816 - 2 * w)))
        zone.set("y", str(min(int(zone.get("y")), 1744 - 2 * h)))
    drop(quick_driver, path := mine.save())
    assert quick_driver.app.appearance.table.path == path
    session, rng = quick_driver.sit_at(fullest_field()), random.Random(1)
    while not quick_driver.keys("next"):
        quick_driver.until(quick_driver.moves)
        if (key := rng.choice(quick_driver.moves())) != "next":
            quick_driver.control(key).press()
            quick_driver.tick()
    assert session.match.view(0).phase.name not in ("PLAY", "PICK")


def test_a_table_that_has_gone_gives_way_to_ours(driver, tmp_path):
    driver.app.settings.change(table=str(tmp_path / "gone.tmx"))
    assert driver.app.appearance.load_table().path == map_path("cloth")
    assert "gone.tmx" in driver.app.notices.waiting[0]
