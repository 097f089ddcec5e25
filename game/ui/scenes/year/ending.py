"""The year's end: the scroll passes by from January, and then all the hosts gather under the rising sun."""

from ....cpu import HOSTS
from ....locale import _, ngettext
from ....play.rank import Rank
from ....play.year import Seal, Year
from ....store.settings import SPEEDS, Settings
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
from ...table.cut_ins.scenery import WHOLE_FOOT, haze, plant
from ...text import words, year_words
from .scroll import NIGHT, PictureScroll

_A_MONTH = 2.6
"""Seconds."""
_TOP = 110
_FLOOR = 604
_DAWN = Painting(
    "stars",
    (
        Figure("sun", 640, 230, 1.16, (0, 420), seconds=2),
        haze(250, 250),
        haze(1060, 290),
        Figure("mountain", 640, WHOLE_FOOT, 1.1, (0, 120), seconds=0.9),
        plant(4, 90, 0.66, start=0.3),
        plant(3, 1180, 0.8, start=0.3),
        Figure("flying-crane", 310, 190, 0.5, (-520, 160), 0.5, 1.8, (6, -4), (0, 5), 0.8, flipped=True),
        Figure("flying-crane", 980, 200, 0.5, (520, 160), 0.7, 1.8, (-6, -4), (0, 5), 0.8, 0.4),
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
        self._still = settings.reduced_motion or not SPEEDS[settings.speed]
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
        self._scroll.draw(canvas, self._year, passed + 1 + ease(max(part - 0.7, 0) / 0.3), len(HOSTS) + 1)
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
            draw_lettering(canvas, "ending", Box.around((FRAME.cx, 190), 470, 270))
        # Every other host stands behind and a little higher, so that all twelve are seen.
        with canvas.clipped(canvas.bounds._replace(h=_FLOOR - canvas.bounds.y)):
            for host in sorted(HOSTS.values(), key=lambda host: host.month % 2):
                side = 190 if host.month % 2 else 250
                come = ease_out(min(max((age - 0.6 - 0.16 * host.month) / 0.5, 0), 1))
                x = FRAME.cx + (host.month - 6.5) * 98
                box = Box(x - side / 2, _FLOOR - side * come, side, side)
                (draw_host if come else prepare_host)(canvas, box, Portrait(host.key, "pleased", False))
