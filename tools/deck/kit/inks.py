"""The deck's nine inks, and the tones that overprinting them gives."""

SUMI = "#191413"
PAPER = "#f7eed8"
VERMILION = "#df3520"
CRIMSON = "#9b1620"
GOLD = "#e9ae32"
PINE = "#2b7a4c"
INDIGO = "#22409a"
PURPLE = "#7550b4"
PINK = "#f6aeb6"

NONE = "none"


def mix(ink: str, other: str, share: float) -> str:
    """`ink` with a `share` (0 to 1) of `other` printed over it."""
    channels = zip(bytes.fromhex(ink[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()


WHITE = mix(PAPER, "#ffffff", 0.8)
DARK_PINE = mix(PINE, SUMI, 0.62)
YOUNG_GREEN = mix(PINE, GOLD, 0.38)
PALE_GOLD = mix(GOLD, PAPER, 0.5)
OCHRE = mix(GOLD, CRIMSON, 0.33)
BARK = mix(OCHRE, SUMI, 0.58)
GREY = mix(SUMI, PAPER, 0.62)
LILAC = mix(PURPLE, WHITE, 0.55)
SKY = mix(INDIGO, WHITE, 0.62)
NIGHT = mix(INDIGO, SUMI, 0.68)
