"""Results that are kept as they come, so that a stopped run goes on where it was."""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any


class Checkpoint:
    """A file with one line of JSON a result."""

    def __init__(self, path: Path) -> None:
        self.results: dict[str, Any] = {}
        self.seconds = 0.0
        """Of the processor, over all runs."""
        self._path = path
        path.parent.mkdir(parents=True, exist_ok=True)
        for line in path.read_text(encoding="utf-8").splitlines() if path.exists() else ():
            with suppress(json.JSONDecodeError):  # A kill may have cut it short.
                key, seconds, result = json.loads(line)
                self.results[key] = result
                self.seconds += seconds

    def get(self, key: str, work: Callable[[], Any]) -> Any:
        if key not in self.results:
            start = time.process_time()
            result = work()
            seconds = round(time.process_time() - start, 3)
            line = json.dumps([key, seconds, result])
            with self._path.open("a", encoding="utf-8") as file:
                file.write(f"\n{line}")
            self.results[key] = json.loads(line)[2]
            self.seconds += seconds
        return self.results[key]
