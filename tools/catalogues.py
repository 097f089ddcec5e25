"""Brings the catalogues up to date with the source: python -m tools.catalogues"""

import ast
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po

from game import locale
from game.engine.declaration import Group
from game.engine.rules import HOUSE_RULES
from game.engine.yaku import YAKU

FOLDER = Path(locale.__file__).parent
TRANSLATIONS = [language for language in locale.LANGUAGES if language != "en"]
FULL_NAME = "full name"

_ROOT = FOLDER.parent.parent
_MARKERS = {"_": 1, "N_": 1, "RuleError": 1, "ngettext": 2, "pgettext": 2}
"""The calls that take a message, and how many of their arguments are its text or its context."""
_FULL_NAME_HELP = "Shown where there is room: both names if the yaku has two, else its usual name."


def _declared() -> Iterator[tuple[str, str]]:
    """The texts that the engine holds as data, each with its file."""
    for yaku in YAKU.values():
        yield from ((text, "game/engine/yaku.py") for text in (yaku.title, yaku.help))
    yield from ((group.value, "game/engine/declaration.py") for group in Group)
    for rule in HOUSE_RULES.values():
        texts = rule.title, rule.help, *(choice.title for choice in rule.choices)
        yield from ((text, "game/engine/rules.py") for text in texts)


def marked(source: str) -> Iterator[tuple[str | None, str | tuple[str, str]]]:
    """Each context and message in a module. Babel's own extractor loses some that are inside other calls."""
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "id", "")
        arguments = call.args[: _MARKERS.get(name, 0)]
        match name, [each.value if isinstance(each, ast.Constant) else None for each in arguments]:
            case "pgettext", [str(context), str(message)]:
                yield context, message
            case "ngettext", [str(one), str(many)]:
                yield None, (one, many)
            case _, [str(message)]:
                yield None, message


def untranslated(message: Message) -> bool:
    forms = [message.string] if isinstance(message.string, str) else message.string or [""]
    return message.fuzzy or not all(forms)


@cache
def source_messages() -> Catalog:
    """Every text that can be shown, with the files that use it; without lines, which would keep changing."""
    messages = Catalog()
    for text, file in _declared():
        messages.add(text, locations=[(file, 0)])
    for yaku in YAKU.values():
        messages.add(
            yaku.title,
            None,
            [("game/ui/text/words.py", 0)],
            auto_comments=[_FULL_NAME_HELP],
            context=FULL_NAME,
        )
    for file in sorted(path.relative_to(_ROOT).as_posix() for path in FOLDER.parent.rglob("*.py")):
        for context, message in marked((_ROOT / file).read_text(encoding="utf-8")):
            messages.add(message, locations=[(file, 0)], context=context)
    return messages


def catalogue(language: str) -> Catalog:
    """As it is on disk; empty for a new language."""
    path = FOLDER / f"{language}.po"
    if not path.exists():
        return Catalog(language, header_comment="", project="Koi-Koi", msgid_bugs_address="none", fuzzy=False)
    with path.open("rb") as file:
        return read_po(file, language, abort_invalid=True)


def main() -> None:
    messages = source_messages()
    for language in TRANSLATIONS:
        merged, text = catalogue(language), BytesIO()
        merged.update(messages, update_creation_date=False)
        write_po(text, merged, width=110, ignore_obsolete=True, include_lineno=False)
        (FOLDER / f"{language}.po").write_bytes(text.getvalue().rstrip() + b"\n")
        waiting = sum(untranslated(message) for message in merged if message.id)
        print(f"{language}.po: {len(merged)} messages, {waiting} to translate")


if __name__ == "__main__":
    main()
