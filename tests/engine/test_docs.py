import doctest
import re

from game import cpu, engine
from tests.support import ROOT


def test_the_manuals_example_runs():
    failed, tried = doctest.testfile(
        str(ROOT / "docs" / "architecture.md"), module_relative=False, encoding="utf-8"
    )
    assert tried and not failed


def test_the_manual_lists_just_the_names_that_are_exported():
    manual = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (`.*?) \|", manual.partition("## The engine")[2], re.MULTILINE)
    assert sorted(re.findall(r"`(\w+)", " ".join(rows))) == sorted(engine.__all__ + cpu.__all__)
