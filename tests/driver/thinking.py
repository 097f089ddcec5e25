"""Has the thinkers answer in this process and within a tick, so that screens do not depend on the clock."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from typing import Any
from unittest.mock import patch

from game.cpu.deep import DeepAnalysis, deep_analysis
from game.cpu.grading import graded
from game.cpu.review import Decision, check
from game.engine import Record
from game.play.thinker import Answer, Thinker

Function = Callable[..., Any]


def _confirm(_record: Record, decision: Decision) -> Decision:
    """A check that finds the quick figures right. A real one takes seconds."""
    grade = graded(decision.win_chance - decision.loss, [decision.win_chance, 0])[1]
    return replace(decision, checked=True, grade=grade, loss_error=decision.loss / 8)


@cache
def _answer(function: Function, *arguments: Any) -> Any:
    if function is deep_analysis:
        return deep_analysis(arguments[0], trials=1)
    return (_confirm if function is check else function)(*arguments)


@contextmanager
def thinking_here() -> Iterator[set[Function]]:
    """A function that is put in the set gets no answer until it is taken out."""
    held: set[Function] = set()
    asked: dict[Thinker, tuple[Any, ...]] = {}

    def ask(thinker: Thinker, *question: Any, with_progress: bool = False) -> None:
        asked[thinker] = question

    def poll(thinker: Thinker) -> Answer | None:
        ready = thinker in asked and asked[thinker][0] not in held
        if not ready:
            return None
        function, *arguments = asked.pop(thinker)
        # A deep analysis cannot be a key of the cache.
        deepened = isinstance(arguments[-1], DeepAnalysis) if arguments else False
        return Answer(function(*arguments) if deepened else _answer(function, *arguments))

    def drop(thinker: Thinker) -> None:
        asked.pop(thinker, None)

    with patch.multiple(Thinker, ask=ask, poll=poll, cancel=drop, close=drop):
        yield held
