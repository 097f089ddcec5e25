"""The drawing kit.

A card is 330 × 540 with y downwards; the border hides the outer 9, and shapes may run off the edge.
Every function returns `Art`, a piece of SVG. Curves pass through their points, and `!` marks a corner:

    leaf = shape("0,0! -14,-30 0,-70! 14,-30", PINE) + stroke("0,0 1,-30 0,-62", 2)
    twig = "40,540 90,400 200,300"
    spray = layers(
        stroke(twig, (8, 5, 1)),
        (place(leaf, spot.x, spot.y, spot.turn + 40) for spot in along(twig, 6)),
    )

Draw a motif upright from the origin and `place` it; turns are in degrees, clockwise.

The ground tells a card's type: chaff has bare paper, a ribbon has `gold_leaf`, an animal has a wash of
gold, and a bright is coloured all over. The game prints the month over the top right corner.
"""

from .brush import box, disc, feather, hatch, limb, outline, plumage, shape, stroke, strokes
from .curves import Point, Route, Spot, along, bow, curve, polar, route, run, spread
from .furniture import HEIGHT, WIDTH, card, cloud, gold_leaf, ground, mist, ribbon
from .inks import (
    BARK,
    CRIMSON,
    DARK_PINE,
    GOLD,
    GREY,
    INDIGO,
    LILAC,
    NIGHT,
    NONE,
    OCHRE,
    PALE_GOLD,
    PAPER,
    PINE,
    PINK,
    PURPLE,
    SKY,
    SUMI,
    VERMILION,
    WHITE,
    YOUNG_GREEN,
    mix,
)
from .lettering import character
from .svg import Art, clip, document, fade, halo, layers, mirrored, motif, place, ring, swung

__all__ = [
    "BARK",
    "CRIMSON",
    "DARK_PINE",
    "GOLD",
    "GREY",
    "HEIGHT",
    "INDIGO",
    "LILAC",
    "NIGHT",
    "NONE",
    "OCHRE",
    "PALE_GOLD",
    "PAPER",
    "PINE",
    "PINK",
    "PURPLE",
    "SKY",
    "SUMI",
    "VERMILION",
    "WHITE",
    "WIDTH",
    "YOUNG_GREEN",
    "Art",
    "Point",
    "Route",
    "Spot",
    "along",
    "bow",
    "box",
    "card",
    "character",
    "clip",
    "cloud",
    "curve",
    "disc",
    "document",
    "fade",
    "feather",
    "gold_leaf",
    "ground",
    "halo",
    "hatch",
    "layers",
    "limb",
    "mirrored",
    "mist",
    "mix",
    "motif",
    "outline",
    "place",
    "plumage",
    "polar",
    "ribbon",
    "ring",
    "route",
    "run",
    "shape",
    "spread",
    "stroke",
    "strokes",
    "swung",
]
