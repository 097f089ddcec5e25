import re
from functools import cache

import pygame
import pytest
from fontTools.ttLib import TTFont

from game.locale import LANGUAGES
from game.ui.core.draw import text as typesetting
from game.ui.text.words import PLANT_KANJI
from tools.catalogues import TRANSLATIONS, catalogue, source_messages

SIZE = 14


@cache
def texts(language):
    messages = source_messages() if language == "en" else catalogue(language)
    forms = [message.id if language == "en" else message.string for message in messages if message.id]
    return [text for form in forms for text in ([form] if isinstance(form, str) else form)]


@cache
def glyphs(korean, serif):
    with TTFont(typesetting.font_file(korean, serif), lazy=True) as font:
        return set(map(chr, font.getBestCmap()))


def without_glyph(text, serif):
    runs = typesetting.runs(text)
    return {letter for korean, run in runs for letter in run if letter not in glyphs(korean, serif)}


def lines(text, letters):
    pygame.font.init()
    return typesetting.wrapped(text, SIZE, False, letters * SIZE)


@pytest.mark.parametrize("serif", [False, True])
@pytest.mark.parametrize("language", ["en", *TRANSLATIONS])
def test_every_character_has_a_glyph_in_the_face_that_draws_it(language, serif):
    shown = "".join([*texts(language), *LANGUAGES.values(), *PLANT_KANJI, "−×·…◆←↑↓→"])
    assert without_glyph(shown + "ก", serif) == {"ก"}


@pytest.mark.parametrize("letters", [11, 16])
def test_japanese_lines_keep_marks_and_counters_with_their_words(letters):
    for text in texts("ja"):
        for paragraph in re.sub(r"\{\w+\}", "12", text).split("\n"):
            broken = "\n".join(lines(paragraph, letters))
            assert not re.search(r"\n[、。：！？）」ーっゃゅょッャュョ]|[（「]\n|\d\n[文枚局回]", broken)
            assert "".join(broken.split()) == "".join(paragraph.split())


def test_japanese_breaks_without_spaces_but_not_inside_katakana_or_an_ending():
    assert lines("同じ月の札を合わせる", 5) == ("同じ月の札", "を合わせる")
    assert lines("手札の桜をクリック。", 7) == ("手札の桜を", "クリック。")
    assert lines("場札を取れます。", 7) == ("場札を取", "れます。")


@pytest.mark.parametrize("language", ["en", "ko"])
def test_english_and_korean_break_only_at_spaces(language):
    for text in texts(language):
        assert " ".join(lines(text, 20)).split() == text.split()
    assert max(len(lines(text, 20)) for text in texts(language)) > 3
