"""The house-rule editor. Its rows derive from `HOUSE_RULES`, so a new rule needs nothing here."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ....engine import Rules
from ....engine.declaration import Group
from ....engine.rules import HOUSE_RULES
from ....locale import _
from ....store import rule_choice, rule_file, rule_sets
from ....store.files import FileError
from ....store.rule_choice import RuleChoice
from ....store.rule_sets import DEFAULT, RuleSet
from ....store.settings import Settings
from ...core import theme
from ...core.dialogs.file_picker import FilePicker
from ...core.dialogs.question import Question
from ...core.draw import icons
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.scene import Scene, SceneStack
from ...core.widgets.buttons import Action, Press, button_bar, icon_button
from ...core.widgets.choices import tabs
from ...core.widgets.scroll import Scroll, bar_beside
from ...core.widgets.surfaces import sheet
from ...core.widgets.text_field import TextField
from ...text import rule_words
from .draft import Draft
from .name_dialog import NameDialog
from .rows import Rows
from .search import found_rules
from .set_list import Source, draw_set_list

_SIDE, _MARK = 190, 32


class RuleEditor(Scene):
    is_sheet = True

    def __init__(self, stack: SceneStack, settings: Settings, choice: RuleChoice) -> None:
        super().__init__(stack)
        self._settings, self._choice = settings, choice
        choice.reload()
        self._set_list = Scroll("sets")
        self._search = TextField("search", changed=self._find)
        self._show_group(Group.MATCH)
        self._load(settings.preset)
        if (own := choice.own_set) and own in choice.sets:
            self._edit(Draft(choice.written, own, own.name))

    def update(self, seconds: float) -> None:
        self._choice.watch(seconds)

    def _show_group(self, group: Group) -> None:
        self._group, self._search.text = group, ""
        self._find("")

    def _find(self, text: str) -> None:
        self._found = found_rules(text) if text.strip() else None
        self._scroll = Scroll("rules")

    def _edit(self, draft: Draft) -> None:
        self.draft, self._rows = draft, Rows(draft, self._settings)

    def draw(self, canvas: Canvas) -> None:
        canvas.controls.suggest("group")
        room = sheet(canvas, 1220, 700, _("House rules"), self._leave)
        line = theme.BODY.line + theme.M
        foot, room = room.moved(0, -theme.XS).cut_bottom(line + theme.XS, theme.XS)
        titles: dict[Group | None, str] = {group: self._tab_title(group) for group in Group}
        # Large text needs the sheet's whole width for the tabs.
        if theme.BODY.size > theme.BODY.base:
            row, room = room.cut_top(line, theme.S)
            side, room = room.cut_left(_SIDE + theme.BODY.size * 3, 26)
        else:
            side, room = room.cut_left(_SIDE, 26)
            row, room = room.cut_top(line, theme.XS)
        search, side = side.cut_top(line, theme.M)
        self._draw_search(canvas, search)
        with self._set_list.area(canvas, bar_beside(side)) as column:
            draw_set_list(
                canvas,
                column,
                self._choice.sets,
                self.draft.source,
                lambda source: self._confirm_leaving(partial(self._load, source)),
            )
        shown = self._group if self._found is None else None
        tabs(canvas, "group", row, titles, shown, lambda group: self._show_group(group or self._group))
        status, room = room.cut_bottom(canvas.paragraph_height(self._status(), room.w - _MARK) + theme.M)
        with self._scroll.area(canvas, bar_beside(room)) as column:
            if self._found is None:
                self._rows.draw_group(canvas, column, self._group)
            else:
                self._rows.draw_found(canvas, column, self._found)
        self._draw_status(canvas, status)
        self._draw_actions(canvas, foot.moved(0, theme.XS))

    def _draw_search(self, canvas: Canvas, box: Box) -> None:
        if self._search.text:
            clear, box = box.cut_right(box.h, theme.XS)
            icon_button(canvas, "search:clear", clear, icons.CLOSE, self._clear_search, focusable=False)
        self._search.draw(canvas, box, _("Search the rules"))

    def _clear_search(self) -> None:
        self._show_group(self._group)

    def _tab_title(self, group: Group) -> str:
        changes = sum(HOUSE_RULES[key].group is group for key in self.draft.changed)
        return f"{_(group.value)} ◆{changes}" if changes else _(group.value)

    def _fault(self) -> str:
        contradiction = self.draft.contradiction
        return self._rows.refusal() or (rule_words.contradiction(contradiction) if contradiction else "")

    def _status(self) -> str:
        draft = self.draft
        parts = [draft.name, rule_words.changed_from(draft.preset, len(draft.changed))]
        parts.append("" if draft.saved else _("Not saved"))
        return self._fault() or "  ·  ".join(filter(None, parts))

    def _draw_status(self, canvas: Canvas, box: Box) -> None:
        mark, line = box.cut_left(_MARK)
        if self._fault():
            canvas.rounded(box.inset(0, 2), theme.BAD, theme.INK)
            canvas.text("!", mark, theme.LABEL, theme.ON_ACCENT, "centre")
            canvas.middle_paragraph(self._status(), line, colour=theme.ON_ACCENT)
        else:
            canvas.fill(box._replace(h=2), theme.ACCENT)
            canvas.icon(icons.DIAMOND if self.draft.changed else icons.CHECK, mark.centre, 12, theme.ACCENT)
            canvas.middle_paragraph(self._status(), line, colour=theme.ACCENT)

    def _draw_actions(self, canvas: Canvas, box: Box) -> None:
        draft, sound = self.draft, not self.draft.contradiction
        own = draft.source if isinstance(draft.source, RuleSet) else None
        is_default = sound and self._choice.default == draft.rules()
        actions = [
            Action("open", _("Open a file"), partial(self._confirm_leaving, self._pick_file)),
            Action("reset", _("Reset all"), partial(draft.reset, *draft.changed) if draft.changed else None),
            Action("delete", _("Delete"), partial(self._ask_to_delete, own) if own else None),
            Action(
                "default",
                _("Is the default") if is_default else _("Make default"),
                self._ask_to_make_default if sound and not is_default else None,
            ),
            Action("save", _("Save as"), self._save if sound else None),
            Action("use", _("Use these rules"), self._use if sound else None, True),
        ]
        button_bar(canvas, box, actions)

    def back(self) -> None:
        if self._search.text:
            self._clear_search()
        else:
            self._leave()

    def _leave(self) -> None:
        self._confirm_leaving(self.stack.pop)

    def ask_before_quitting(self) -> bool:
        if on_top := self.stack.top is self:
            self._confirm_leaving(self.stack.quit)
        return on_top

    def drop_file(self, path: Path) -> bool:
        if on_top := self.stack.top is self:
            self._confirm_leaving(partial(self._open_file, path))
        return on_top

    def _ask(self, title: str, message: str, *answers: Action) -> None:
        """Cancel has the focus, so that a stray Enter loses nothing."""
        self.stack.push(
            Question(self.stack, title, message, [Action("cancel", _("Cancel"), None, True), *answers])
        )

    def _tell(self, message: str, *answers: Action) -> None:
        ok = Action("ok", _("OK"), None, True)
        self.stack.push(Question(self.stack, _("House rules"), message, [*answers, ok]))

    def _confirm_leaving(self, then: Callable[[], object]) -> None:
        """For whatever would lose the draft."""
        if not self.draft.edited:
            then()
            return
        answers = [Action("discard", _("Discard them"), then)]
        if not self.draft.contradiction:
            answers.append(Action("save", _("Save as"), partial(self._save, then)))
        self._ask(_("Unsaved changes"), _("Your changes to these rules have not been saved."), *answers)

    def _load(self, source: Source) -> None:
        if isinstance(source, str):
            self._edit(Draft(Rules.preset(source), source))
            return
        try:
            self._edit(Draft(source.read(), source, source.name))
        except FileError as error:
            delete = Action("delete", _("Delete"), partial(self._ask_to_delete, source))
            self._tell(rule_choice.unusable(source, error), *[delete] * (not error.missing))

    def _pick_file(self) -> None:
        suffixes = (rule_sets.SUFFIX, ".txt")
        self.stack.push(FilePicker(self.stack, _("Open a house-rule file"), self._open_file, suffixes))

    def _open_file(self, path: Path) -> None:
        try:
            self._edit(Draft(rule_file.read(path), None, rule_sets.tidy(path.stem)))
        except FileError as error:
            self._tell(rule_choice.unreadable(error))

    def _save(self, then: Press = None) -> None:
        def saved(place: RuleSet) -> None:
            self._load(place)
            self._choice.note_default()
            if then:
                then()

        self.stack.push(NameDialog(self.stack, self.draft.rules(), self.draft.name, saved))

    def _use(self) -> None:
        if self.draft.source is None or self.draft.edited:
            self._save(self._use)
        else:
            self._choice.choose(self.draft.source)
            self.stack.pop()

    def _ask_to_make_default(self) -> None:
        if DEFAULT in rule_sets.listed():
            message = _("You already have default rules. These would take their place.")
            self._ask(_("Replace them?"), message, Action("replace", _("Replace"), self._make_default))
        else:
            self._make_default()

    def _make_default(self) -> None:
        try:
            DEFAULT.write(self.draft.rules())
        except OSError as error:
            self._tell(rule_choice.unwritable(error))
            return
        self._choice.note_default()
        if not (isinstance(self.draft.source, RuleSet) and self.draft.saved):
            self._load(DEFAULT)
        self._choice.choose(self.draft.source or DEFAULT)
        self.stack.notify(_("These rules are now the default, kept in {file}.", file=DEFAULT.file))

    def _ask_to_delete(self, own: RuleSet) -> None:
        message = _("“{name}” will be deleted for good.", name=own.name)
        self._ask(
            _("Delete these rules?"), message, Action("delete", _("Delete"), partial(self._delete, own))
        )

    def _delete(self, own: RuleSet) -> None:
        try:
            own.delete()
        except OSError as error:
            self._tell(rule_choice.unwritable(error))
            return
        if own == self._choice.own_set:
            self._choice.choose(self._settings.preset)
        if own == self.draft.source:
            self._load(self.draft.preset)
        self._choice.note_default()
