"""The puzzles' home: the player's rating, the mistakes that are due, and a folding screen of the themes."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from ....cpu.themes import Theme
from ....engine import Card
from ....locale import _, ngettext
from ....play.puzzles.progress import ProgressStore
from ....play.puzzles.puzzle import Difficulty, collection
from ....play.puzzles.series import today
from ...common.entry import Entry, draw_entry
from ...common.late_pictures import LatePictures
from ...common.trend_line import draw_trend_line
from ...core import theme
from ...core.controls import Control, Look
from ...core.draw import icons
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.scene import Scene, SceneStack
from ...core.widgets.buttons import Action, focus_ring
from ...core.widgets.surfaces import board, meter, sheet
from ...text import puzzle_words
from .pictures import draw_theme

_HEAD, _ENTRY, _FRAME = 96, 350, 7


class PuzzleHome(Scene):
    is_sheet = True

    def __init__(
        self,
        stack: SceneStack,
        store: ProgressStore,
        solve: Callable[[Theme | None, Difficulty | None], None],
        retry: Callable[[], None],
    ) -> None:
        super().__init__(stack)
        self._store, self._solve, self._retry = store, solve, retry
        self._totals = Counter((each.theme, each.difficulty) for each in collection())
        self._paintings = LatePictures()

    @property
    def loading(self) -> bool:
        return self._paintings.loading

    def enter(self) -> None:
        self._store.reload()
        progress = self._store.progress
        self._solved = Counter(
            (each.theme, each.difficulty) for each in filter(progress.solved, collection())
        )
        self._due = len(progress.due(today()))

    def draw(self, canvas: Canvas) -> None:
        room = sheet(canvas, 1220, 700, _("Puzzles"), self.back)
        head, screen = room.cut_top(_HEAD, theme.M)
        self._draw_head(canvas, head)
        screen = screen.cut_bottom(theme.XS)[1]
        canvas.memo(_draw_frame, screen)
        for each, leaf in zip(Theme, screen.inset(_FRAME).columns(len(Theme), _FRAME), strict=True):
            self._draw_leaf(canvas, leaf, each)

    def _draw_head(self, canvas: Canvas, box: Box) -> None:
        progress = self._store.progress
        solve = Action("next_puzzle", _("Next puzzle"), partial(self._solve, None, None), True)
        entries = [Entry(solve, Card("9-1"), _("Any theme, at your level"))]
        if self._due:
            note = ngettext("{n} to try again", "{n} to try again", self._due)
            entries.append(Entry(Action("mistakes", _("Your mistakes"), self._retry), Card("11-1"), note))
        for entry in entries:
            place, box = box.cut_left(_ENTRY, theme.L)
            draw_entry(canvas, place.inset(0, 9).cut_left(theme.L)[1], entry)
        notes = [_("{solved} of {total} solved", solved=self._solved.total(), total=self._totals.total())]
        if later := len(progress.mistakes) - self._due:
            notes.append(
                ngettext("{n} mistake comes back tomorrow", "{n} mistakes come back tomorrow", later)
            )
        canvas.memo(_draw_rating, box.cut_left(theme.S)[1], tuple(progress.ratings), tuple(notes))

    def _draw_leaf(self, canvas: Canvas, leaf: Box, of: Theme) -> None:
        line = theme.SMALL.line + 20
        rows, top = leaf.cut_bottom(len(Difficulty) * line + theme.S)
        canvas.material(rows, "paper")
        look = canvas.control(Control(f"theme:{of}", top, partial(self._solve, of, None)))
        name, picture = top.cut_bottom(theme.LABEL.line + theme.M)
        draw_theme(canvas, picture, of, self._paintings)
        canvas.memo(_draw_name, name, picture, puzzle_words.theme(of), look)
        for difficulty, row in zip(Difficulty, rows.inset(theme.XS).rows(len(Difficulty)), strict=True):
            key = f"theme:{of}:{difficulty.name.lower()}"
            look = canvas.control(Control(key, row, partial(self._solve, of, difficulty)))
            counts = self._solved[of, difficulty], self._totals[of, difficulty]
            canvas.memo(_draw_row, row, puzzle_words.difficulty(difficulty), *counts, look)


def _draw_frame(canvas: Canvas, box: Box) -> None:
    canvas.halo(box.moved(0, 3), (0, 0, 0, 170), 8)
    canvas.fill(box, theme.LACQUER)
    canvas.outline(box, theme.INK, 2)
    for leaf in box.inset(_FRAME).columns(len(Theme), _FRAME):
        canvas.outline(leaf.inset(-1.5), theme.GOLD, 1.5)


def _draw_name(canvas: Canvas, box: Box, picture: Box, name: str, look: Look) -> None:
    if look.hovered:
        canvas.fill(picture, (255, 240, 200, 40))
    canvas.fill(box, theme.VERMILION if look.hovered else theme.INK)
    canvas.text(name, box.inset(6, 0), theme.LABEL, theme.ON_ACCENT, "centre")
    focus_ring(canvas, Box.enclosing([box, picture]).inset(4), look)


def _draw_row(canvas: Canvas, box: Box, name: str, solved: int, total: int, look: Look) -> None:
    if look.hovered:
        canvas.rounded(box, theme.faded(theme.GOLD, 90), theme.ACCENT)
    track, words = box.inset(theme.S, 6).cut_bottom(6, 2)
    arrow, words = words.cut_right(12, theme.XS)
    count, label = words.cut_right(canvas.text_width(f"{solved}/{total}", theme.SMALL), theme.XS)
    done = solved == total
    canvas.text(name, label, theme.BODY, theme.ACCENT if look.hovered else theme.TEXT)
    canvas.text(f"{solved}/{total}", count, theme.SMALL, theme.GOOD if done else theme.MUTED, "right")
    canvas.icon(icons.CHECK if done else icons.RIGHT, arrow.centre, 14, theme.GOOD if done else theme.ACCENT)
    meter(canvas, track, solved / total, (theme.GOOD if done else theme.ACCENT) if solved else None)
    focus_ring(canvas, box.inset(3), look)


def _draw_rating(canvas: Canvas, box: Box, ratings: tuple[int, ...], notes: tuple[str, ...]) -> None:
    tally, rest = box.inset(0, theme.XS).cut_right(150, theme.L)
    board(canvas, tally, "wood", 5)
    canvas.outline(tally.inset(4), theme.HAIRLINE)
    label, figure = tally.inset(theme.S).cut_top(22)
    canvas.text(_("Your rating"), label, theme.SMALL, align="centre")
    canvas.text(str(ratings[-1]), figure, theme.DISPLAY, theme.INK, "centre")
    said = " · ".join(notes)
    if len(ratings) > 1:
        note, chart = rest.cut_bottom(theme.SMALL.line, theme.XS)
        _draw_line(canvas, chart.cut_right(min(chart.w, 30 * len(ratings) + 30))[0], ratings)
        fits = canvas.text_width(said, theme.SMALL) <= note.w
        canvas.text(said if fits else notes[0], note, theme.SMALL, theme.MUTED, "right")
    else:
        first = _("Solve one at the first try, and your rating rises.\nThe puzzles follow it.")
        canvas.middle_paragraph("\n".join([first, *notes[1:]]), rest, theme.SMALL, theme.MUTED, "right")


def _draw_line(canvas: Canvas, box: Box, ratings: tuple[int, ...]) -> None:
    low, span = min(ratings), max(max(ratings) - min(ratings), 50)
    plot = box.cut_top(theme.S)[1].inset(theme.S, 0)
    xs = [plot.x + plot.w * index / (len(ratings) - 1) for index in range(len(ratings))]
    draw_trend_line(canvas, plot, xs, [0.15 + 0.85 * (rating - low) / span for rating in ratings])
