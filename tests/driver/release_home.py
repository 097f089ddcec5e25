"""`tests/samples/home-1`, which the first release wrote, and what that release read from it."""

import json
import shutil
from pathlib import Path
from typing import Any

from game.store.results import Archive, Scope

_SAMPLE = Path(__file__).parent.parent / "samples" / "home-1"
EXPECTED = json.loads(_SAMPLE.with_suffix(".json").read_text(encoding="utf-8"))


def copy_release_home(home: Path) -> None:
    shutil.copytree(_SAMPLE, home, dirs_exist_ok=True)


def all_figures(archive: Archive) -> dict[str, Any]:
    """In the form of `EXPECTED["figures"]`."""
    found = {}
    for key in EXPECTED["figures"]:
        scope = Scope(key.split()[0], "unaided" in key)
        matches, tallies, *rest = archive.figures(scope)
        rows = sorted([*where, *tally] for where, tally in tallies.items())
        found[key] = [matches, rows, *rest, [save and save.id for save in archive.page(scope, 0, matches)]]
    return dict(json.loads(json.dumps(found)))
