"""Reading a person's text file within a limit, and writing one that is never left half done."""

import errno
import os
import re
import stat
from contextlib import suppress
from itertools import count, islice
from pathlib import Path

from ..atomic_file import move, write_bytes
from ..engine.errors import Translatable
from ..locale import N_, _

_PIECE = 1 << 16
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def printable(text: object) -> str:
    """One line that cannot command a terminal: a file's name may hold any character."""
    return _CONTROLS.sub(lambda found: repr(found[0])[1:-1], str(text))


class FileError(Translatable):
    """What is wrong with a file, and where. `str` gives it in English, `translated` as the game shows it."""

    def __init__(self, name: object, template: str, lines: tuple[int, ...] = (), /, **fields: object) -> None:
        super().__init__(template, **fields)
        self.name = str(name)
        self.lines = lines

    def __str__(self) -> str:
        return self._placed().format(**self._place(), problem=super().__str__())

    @property
    def missing(self) -> bool:
        """There is no such file."""
        return isinstance(self.__cause__, FileNotFoundError | NotADirectoryError)

    def translated(self) -> str:
        return _(self._placed(), **self._place(), problem=_(self.template, **self.fields))

    def _placed(self) -> str:
        if len(self.lines) > 1:
            return N_("{file}, lines {lines}: {problem}")
        return N_("{file}, line {lines}: {problem}") if self.lines else N_("{file}: {problem}")

    def _place(self) -> dict[str, str]:
        return {"file": printable(self.name), "lines": ", ".join(map(str, self.lines))}


def read_text(path: Path, limit: int) -> str:
    """A UTF-8 file of at most `limit` characters, with every line ending as a line feed."""
    not_utf8 = FileError(path, N_("this is not UTF-8 text; save it as UTF-8"))
    try:
        with path.open(encoding="utf-8-sig") as file:
            # In pieces, since one read takes memory for all that it asks for.
            text = "".join(islice(iter(lambda: file.read(_PIECE), ""), limit // _PIECE + 1))
    except UnicodeDecodeError:
        raise not_utf8 from None
    except MemoryError:
        raise FileError(path, N_("it cannot be read ({reason})"), reason=os.strerror(errno.ENOMEM)) from None
    except OSError as error:
        raise FileError(path, N_("it cannot be read ({reason})"), reason=error.strerror) from error
    if len(text) > limit:
        raise FileError(path, N_("it is longer than the limit of {limit} characters"), limit=f"{limit:,}")
    if "\0" in text:
        raise not_utf8
    return text


def write_text(path: Path, text: str) -> None:
    """Replaces the file in one step, or raises OSError and leaves it as it was. A link stays a link."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path, mode = Path(os.path.realpath(path)), None
    with suppress(FileNotFoundError):
        mode = path.stat().st_mode
    if mode and not stat.S_ISREG(mode):
        raise OSError(errno.EINVAL, "Not a plain file", str(path))
    write_bytes(path, text.replace("\n", os.linesep).encode(), mode)


def set_aside(path: Path) -> Path:
    """Renames a damaged file, never over an earlier one, and returns where it now is. May raise OSError."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    return move(path, next(name for name in names if not name.exists()))
