"""Paint the table grounds into art/tables/: `python -m tools.grounds`.

Every ingredient is periodic over the image, so the grounds tile without a seam.
"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

Field = NDArray[np.float64]
Colour = tuple[int, int, int]

SIZE = 1024
TABLES = Path(__file__).resolve().parent.parent / "art" / "tables"
Y, X = np.mgrid[:SIZE, :SIZE] + 0.5


def noise(rng: np.random.Generator, width: float, height: float, rows: int = SIZE) -> Field:
    """Periodic noise of unit variance, with blobs of about the given size in pixels."""
    blur = np.hypot(np.fft.fftfreq(rows)[:, None] * height, np.fft.rfftfreq(SIZE) * width)
    field = np.fft.irfft2(np.fft.rfft2(rng.normal(size=(rows, SIZE))) * np.exp(-((np.pi * blur) ** 2)))
    return np.asarray((field - field.mean()) / field.std())


def blend(start: Colour | Field, end: Colour, amount: Field) -> Field:
    share = np.clip(amount, 0, 1)[..., None]
    return np.asarray(np.asarray(start) * (1 - share) + np.asarray(end) * share)


def tatami(rng: np.random.Generator) -> Field:
    """Rushes lie side by side and dive under a hidden warp, which raises them in soft ribs."""
    rushes, ribs = 170, 16
    along = (X + 0.9 * noise(rng, 90, 2.5)) * ribs / SIZE
    rib = np.floor(along).astype(int) % ribs
    # Neighbouring ribs show alternate rushes, half a step apart.
    across = (Y + 0.5 * noise(rng, 60, 20)) * rushes / SIZE + rib % 2 / 2
    rush = np.floor(across).astype(int) % rushes
    column = X.astype(int)

    arch = np.sin(np.pi * (along % 1)) ** 0.4
    roundness = np.sin(np.pi * (across % 1)) ** 0.7
    stitch = rng.normal(size=(rushes, ribs))[rush, rib]
    ripeness = 0.5 + 0.13 * noise(rng, 170, 0.1, rushes)[rush, column] + 0.05 * stitch
    light = (0.62 + 0.38 * arch) * (0.62 + 0.38 * roundness)
    light *= 1 + 0.05 * np.cos(np.pi * (along % 1)) * arch + 0.06 * np.cos(np.pi * (across % 1))
    light *= 1 + 0.02 * stitch + 0.025 * noise(rng, 200, 0.1, rushes)[rush, column]
    light *= 1 + 0.025 * noise(rng, 12, 0.6)
    return np.asarray(blend((84, 90, 54), (118, 101, 60), ripeness) * light[..., None])


def wave_crests(radius: int) -> Field:
    """The seigaiha pattern of overlapping fans: 1 on its lines, 0 between them."""
    step = radius / 2
    distance = np.zeros_like(X)
    for nearer in range(3):
        row = np.floor(Y / step) + nearer
        sideways = (X + row % 2 * radius) % (2 * radius) - radius
        reach = np.hypot(sideways, Y - row * step)
        distance = np.where(reach < radius, reach, distance)
    rings = np.cos(2 * np.pi * 5 * (distance + 4) / radius)
    return np.asarray(np.clip(rings * 1.6 - 0.2, 0, 1))


def cloth(rng: np.random.Generator) -> Field:
    """Indigo plain weave of uneven thread, with a wave pattern dyed tone on tone."""
    threads = 256
    weft = (Y + 0.45 * noise(rng, 30, 9)) * threads / SIZE
    warp = (X + 0.45 * noise(rng, 9, 30)) * threads / SIZE
    row, column = np.floor(weft).astype(int) % threads, np.floor(warp).astype(int) % threads
    weft_on_top = (row + column) % 2 == 0

    weft_slub = noise(rng, 34, 0.1, threads)[row, X.astype(int)]
    warp_slub = noise(rng, 50, 0.1, threads)[column, Y.astype(int)]
    slub = np.where(weft_on_top, weft_slub, 0.7 * warp_slub)
    roundness = np.sin(np.pi * (np.where(weft_on_top, weft, warp) % 1))
    undyed = 0.2 + 0.04 * slub + 0.05 * np.maximum(slub - 1.6, 0) + 0.008 * noise(rng, 50, 50)
    undyed += 0.1 * wave_crests(128) * (1 + 0.25 * noise(rng, 3, 3))
    light = 0.76 + 0.24 * roundness + 0.03 * noise(rng, 0.8, 0.8)
    return np.asarray(blend((17, 32, 60), (72, 108, 152), undyed) * light[..., None])


def plain_weave(rng: np.random.Generator) -> Field:
    """The light on uneven silk, about 1, for the hosts' tables."""
    slub = 0.03 * noise(rng, 30, 1.1) + 0.022 * noise(rng, 1.1, 40)
    return np.asarray(1 + slub + 0.008 * noise(rng, 60, 60))


def gold_dust(rng: np.random.Generator) -> Field:
    """How much gold covers each pixel: fine powder in drifts, and a few cut flakes."""
    zoom = 3
    drifts = noise(rng, 130, 48)
    sheet = Image.new("L", (SIZE * zoom, SIZE * zoom))
    draw = ImageDraw.Draw(sheet)
    for count, radius, brightness in ((42000, 0.75, 120), (3000, 1.3, 175), (170, 3.0, 185)):
        for x, y in rng.uniform(0, SIZE, (count, 2)):
            if rng.random() > 0.035 + 0.3 * max(drifts[int(y), int(x)], 0) ** 1.5:
                continue
            angles = rng.uniform(0, np.pi) + np.arange(4) * np.pi / 2 + rng.normal(0, 0.25, 4)
            flake = np.c_[np.cos(angles), np.sin(angles)] * radius * rng.uniform(0.7, 1.4) + (x, y)
            shade = int(brightness * rng.uniform(0.4, 1))
            for wrap_x in {0, SIZE if x < SIZE / 2 else -SIZE}:
                for wrap_y in {0, SIZE if y < SIZE / 2 else -SIZE}:
                    draw.polygon(((flake + np.array([wrap_x, wrap_y])) * zoom).ravel().tolist(), fill=shade)
    return np.asarray(np.asarray(sheet.reduce(zoom)) / 255)


def lacquer(rng: np.random.Generator) -> Field:
    """Dark lacquer brushed over red and polished until the red glows through."""
    glow = 0.45 + 0.04 * noise(rng, 220, 50) + 0.035 * noise(rng, 170, 5) + 0.03 * noise(rng, 70, 1)
    glow += 0.012 * noise(rng, 0.7, 0.7)
    return blend(blend((20, 10, 12), (84, 20, 20), glow), (226, 176, 88), gold_dust(rng))


def main() -> None:
    TABLES.mkdir(parents=True, exist_ok=True)
    for paint in (tatami, cloth, lacquer):
        pixels = np.clip(paint(np.random.default_rng(8)), 0, 255).round().astype(np.uint8)
        path = TABLES / f"{paint.__name__}.png"
        # Each ground is nearly one hue, so a palette loses nothing visible and halves the file.
        Image.fromarray(pixels).quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2).save(path, optimize=True)
        print(f"{path.name}: {path.stat().st_size / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
