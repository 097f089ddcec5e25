from game.engine import Rules
from game.store import rule_file
from tools.rules_doc import PAGE, page


def test_the_page_is_current():
    assert PAGE.read_text(encoding="utf-8") == page(), "run python -m tools.rules_doc"


def test_its_example_is_a_house_rule_file():
    example = page().split("```")[1].removeprefix("ini")
    assert rule_file.parse(example, "example") == Rules.preset("traditional", rounds=6, moon_viewing=0)
