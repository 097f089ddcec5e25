"""A clump of each month's plant, about 330 wide, to stand on the scroll's foot or hang from its head.

The origin is the middle of that edge. They are drawn at the scale of the cards.
"""

from collections.abc import Callable
from functools import partial

from ..kit import GOLD, PAPER, PINE, PINK, PURPLE, WHITE, Art, halo, layers, mix, place
from ..months import m01_pine as pine
from ..months import m02_plum as plum
from ..months import m03_cherry as cherry
from ..months import m04_wisteria as wisteria
from ..months import m05_iris as iris
from ..months import m06_peony as peony
from ..months import m07_clover as clover
from ..months import m08_grass as grass
from ..months import m09_chrysanthemum as chrysanthemum
from ..months import m10_maple as maple
from ..months import m11_willow as willow
from ..months import m12_paulownia as paulownia
from ..months.bough import bough
from .sprite import Sprite, Sprites

_SCALE = 0.64


def _pine() -> Art:
    return layers(
        pine.pine("110,40 116,-140 104,-300", 1.05),
        pine.pine("-30,40 -36,-170 -24,-370", 1.15),
        pine.pine("-160,40 -160,-70 -150,-190", 0.95),
        pine.pine("200,60 204,-20 198,-110", 0.85),
        pine.pine("30,70 34,0 40,-90", 0.9),
    )


def _plum() -> Art:
    wood = layers(
        plum.shoot("40,-200 66,-320 56,-440", 13, 5),
        plum.shoot("-100,-230 -126,-320 -116,-410", 11, 4),
        plum.shoot("170,-150 214,-250 206,-360", 11, 4),
        bough("120,50 60,-70! 84,-150! -10,-220! -100,-224! -170,-290! -250,-280", 64, 6),
        bough("76,-130 160,-140! 200,-190! 262,-180", 26, 5),
        bough("64,-64 -40,-90! -90,-60! -210,-110", 26, 5),
    )
    blooms = (
        *((-180, -290, 0.95), (-60, -256, 0.9), (-112, -206, 1.25), (84, -330, 0.95), (50, -240, 0.9)),
        *((4, -190, 1.3), (220, -210, 1), (212, -290, 0.8), (150, -160, 1.25), (-170, -104, 1)),
        *((-30, -70, 0.9), (-96, -76, 1.2)),
    )
    return halo(wood, 1.6) + plum.blossoms(*blooms)


def _cherry() -> Art:
    wood = bough("200,-40 130,70! 30,90! -60,170! -190,150", 54, 8) + bough("136,70 170,190! 120,280", 24, 6)
    clouds = ((170, 40, 7), (-10, 20, 7), (-190, 110, 5), (-50, 170, 5), (160, 220, 5))
    return halo(wood, 1.6) + layers(cherry.cluster(x, y, count, 1.15, 1.05) for x, y, count in clouds)


def _wisteria() -> Art:
    chains = ((-200, 270, 1), (200, 300, 1), (-100, 400, 1.2), (104, 370, 1.15), (0, 450, 1.3))
    return layers(
        (wisteria.chain(f"{x},20 {x + 8},{end / 2} {x - 8},{end}", girth) for x, end, girth in chains),
        (
            wisteria.frond(f"{x},-14 {x + way * 80},20 {x + way * 126},80")
            for x in (-120, 0, 120)
            for way in (-1, 1)
        ),
    )


def _iris() -> Art:
    back = "-150,20 -180,-130 -230,-260|-60,20 -70,-200 -100,-380|40,20 60,-200 100,-390|"
    back += "150,20 190,-140 236,-250"
    middle = (
        "-110,20 -116,-150 -140,-330|-10,20 -4,-160 -30,-290|100,20 126,-150 176,-320|70,20 66,-120 50,-240"
    )
    front = "-180,20 -200,-50 -246,-110|-70,20 -56,-70 -30,-150|20,20 10,-60 -14,-130|170,20 190,-50 230,-110"
    return layers(
        halo(iris.leaves(back) + iris.leaves(middle), 1.5),
        iris.stalk("0,20 8,-170 4,-330", iris.flower(), 1.15),
        iris.stalk("-120,20 -126,-100 -140,-200", iris.flower(PURPLE), 0.95),
        iris.stalk("120,20 126,-80 136,-180", iris.flower(), 0.95),
        iris.leaves(front),
    )


