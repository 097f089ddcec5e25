"""Chooses a file or a folder on this computer."""

import ctypes
import os
import re
import stat
import sys
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple
from urllib.parse import unquote

import platformdirs
import pygame

from ....locale import _
from .. import theme
from ..controls import Control
from ..draw import icons
from ..draw.canvas import Canvas
from ..geometry import Box
from ..keys import is_command, is_paste
from ..scene import Scene, SceneStack
from ..widgets.buttons import button, focus_ring, icon_button
from ..widgets.scroll import Scroll
from ..widgets.surfaces import sheet
from ..widgets.text_field import TextField
from .fitted_sheet import control_height, widened

MOST_ENTRIES = 50_000
_PAGE = 10
_HIDDEN = stat.FILE_ATTRIBUTE_HIDDEN
_CURSOR_MOVES = {
    pygame.K_UP: -1,
    pygame.K_DOWN: 1,
    pygame.K_PAGEUP: -_PAGE,
    pygame.K_PAGEDOWN: _PAGE,
    pygame.K_HOME: -MOST_ENTRIES,
    pygame.K_END: MOST_ENTRIES,
}
_FOLDER: icons.Icon = (((0, 0.12), (0.38, 0.12), (0.48, 0.26), (1, 0.26), (1, 0.88), (0, 0.88)),)
_FILE: icons.Icon = (((0.16, 0.04), (0.6, 0.04), (0.86, 0.3), (0.86, 0.96), (0.16, 0.96)),)


class Entry(NamedTuple):
    is_file: bool
    order: str
    name: str


def _entry(found: os.DirEntry[str]) -> Entry:
    try:
        is_file = not found.is_dir()
    except OSError:  # A link that leads nowhere we may go.
        is_file = True
    return Entry(
        is_file, re.sub(r"\d+", lambda digits: digits[0].zfill(9), found.name.casefold()), found.name
    )


def _is_hidden(found: os.DirEntry[str]) -> bool:
    if sys.platform == "win32" and found.stat(follow_symlinks=False).st_file_attributes & _HIDDEN:
        return True
    return found.name.startswith(".")


def _row_height() -> float:
    return theme.BODY.line + theme.M


def _places() -> dict[str, Path]:
    places = {
        _("Home"): Path.home(),
        _("Desktop"): platformdirs.user_desktop_path(),
        _("Documents"): platformdirs.user_documents_path(),
        _("Downloads"): platformdirs.user_downloads_path(),
        _("Pictures"): platformdirs.user_pictures_path(),
    }
    places = {name: path for name, path in places.items() if os.path.isdir(path)}  # noqa: PTH112 (never raises)
    if sys.platform == "win32":
        # From the system's list, since looking at a network drive that is gone takes many seconds.
        drives = ctypes.windll.kernel32.GetLogicalDrives()
        letters = [letter for bit, letter in enumerate(ascii_uppercase) if drives >> bit & 1]
        return places | {f"{letter}:": Path(f"{letter}:/") for letter in letters}
    return places | {_("This computer"): Path("/")}


def typed_path(text: str) -> Path:
    """File managers copy a path in quotes, or as a file: address."""
    text = text.strip().strip("\"'")
    if text.startswith("file://"):
        text = unquote(text.removeprefix("file:///" if os.name == "nt" else "file://"))
    return Path(os.path.expanduser(text))  # noqa: PTH111 (leaves an unknown ~name as it is)


