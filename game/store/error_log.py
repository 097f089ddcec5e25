"""A log for each unexpected error, to send to whoever can fix it."""

import os
import platform
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

from .. import __version__
from .files import printable, write_text
from .folders import data_folder

MOST_LOGS = 20


def write_log(error: BaseException, context: str = "") -> Path | None:
    """In `logs/`, or failing that in the system's temporary folder. None if neither can be written."""
    heading = f"koikoi {__version__}, Python {platform.python_version()}, {platform.platform()}"
    text = "\n".join([heading, "", "".join(traceback.format_exception(error)), context])
    text = text.encode(errors="backslashreplace").decode()
    name = f"koikoi-error-{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}.log"
    with suppress(OSError):
        write_text(path := data_folder() / "logs" / name, text)
        for old in sorted(path.parent.glob("koikoi-error-*.log"))[:-MOST_LOGS]:
            old.unlink(missing_ok=True)
        return path
    with suppress(OSError):
        # A new file: in a shared folder, the name could be somebody else's link.
        (path := Path(tempfile.gettempdir()) / name).touch(0o600, exist_ok=False)
        write_text(path, text)
        return path
    return None


def error_line(error: BaseException, log: Path | None) -> str:
    """For stderr."""
    cause = traceback.format_exception_only(error)[0].splitlines()[0][:200]
    where = f"the details are in {log}" if log else "no log could be written"
    return printable(f"koikoi: unexpected error ({cause}); {where}")
