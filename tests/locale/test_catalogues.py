import re
from functools import cache
from string import Formatter

import pytest
from babel.messages import Catalog
from babel.messages.pofile import write_po

from game import locale
from game.engine.yaku import YAKU
from tools import catalogues
from tools.catalogues import TRANSLATIONS, source_messages, untranslated

catalogue = cache(catalogues.catalogue)


def keys(messages: Catalog):
    return {(message.context, message.id) for message in messages if message.id}


def pairs(language):
    """Each English text, in the plural if it has one, with its translation."""
    return [
        (message.id[1], message.string[-1]) if message.pluralizable else (message.id, message.string)
        for message in catalogue(language)
        if message.id
    ]


def fields(text):
    return {name for _text, name, _format, _conversion in Formatter().parse(text) if name is not None}


@pytest.fixture
def in_language():
    before = locale.language()
    yield locale.set_language
    locale.set_language(before)


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_the_catalogue_has_the_messages_of_the_source(language):
    assert keys(catalogue(language)) == keys(source_messages()), "run python -m tools.catalogues"


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_nothing_is_missing_or_fuzzy(language):
    assert [message.id for message in catalogue(language) if message.id and untranslated(message)] == []


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_the_fields_of_its_source(language):
    assert [english for english, text in pairs(language) if fields(text) != fields(english)] == []


def test_a_language_has_as_many_plural_forms_as_its_catalogue_says(tmp_path, monkeypatch, in_language):
    polish = Catalog("pl", fuzzy=False)
    polish.add(("{n} point", "{n} points"), ("{n} punkt", "{n} punkty", "{n} punktów"))
    with (tmp_path / "polish.po").open("wb") as file:
        write_po(file, polish)
    monkeypatch.setattr(locale, "__file__", str(tmp_path / "__init__.py"))
    in_language("polish")
    counted = [locale.ngettext("{n} point", "{n} points", n) for n in (1, 3, 5)]
    assert counted == ["1 punkt", "3 punkty", "5 punktów"]
    assert (locale._("Deer"), locale._("")) == ("Deer", "")


def test_no_korean_particle_depends_on_how_a_field_ends():
    # {points} always ends in 점.
    varying = re.compile(r"\{(?!points\})\w+\}[’”)]?(?:[이가은는을를과와로]|으로)(?![가-힣])")
    assert varying.search("‘{card}’를 가져옵니다")
    assert [text for _english, text in pairs("ko") if varying.search(text)] == []


@pytest.mark.parametrize(
    ("language", "foreign"),
    [
        ("ja", r"(?<!流)局|回戦|続投|間合い|好手|許し|(?<!で)一杯|\{yaku\}に近づ"),
        ("ko", "산패|술잔 족보|소나무|매화|등나무|창포|억새|버들|(?<![흑홍])싸리"),
    ],
)
def test_the_players_own_words_are_used(language, foreign):
    """The words to use instead are in docs/languages.md and the names of the cards."""
    assert [text for _english, text in pairs(language) if re.search(foreign, text)] == []


def test_japanese_yaku_have_a_name_that_house_rule_files_accept(in_language):
    in_language("ja")
    assert [key for key, yaku in YAKU.items() if locale._(yaku.title) not in yaku.japanese] == []


def test_the_game_reads_fields_plurals_and_contexts(in_language):
    in_language("ko")
    assert locale._("{name} wins", name="{0}") == "{0} 승리"
    assert locale.ngettext("{n} point", "{n} points", 3) == "3점"
    assert locale._("Five Brights") == "오광"
    assert locale.pgettext("full name", "Five Brights") == "오광 (고코)"


def test_messages_are_found_inside_other_calls():
    source = """
_(known.get(key, N_("a")), field=f"{_('b')}")
pgettext("context", "c"), ngettext("d", "ds", n), RuleError("e", ("key",)), print("not shown")
"""
    found = [(None, "a"), (None, "b"), ("context", "c"), (None, ("d", "ds")), (None, "e")]
    assert list(catalogues.marked(source)) == found


def test_a_new_language_gets_a_catalogue_and_keeps_its_translations(tmp_path, monkeypatch, capsys):
    messages = Catalog()
    messages.add("Deer", locations=[("game/ui/words.py", 0)])
    monkeypatch.setattr(catalogues, "source_messages", lambda: messages)
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    monkeypatch.setattr(catalogues, "TRANSLATIONS", ["zh"])
    file = tmp_path / "zh.po"
    catalogues.main()
    translated = file.read_bytes().replace(b'"Deer"\nmsgstr ""', '"Deer"\nmsgstr "鹿"'.encode())
    file.write_bytes(translated)
    catalogues.main()
    assert file.read_bytes().endswith('#: game/ui/words.py\nmsgid "Deer"\nmsgstr "鹿"\n'.encode())
    assert re.findall(r"(\d+) to translate", capsys.readouterr().out) == ["1", "0"]
