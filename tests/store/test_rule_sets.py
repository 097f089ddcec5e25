import pytest

from game.engine import Rules
from game.store import rule_sets
from game.store.files import FileError
from game.store.rule_sets import DEFAULT

OURS = Rules.preset("classic", birds=5)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("KOIKOI_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.mark.parametrize(
    "name",
    ["../koikoi", "..", ".hidden", "/a/b", "C:\\a", "nul", "Com1.x", "a%2Fb", "{n} %s", '<>:"|?*', "𠮷" * 40],
)
def test_any_name_comes_back_as_typed_from_a_plain_file_in_the_folder(home, name):
    rule_sets.named(name).write(OURS)
    (saved,) = rule_sets.listed()
    (file,) = (path for path in home.parent.rglob("*") if path.is_file())
    assert (saved.name, saved.read(), file.parent) == (name, OURS, home / "rules")
    assert not set(file.name) & set('<>:"\\|?*')
    assert file.name.split(".")[0].lower() not in ("", "nul", "com1")


def test_names_that_differ_in_case_spacing_or_composition_are_one_set():
    rule_sets.named("Café が").write(OURS)
    assert [rule_sets.named("  CAFE\u0301\u3000か\u3099 ")] == rule_sets.listed()


def test_keeping_never_overwrites_other_rules_nor_doubles_the_same():
    first, second = rule_sets.keep("ours", OURS), rule_sets.keep("ours", Rules())
    assert (first.read(), second.read(), second.name) == (OURS, Rules(), "ours 2")
    assert rule_sets.keep("Ours", Rules()) == second


def test_the_default_is_listed_first_and_other_files_not_at_all(home):
    sets = [rule_sets.keep(name, OURS) for name in ("b", "A")]
    (home / "rules" / "notes.txt").write_text("")
    (home / "rules" / "._b.cnf").write_text("")
    DEFAULT.write(OURS)
    assert rule_sets.listed() == [DEFAULT, *reversed(sets)]


def test_a_file_edited_or_deleted_outside_is_read_afresh():
    own = rule_sets.keep("ours", OURS)
    assert own.read() == OURS
    own.path.write_text("rounds = 9")
    assert own.read() == Rules(rounds=9)
    own.delete()
    with pytest.raises(FileError):
        own.read()
