"""The shown text. English is the source; each other language is a gettext catalogue beside this file."""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

LANGUAGES = {"en": "English", "ja": "日本語", "ko": "한국어"}

_language = "en"


def set_language(language: str) -> None:
    global _language
    _language = language


def language() -> str:
    return _language


@cache
def _catalogue(language: str) -> NullTranslations:
    """English has none, nor has a language that has only just been listed."""
    file = Path(__file__).with_name(f"{language}.po")
    if not file.exists():
        return NullTranslations()
    import polib

    return GNUTranslations(BytesIO(polib.pofile(file, encoding="utf-8").to_binary()))


def _(message: str, /, **fields: object) -> str:
    """The message in the current language, with its {fields} filled in."""
    text = message and _catalogue(_language).gettext(message)  # An empty one would find the header.
    return text.format(**fields) if fields else text


def pgettext(context: str, message: str, /, **fields: object) -> str:
    """`context` tells apart one English text with two meanings."""
    return _catalogue(_language).pgettext(context, message).format(**fields)


def ngettext(one: str, many: str, n: int, /, **fields: object) -> str:
    """A message that counts something; the number is the field {n}."""
    return _catalogue(_language).ngettext(one, many, n).format(n=n, **fields)


def translations(message: str, context: str = "") -> list[str]:
    """The message in every language."""
    catalogues = map(_catalogue, LANGUAGES)
    return [each.pgettext(context, message) if context else each.gettext(message) for each in catalogues]


def N_(message: str) -> str:
    """Marks a message in a table of constants, to be passed to `_` when it is shown."""
    return message
