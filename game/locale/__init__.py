"""The shown text. English is the source; each other language is a gettext catalogue beside this file."""

from functools import cache
from pathlib import Path

LANGUAGES = {"en": "English", "ja": "日本語", "ko": "한국어"}

_language = "en"


def set_language(language: str) -> None:
    global _language
    _language = language


def language() -> str:
    return _language


@cache
def _catalogue(language: str) -> dict[tuple[str | None, str], str]:
    if language == "en":
        return {}
    import polib

    entries = polib.pofile(Path(__file__).with_name(f"{language}.po"), encoding="utf-8").translated_entries()
    # Japanese and Korean have one plural form.
    return {(entry.msgctxt, entry.msgid): entry.msgstr or entry.msgstr_plural[0] for entry in entries}


def pgettext(context: str | None, message: str, /, **fields: object) -> str:
    """`context` tells apart one English text with two meanings."""
    text = _catalogue(_language).get((context, message), message)
    return text.format(**fields) if fields else text


def _(message: str, /, **fields: object) -> str:
    """The message in the current language, with its {fields} filled in."""
    return pgettext(None, message, **fields)


def ngettext(one: str, many: str, n: int, /, **fields: object) -> str:
    """A message that counts something; the number is the field {n}."""
    return _catalogue(_language).get((None, one), one if n == 1 else many).format(n=n, **fields)


def N_(message: str) -> str:
    """Marks a message in a table of constants, to be passed to `_` when it is shown."""
    return message
