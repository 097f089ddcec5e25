import re
import unicodedata
from functools import cache

import numpy as np
import pygame
import pytest

from game.locale import LANGUAGES
from game.ui.core.draw import fonts
from game.ui.core.draw import text as typesetting
from tools.catalogues import TRANSLATIONS, catalogue, source_messages

SIZE = 14


@cache
def texts(language):
    messages = source_messages() if language == "en" else catalogue(language)
    forms = [message.id if language == "en" else message.string for message in messages if message.id]
    return [text for form in forms for text in ([form] if isinstance(form, str) else form)]


def without_glyph(text, serif):
    return {letter for letter in set(text) - {"\n"} if not fonts.has(letter, serif)}


def ink(text, size, serif=False):
    """The darkness of each column of pixels."""
    pygame.font.init()
    return pygame.surfarray.array_alpha(typesetting.render(text, size, serif, (0, 0, 0))).sum(axis=1)


def lines(text, letters):
    pygame.font.init()
    return typesetting.wrapped(text, SIZE, False, letters * SIZE)


@pytest.mark.parametrize("serif", [False, True])
@pytest.mark.parametrize("language", ["en", *TRANSLATIONS])
def test_every_character_has_a_glyph_in_the_face_that_draws_it(language, serif):
    shown = "".join([*texts(language), *LANGUAGES.values(), "親−×·…◆←↑↓→"])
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


@pytest.mark.parametrize("serif", [False, True])
def test_names_in_other_scripts_are_drawn(serif):
    names = "Łukasz Şule Їжак 张伟 陳 Γιώργος Nguyễn Әлия 한글"
    assert not without_glyph(names, serif)
    assert len({tuple(ink(letter, 24, serif)) for letter in "ŁŞЇ张ก"}) == 5
    assert list(ink(unicodedata.normalize("NFD", names), 24, serif)) == list(ink(names, 24, serif))


@pytest.mark.parametrize("size", [12, 14, 16, 19])
def test_equal_words_are_equally_far_apart(size):
    """On whole pixels the steps between them would differ by one."""
    columns = ink("l " * 12, size)
    strokes = np.split(np.arange(len(columns)), np.flatnonzero(columns == 0))
    centres = [np.average(xs, weights=columns[xs]) for xs in strokes if columns[xs].any()]
    assert len(centres) == 12 and np.ptp(np.diff(centres)) < 0.6
    large = typesetting.width("l " * 12, 10 * size, False) / 120
    assert np.mean(np.diff(centres)) == pytest.approx(large, abs=0.05)


def test_letters_are_kerned():
    pygame.font.init()
    assert typesetting.width("Yo", 100, False) < sum(typesetting.width(each, 100, False) for each in "Yo") - 3


@pytest.mark.parametrize("serif", [False, True])
def test_no_letter_is_clipped_at_the_ends_of_a_line(serif):
    assert ink("jf", 60, serif).sum() == pytest.approx(ink(" jf ", 60, serif).sum(), rel=0.003)
