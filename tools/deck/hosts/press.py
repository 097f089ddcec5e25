"""Prints each host's portraits, card back and table."""

import importlib
import os
from collections.abc import Iterable

import numpy as np
import pygame
from PIL import Image

from game.cpu import HOSTS
from game.ui.assets.table_map import TableMap
from game.ui.core.geometry import Box

from ...grounds import SIZE, plain_weave
from ..kit import Art, document, halo, place
from ..press import ROOT, SPRITE_SIZE, render
from . import furnishings
from .body import SIDE
from .face import MOODS

FOLDER = ROOT / "art" / "hosts"
TABLES = ROOT / "art" / "tables"
PIXELS = 780


def _save(name: str, art: Art, width: int, height: int, density: float) -> None:
    picture = render(document(art, width, height), (round(width * density), round(height * density)))
    picture.save(FOLDER / f"{name}.webp", quality=77, alpha_quality=60)


def _print_portraits(host: str) -> None:
    drawing = importlib.import_module(f".{host}", __package__)
    pictures = {mood.name: halo(drawing.figure(mood), 3) for mood in MOODS} | {"backdrop": drawing.backdrop()}
    for name, art in pictures.items():
        _save(f"{host}-{name}", art, SIDE, SIDE, PIXELS / SIDE)


def _print_furnishings(host: str) -> None:
    month, sprig = HOSTS[host].month, furnishings.FURNISHINGS[host].sprig()
    render(furnishings.back(host, month), SPRITE_SIZE).save(FOLDER / f"{host}-back.webp", quality=84)
    _save(f"{host}-plant", furnishings.plant(host, month)[0], 480, 340, 2)
    _save(f"{host}-sprig", place(furnishings.gilded(sprig, furnishings.table_ink(host)), 50, 50), 100, 100, 1)
    table = furnishings.table_map((TABLES / "cloth.tmx").read_text(encoding="utf-8"), host, month)
    (FOLDER / f"{host}.tmx").write_text(table, encoding="utf-8", newline="\n")


def _print_ground(season: str) -> None:
    """Grey, for each of the season's three maps to tint."""
    dyed = place(furnishings.pattern(season, "#dcdcdc", "#ffffff", SIZE // 2, SIZE // 2), scale=2)
    grey = np.asarray(render(document(dyed, SIZE, SIZE), (SIZE, SIZE)).convert("L"))
    woven = np.clip(grey * plain_weave(np.random.default_rng(8)), 0, 255).astype(np.uint8)
    Image.fromarray(woven).save(FOLDER / f"ground-{season}.webp", quality=50)


def _print_swatch(host: str) -> None:
    """Most of the table, as the game paints it."""
    swatch = TableMap(FOLDER / f"{host}.tmx").picture((480, 320), Box(200, 0, 1080, 720))
    Image.frombytes("RGB", (480, 320), pygame.image.tobytes(swatch, "RGB")).save(
        FOLDER / f"{host}-table.webp", quality=80
    )


def print_hosts(hosts: Iterable[str]) -> None:
    FOLDER.mkdir(exist_ok=True)
    # The game's reader of maps needs a display, but no window.
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_NO_SIGNAL_HANDLERS="1")
    pygame.display.set_mode((1, 1))
    for season in furnishings.SEASONS:
        _print_ground(season)
    for host in hosts:
        _print_portraits(host)
        _print_furnishings(host)
        _print_swatch(host)
