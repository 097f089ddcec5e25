import doctest

from tests.support import ROOT


def test_the_manuals_example_runs():
    failed, tried = doctest.testfile(
        str(ROOT / "docs" / "architecture.md"), module_relative=False, encoding="utf-8"
    )
    assert tried and not failed
