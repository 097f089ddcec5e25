"""The year's end: the scroll passes by from January, and then all the hosts gather under the rising sun."""

from collections.abc import Sequence

from ....cpu import HOSTS
from ....cpu.hosts import Host
from ....locale import _, ngettext
from ....play.rank import Rank
from ....play.year import Seal, Year
from ....store.settings import Settings
from ...assets.audio import Audio
from ...common.portraits import Portrait, draw_host, prepare_host
from ...common.year_art import LEAF_HEIGHT, draw_lettering
from ...core import theme
from ...core.controls import Control
from ...core.draw.canvas import Canvas
from ...core.geometry import FRAME, Box
from ...core.scene import Scene, SceneStack
from ...core.tween import ease, ease_out
from ...core.widgets.buttons import button
from ...table.banner import Banner
from ...table.cut_ins.announcements import Announcement, joined
from ...table.cut_ins.layers import Figure, Painting, Weather
from ...table.cut_ins.scenery import haze, plant
from ...table.paintings import draw_painting
from ...text import words, year_words
from .scroll import LAST, NIGHT, PictureScroll

_A_MONTH = 3.6
"""Seconds."""
_TOP = 110
_CLOUD_BANK, _FLOOR, _HOST = 490, 604, 200
_CLOUD_GOLD = (234, 174, 51)
_DAWN = Painting(
    "stars",
    (
        Figure("sun", 640, 214, 1.08, (0, 420), seconds=2),
        haze(230, 236),
        haze(1090, 230),
        plant(4, 90, 0.66, start=0.3),
        plant(3, 1180, 0.8, start=0.3),
        Figure("flying-crane", 310, 150, 0.5, (-520, 160), 0.5, 1.8, (6, -4), (0, 5), 0.8, flipped=True),
        Figure("flying-crane", 980, 160, 0.5, (520, 160), 0.7, 1.8, (-6, -4), (0, 5), 0.8, 0.4),
        Weather("gold", 34, (-30, 130)),
        Weather("petal", 22, (-90, 110)),
    ),
)


class Ending(Scene):
    def __init__(
        self, stack: SceneStack, settings: Settings, audio: Audio, year: Year, rank: Rank | None
    ) -> None:
        super().__init__(stack)
        self._audio, self._year, self._scroll = audio, year, PictureScroll(_TOP)
        self._still = not settings.animated
        self._age = 0.0
        figures = [
            ngettext("{n} match", "{n} matches", sum(month.matches for month in year.months)),
            _("{count} of {total} seals", count=year.seals, total=len(Seal) * len(year.months)),
            *([year_words.rank(rank.step)] if rank else ()),
        ]
        self._dawn = Banner(Announcement(_DAWN, "", _("The year is complete"), joined(*figures), 6), settings)
        self._gathered = False
        if self._still:
            self._gather()

    @property
    def busy(self) -> bool:
        return not (self._gathered and self._dawn.at_rest)

    @property
    def loading(self) -> bool:
        return self._scroll.loading and not self._gathered

    def _gather(self) -> None:
        self._gathered, self._dawn.age = True, 60 if self._still else 0
        self._audio.play("win")

    def update(self, seconds: float) -> None:
        if self._gathered:
            self._dawn.age += seconds
            return
        month, self._age = self._age // _A_MONTH, self._age + seconds
        if self._age >= _A_MONTH * len(HOSTS):
            self._gather()
        elif self._age // _A_MONTH != month:
            self._audio.play("month")

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.bounds, NIGHT)
        if self._gathered:
            self._draw_gathering(canvas)
            button(canvas, "close", Box(FRAME.w - 220, 630, 180, 48), _("The year"), self.back, True)
        else:
            self._draw_procession(canvas)
            canvas.control(Control("skip", canvas.bounds, self._gather, primary=True, focusable=False))

    def _draw_procession(self, canvas: Canvas) -> None:
        passed, part = divmod(self._age / _A_MONTH, 1)
        month = self._year.months[int(passed)]
        self._scroll.draw(canvas, self._year, passed + 1 + ease(max(part - 0.75, 0) / 0.25), LAST)
        name, line = Box(140, _TOP + LEAF_HEIGHT + 50, 1000, 150).cut_top(50, theme.S)
        with canvas.faded(min(part, 0.9 - part) * 10):
            heading = joined(words.month(month.host.month), _(month.host.title))
            canvas.text(heading, name, theme.HEADING, theme.GOLD, "centre")
            canvas.paragraph(year_words.farewell(month.host), line, theme.FIGURE, theme.PAPER, "centre")
        canvas.text(_("Click to continue"), FRAME.cut_bottom(48)[0], theme.SMALL, theme.FAINT, "centre")

    def _draw_gathering(self, canvas: Canvas) -> None:
        self._dawn.draw(canvas)
        age = self._dawn.age
        with canvas.faded((age - 1.4) / 0.6):
            draw_lettering(canvas, "ending", Box.around((FRAME.cx, 150), 420, 240))
        hosts, bounds = list(HOSTS.values()), canvas.bounds
        _draw_row(canvas, hosts[:6], _CLOUD_BANK, -50, age)
        canvas.fill(Box(bounds.x, _CLOUD_BANK, bounds.w, _FLOOR - _CLOUD_BANK - 1), _CLOUD_GOLD)
        for foot in (_CLOUD_BANK + 2, _FLOOR - 1):
            for x in range(-1280, 2560, 639):
                if (box := Box(x, foot - 43, 640, 43)).overlaps(bounds):
                    draw_painting(canvas, "gold-clouds", box, height=1)
        _draw_row(canvas, hosts[6:], _FLOOR - 1, 50, age)


def _draw_row(canvas: Canvas, hosts: Sequence[Host], floor: float, shift: float, age: float) -> None:
    """They rise one after another."""
    with canvas.clipped(canvas.bounds._replace(h=floor - canvas.bounds.y)):
        for index, host in enumerate(hosts):
            come = ease_out(min(max((age - 0.6 - 0.16 * host.month) / 0.5, 0), 1))
            x = FRAME.cx + (index - (len(hosts) - 1) / 2) * 196 + shift
            box = Box(x - _HOST / 2, floor - _HOST * come, _HOST, _HOST)
            (draw_host if come else prepare_host)(canvas, box, Portrait(host.key, "pleased", False))
