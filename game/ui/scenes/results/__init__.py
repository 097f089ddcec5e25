"""The player's results: an overview, their accuracy, an album of yaku, and the list of matches."""

from ....engine.cards import cards
from ....locale import N_, _, ngettext
from ....store.match_store import MatchStore
from ....store.results import HOUSE, STUDIES, Archive, Scope
from ....store.results.trend import LATEST, trend
from ....store.settings import Settings
from ...common.cards import card_row
from ...common.navigator import Navigator
from ...core import theme
from ...core.dialogs.question import Question
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.layout import Column, share
from ...core.scene import Scene
from ...core.widgets.buttons import Action, button
from ...core.widgets.choices import segments, tabs
from ...core.widgets.scroll import Scroll
from ...core.widgets.surfaces import sheet
from ...text import words
from .accuracy import draw_accuracy
from .album import Album
from .history import History
from .overview import Overview

_PAGES = {
    "overview": N_("Overview"),
    "accuracy": N_("Accuracy"),
    "album": N_("Yaku album"),
    "history": N_("Past matches"),
    "studies": N_("Studies"),
}


class Results(Scene):
    is_sheet = True

    def __init__(self, nav: Navigator, settings: Settings, matches: MatchStore) -> None:
        super().__init__(nav.stack)
        self._nav, self._settings, self._matches = nav, settings, matches
        self._page, self._overview = "overview", Overview()
        self._select(Scope())

    def _select(self, scope: Scope) -> None:
        self.scope = scope
        self.figures = self._matches.results(lambda archive: archive.figures(scope))
        self.history = History(self._nav, self._matches, scope, self.figures.matches if self.figures else 0)
        studies = self._matches.results(lambda archive: archive.figures(STUDIES).matches)
        self.studies = History(self._nav, self._matches, STUDIES, studies) if studies else None
        self.album = Album(self._nav, self._settings, self._matches, scope, self.figures)
        self._read_trend()
        self._open(self._page)

    def _read_trend(self) -> None:
        self._stored = self._matches.analyses.stored
        self.trend = trend(self._matches.results(lambda archive: archive.summaries(self.scope, LATEST)) or ())

    @property
    def loading(self) -> bool:
        return self._page == "album" and self.album.busy

    def poll(self) -> None:
        if self.stack.top is not self:
            return
        if self._page == "album":
            self.album.update()
        if self._page == "accuracy":
            self._matches.analyses.catch_up()
        if self._stored != self._matches.analyses.stored:
            self._read_trend()
            for listing in (self.history, self.studies):
                if listing and listing.shown:
                    listing.read()

    def _open(self, page: str) -> None:
        self._page, self._scroll = page, Scroll("page")
        if page == "history":
            self.history.turn_to(self.history.page)
        elif page == "studies" and self.studies:
            self.studies.turn_to(self.studies.page)

    def draw(self, canvas: Canvas) -> None:
        room = sheet(canvas, 1220, 700, _("Results"), self.back)
        room = self._draw_head(canvas, room.inset(0, -theme.XS))
        if not self.figures:
            _draw_empty(canvas, room, _("Your results cannot be read at the moment."))
        elif self._page == "album":
            self.album.draw(canvas, room, self._scroll)
        elif self._page == "studies" and self.studies:
            self._draw_list(canvas, room, self.studies)
        elif not self.figures.matches:
            none_yet = _("Finish a match and it will be kept here, on this computer.")
            _draw_empty(canvas, room, none_yet if self.scope == Scope() else _("No such matches yet."))
        elif self._page == "overview":
            self._overview.draw(canvas, room, self._scroll, self.figures)
        elif self._page == "accuracy":
            self._draw_accuracy(canvas, room)
        else:
            self._draw_list(canvas, room, self.history)

    def _draw_accuracy(self, canvas: Canvas, room: Box) -> None:
        left = min(self._matches.analyses.behind, self.trend.ungraded)
        grading = ngettext("Grading your matches… {n} to go", "Grading your matches… {n} to go", left)
        if not self.trend.matches:
            _draw_empty(canvas, room, grading if left else _("None of these matches has been graded yet."))
            return
        if left:
            foot, room = room.cut_bottom(theme.SMALL.line, theme.XS)
            canvas.text(grading, foot, theme.SMALL, theme.MUTED, "centre")
        draw_accuracy(canvas, room, self._scroll, self.trend, self._nav.open_puzzles)

    def _draw_list(self, canvas: Canvas, room: Box, history: History) -> None:
        foot, room = room.cut_bottom(theme.SMALL.line + 14, theme.S)
        clear, foot = foot.cut_right(canvas.text_width(_("Clear results"), theme.SMALL) + theme.XL, theme.XL)
        history.draw(canvas, room, foot)
        button(canvas, "clear", clear, _("Clear results"), self._ask_to_clear, style=theme.SMALL)

    def _draw_head(self, canvas: Canvas, room: Box) -> Box:
        """The tabs, with the filters beside them or else under them. Returns the room that is left."""
        scope = self.scope
        titles = {key: _(title) for key, title in _PAGES.items() if key != "studies" or self.studies}
        presets = {key: words.preset(key) for key in words.PRESETS}
        rule_sets = {Scope().rules: _("All rules"), **presets, HOUSE: _("House rules")}
        aids = {False: _("All matches"), True: _("Without help")}
        needs = [
            sum(canvas.text_width(label, style) + theme.L for label in labels)
            for labels, style in (
                (titles.values(), theme.BODY),
                (rule_sets.values(), theme.SMALL),
                (aids.values(), theme.SMALL),
            )
        ]
        pages, room = room.cut_top(theme.BODY.line + theme.M, theme.S)
        if sum(needs) <= pages.w:
            pages, rules, aid = share(pages, needs, theme.S)
        else:
            filters, room = room.cut_top(theme.SMALL.line + theme.S, theme.S)
            rules, aid = share(filters, needs[1:], theme.M)
        tabs(canvas, "page", pages, titles, self._page, self._open)
        if self._page == "studies":
            note = _("Studies count in none of your figures.")
            canvas.text(note, Box.enclosing([rules, aid]), colour=theme.MUTED, align="centre")
            return room
        segments(
            canvas, "rules", rules, rule_sets, scope.rules, lambda to: self._select(scope._replace(rules=to))
        )
        segments(
            canvas, "unaided", aid, aids, scope.unaided, lambda to: self._select(scope._replace(unaided=to))
        )
        return room

    def _ask_to_clear(self) -> None:
        warning = _("Every past match, under all rules, and your yaku album will be deleted for good.")
        warning += "\n\n" + _(
            "This also clears your year, with the hosts, tables and card backs that it brought, "
            "your rank and the calendar of daily deals."
        )
        answers = [Action("clear", _("Clear them"), self._clear), Action("keep", _("Keep them"), None, True)]
        self.stack.push(Question(self.stack, _("Clear your results?"), warning, answers))

    def _clear(self) -> None:
        self._matches.results(Archive.clear)
        self._page = "history"
        self._select(Scope())


def _draw_empty(canvas: Canvas, room: Box, message: str) -> None:
    row = Box.around((room.cx, room.cy - 50), room.w, 170)
    card_row(canvas, row, cards("1-1 3-1 8-1 11-1 12-1"), centred=True)
    Column(row.moved(0, row.h + theme.XL)).paragraph(canvas, message, theme.LABEL, align="centre")