def _peony() -> Art:
    return layers(
        peony.stem("-90,0 -130,-180 -140,-290"),
        peony.foliage(-134, -220, (-60, 50), 0, 0.8),
        place(peony.bud(), -140, -290, -6),
        peony.stem("40,20 80,-120 80,-240"),
        peony.foliage(80, -250, (-100, -40, 30, 100, 150), 66),
        peony.flower(80, -250, 12, 0.95),
        peony.foliage(140, -10, (-30, 30, 80), 10),
        peony.foliage(-70, -80, (-110, -60, 0, 60, 110), 72),
        peony.flower(-70, -80, -8, 1.1),
    )


def _clover() -> Art:
    return clover.thicket(
        "20,30 10,-200 -40,-430|50,30 90,-220 170,-370|-10,30 -80,-210 -200,-330|80,30 160,-130 250,-210|"
        "-40,30 -130,-100 -250,-160|30,40 40,-80 80,-200",
        1.12,
    )


def _grass() -> Art:
    stalks = ((-150, 190, WHITE), (-60, 290, GOLD), (40, 220, WHITE), (130, 310, GOLD), (210, 170, GOLD))
    plumes = [
        grass.stalk(f"{x},10 {x - 2},{-h / 2} {x - 18},{-h}", fill, 1.15, True) for x, h, fill in stalks
    ]
    tussocks = [place(grass.tussock(grass.SILVER), x, 16, flip=True) for x in range(-130, 260, 74)]
    return halo(layers(plumes, tussocks), 1.5)


def _chrysanthemum() -> Art:
    yellow, red = chrysanthemum.bloom(chrysanthemum.YELLOW), chrysanthemum.bloom(chrysanthemum.RED)
    return layers(
        chrysanthemum.stem("-130,30 -140,-110 -156,-230", 5),
        chrysanthemum.stem("140,30 156,-130 164,-270", 6, side=-1),
        chrysanthemum.stem("0,30 6,-160 -6,-340", 8, 1),
        chrysanthemum.head(red, -156, -230, 0.95, -14),
        chrysanthemum.head(chrysanthemum.half_bloom(chrysanthemum.RED), 164, -270, 1, 10),
        chrysanthemum.head(yellow, -6, -340, 1.2, -6),
        chrysanthemum.head(yellow, 76, -130, 1, 14),
    )


def _maple() -> Art:
    wood = maple.branch("220,-40 130,70 0,130 -190,170", 40, "130,70 150,180 120,290|0,130 -30,200 -50,260")
    leaves = (
        "-190,180 -50,270 120,300 -100,130 40,170 180,200 -10,60 100,90 200,70 -110,30 -200,80 "
        "-130,236 60,0 150,-6"
    )
    return halo(wood, 1.6) + maple.foliage(leaves, 0, 1.15)


def _willow() -> Art:
    withies = ((-190, 260), (200, 300), (-60, 330), (130, 400), (-130, 390), (10, 220), (70, 310))
    return willow.fronds(*(f"{x * 0.6},-30 {x * 0.92},{end * 0.35} {x - 10},{end}" for x, end in withies))


def _paulownia() -> Art:
    return layers(
        paulownia.spike("-50,-130 -120,-200 -140,-310", 3, 1.05),
        paulownia.spike("50,-130 120,-200 140,-310", 3, 1.05),
        paulownia.spike("0,-130 0,-270 0,-410", 5, 1.15),
        paulownia.three_leaves(0, -140, 1.2),
    )


def _clump(draw: Callable[[], Art]) -> Sprite:
    top = 0 if draw in (_cherry, _wisteria, _maple, _willow) else -340
    # A gold line round leaves so fine would turn them brown.
    margin = {_willow: mix(PINE, WHITE, 0.6), _paulownia: PAPER, _clover: PINK}.get(draw, GOLD)
    return Sprite([place(draw(), scale=_SCALE)], (-240, top, 480, 340), margin=margin)


_PLANTS = (
    _pine, _plum, _cherry, _wisteria, _iris, _peony,
    _clover, _grass, _chrysanthemum, _maple, _willow, _paulownia,
)  # fmt: skip
SPRITES: Sprites = {f"plant-{month}": partial(_clump, draw) for month, draw in enumerate(_PLANTS, 1)}