class FilePicker(Scene):
    """Closes, and then calls `on_chosen`. With no `suffixes` (such as ".tmx") it chooses a folder."""

    is_sheet = True
    _last_folder: Path | None = None

    def __init__(
        self,
        stack: SceneStack,
        title: str,
        on_chosen: Callable[[Path], object],
        suffixes: Sequence[str] = (),
        start: Path | None = None,
    ) -> None:
        super().__init__(stack)
        self._title = title
        self._on_chosen = on_chosen
        self._suffixes = tuple(suffix.lower() for suffix in suffixes)
        self._field = TextField("path", limit=4096, submit=self._follow_typed)
        self._scroll, self._side_scroll = Scroll("files"), Scroll("places")
        self._places = _places()
        self._cursor = 0
        self._list_height = 0.0
        self.folder = Path.home()
        self.entries: list[Entry] = []
        self.problem = ""
        any(self._enter(folder) for folder in (start, FilePicker._last_folder, self.folder) if folder)

    def _enter(self, folder: Path) -> bool:
        try:
            with os.scandir(folder) as listing:
                found = list(islice(listing, MOST_ENTRIES + 1))
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", error)
            self.problem = _("{path} cannot be opened ({reason}).", path=folder.name[:40], reason=reason)
            return False
        entries = (_entry(each) for each in found if not _is_hidden(each))
        self.entries = sorted(
            each for each in entries if not each.is_file or each.name.lower().endswith(self._suffixes or "")
        )
        self.folder = FilePicker._last_folder = Path(os.path.normpath(folder.absolute()))
        self._field.text, self.problem = str(self.folder), ""
        self._cursor, self._scroll.offset = 0, 0
        if len(found) > MOST_ENTRIES:
            self.problem = _("This folder is too full to list whole. You can type a path above.")
        return True

    def _up(self) -> None:
        left = self.folder.name
        if self._enter(self.folder.parent):
            self._point_at(next((i for i, each in enumerate(self.entries) if each.name == left), 0))

    def _choose(self, path: Path) -> None:
        self.stack.pop()
        self._on_chosen(path)

    def _open(self, entry: Entry) -> None:
        if not entry.is_file:
            self._enter(self.folder / entry.name)
        elif self._suffixes:
            self._choose(self.folder / entry.name)

    def _go(self, path: Path) -> bool:
        """Enters a folder or takes a file. True if it is now in the folder that the path belongs to."""
        if not os.path.isfile(path):  # noqa: PTH113 (never raises)
            return self._enter(path)
        if not self._suffixes:
            return self._enter(path.parent)
        self._choose(path)
        return False

    def _follow_typed(self) -> bool:
        """A whole path that is pasted after the one shown stands for itself."""
        whole, added = self._field.text, self._field.text.removeprefix(str(self.folder))
        paths = [self.folder / typed_path(text) for text in (whole, added)]
        return self._go(next(filter(os.path.exists, paths), paths[0]))

    def key(self, event: pygame.event.Event) -> None:
        if is_paste(event):
            self._field.text, self.stack.controls.focus = "", self._field.key
            self._field.handle(event)

    def _confirm(self) -> None:
        if self._follow_typed() and not self._suffixes:
            self._choose(self.folder)

    def drop_file(self, path: Path) -> bool:
        if self.stack.top is self and self._go(path) and not self._suffixes:
            self._choose(self.folder)
        return True

    def _point_at(self, index: int) -> None:
        self._cursor = max(min(index, len(self.entries) - 1), 0)
        top = self._cursor * _row_height()
        self._scroll.offset = max(min(self._scroll.offset, top), top + _row_height() - self._list_height)

    def _list_key(self, event: pygame.event.Event) -> bool:
        if event.type != pygame.KEYDOWN:
            return False
        if event.key in _CURSOR_MOVES:
            self._point_at(self._cursor + _CURSOR_MOVES[event.key])
        elif event.key == pygame.K_BACKSPACE:
            self._up()
        elif event.unicode.isalnum() and not is_command(event):
            letter = event.unicode.casefold()
            hits = [i for i, each in enumerate(self.entries) if each.name.casefold().startswith(letter)]
            self._point_at(min(hits, key=lambda index: index <= self._cursor, default=self._cursor))
        else:
            return False
        self.stack.controls.by_keyboard = True
        return True

    def draw(self, canvas: Canvas) -> None:
        room = sheet(canvas, widened(1000), 700, self._title, self.back)
        top, room = room.cut_top(control_height(), theme.M)
        bottom, room = room.cut_bottom(2 * theme.SMALL.line + theme.XS, theme.S)
        up, field = top.cut_left(top.h, theme.S)
        icon_button(canvas, "up", up, icons.UP, self._up if self.folder.name else None)
        self._field.draw(canvas, field, _("Type or paste a path"))
        side, room = room.cut_left(widened(160), theme.M)
        with self._side_scroll.area(canvas, side) as column:
            for index, (name, path) in enumerate(self._places.items()):
                place = column.take(_row_height() + theme.S).inset(0, theme.XS)
                button(canvas, f"place:{index}", place, name, partial(self._enter, path), style=theme.SMALL)
        self._draw_list(canvas, room)
        self._draw_footer(canvas, bottom)

    def _draw_list(self, canvas: Canvas, box: Box) -> None:
        canvas.rounded(box, theme.RAISED, theme.HAIRLINE)
        open_pointed = partial(self._open, self.entries[self._cursor]) if self.entries else None
        whole = canvas.control(Control("files", box, open_pointed, keys=self._list_key, default=True))
        if not self.entries:
            focus_ring(canvas, box, whole)
            canvas.text(_("There is nothing to choose in here."), box, colour=theme.FAINT, align="centre")
        self._list_height, height = box.inset(6).h, _row_height()
        with self._scroll.area(canvas, box.inset(6)) as column:
            rows, first = column.take(len(self.entries) * height), int(self._scroll.offset // height)
            for index, entry in enumerate(self.entries[first : first + int(box.h // height) + 2], first):
                row = Box(rows.x, rows.y + index * height, rows.w, height)
                self._draw_entry(canvas, row, entry, whole.focused and index == self._cursor)

    def _draw_entry(self, canvas: Canvas, row: Box, entry: Entry, pointed: bool) -> None:
        usable = not entry.is_file or bool(self._suffixes)
        # The folder is in the key, so that a double click does not go two folders deep.
        key = f"entry:{entry.name}:{self.folder}"
        control = Control(key, row, partial(self._open, entry), focusable=False)
        if (usable and canvas.control(control).hovered) or pointed:
            canvas.rounded(row, theme.faded(theme.TEXT, 26), theme.TEXT if pointed else None, 6, line=2)
        colour = theme.TEXT if usable else theme.FAINT
        symbol, name = row.cut_left(row.h + theme.XS)
        canvas.icon(
            _FILE if entry.is_file else _FOLDER,
            symbol.centre,
            theme.BODY.size,
            colour if entry.is_file else theme.ACCENT,
        )
        canvas.text(entry.name, name, colour=colour)

    def _draw_footer(self, canvas: Canvas, box: Box) -> None:
        buttons, rest = box.cut_right(widened(330), theme.M)
        confirm, cancel = Box.around(buttons.centre, buttons.w, control_height()).cut_right(
            widened(200), theme.M
        )
        button(canvas, "cancel", cancel, _("Cancel"), self.back)
        if self._suffixes:
            typed = self._field.text != str(self.folder)
            button(canvas, "choose", confirm, _("Open"), self._confirm if typed else None, primary=True)
            hint = _("Click a file ({kinds}), or drop one on the window.", kinds=", ".join(self._suffixes))
        else:
            button(canvas, "choose", confirm, _("Choose this folder"), self._confirm, primary=True)
            hint = _("Go into a folder and choose it, or drop one on the window.")
        colour = theme.BAD if self.problem else theme.MUTED
        canvas.middle_paragraph(self.problem or hint, rest, theme.SMALL, colour)
