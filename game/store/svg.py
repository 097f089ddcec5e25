"""Draws SVG files in a process: resvg would hold up the window, and a strange file can crash it."""

from pathlib import Path
from threading import Lock, Timer

from ..play.processes import Pool

MOST_SECONDS = 30
_IDLE_SECONDS = 2


class _Renderer:
    """Its process lasts from one card of a deck to the next."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._pool: Pool | None = None
        self._closing = Timer(0, self._close)

    def as_png(self, path: Path, size: tuple[int, int]) -> bytes:
        """Fitted to the size. Raises TimeoutError, or whatever went wrong."""
        with self._lock:
            self._closing.cancel()
            self._pool = self._pool or Pool(1, _no_setup)
            try:
                png: bytes = self._pool.schedule(
                    _draw, [path.absolute(), size], timeout=MOST_SECONDS
                ).result()
                return png
            finally:
                self._closing = Timer(_IDLE_SECONDS, self._close)
                self._closing.daemon = True
                self._closing.start()

    def _close(self) -> None:
        with self._lock:
            if self._pool:
                self._pool.close()
            self._pool = None


as_png = _Renderer().as_png


def _no_setup() -> None:
    pass


def _draw(path: Path, size: tuple[int, int]) -> bytes:
    from pylopdf_fonts_jp import sans_path, serif_path
    from resvg_py import svg_to_bytes

    return svg_to_bytes(
        svg_path=str(path),
        width=size[0],
        height=size[1],
        dpi=96,
        # Listing the fonts is slow. Text in a font that is not installed falls back on ours.
        skip_system_fonts=b"text" not in path.read_bytes(),
        font_files=[str(sans_path()), str(serif_path())],
        sans_serif_family="Noto Sans JP",
        serif_family="Noto Serif JP",
    )
