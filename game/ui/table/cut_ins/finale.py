"""The end of a match."""

from dataclasses import replace

from ....cpu import HOSTS
from ....engine import Result
from ...common.portraits import Portrait
from ...core.draw.canvas import Canvas
from ...text import host_lines, words
from ..banner import Banner
from ..stage import Stage
from . import scenery
from .announcements import ROLLING, Announcement, joined
from .layers import Figure, Frieze, Painting, ShownHost, Weather
from .scenery import FOOT, RAIN, RIVERBANK, WHOLE_FOOT, flying, haze, plant, rising

_GARDEN = (
    (1, 60, 1),
    (2, 1220, 1),
    (5, 250, 0.8),
    (9, 1030, 0.8),
    (6, 130, 0.7),
    (12, 1170, 0.7),
    (1, -230, 1),
    (1, 1510, 1),
)
_LEFT_CRANE = Figure(
    "flying-crane", 190, 290, 0.72, (-520, 220), 0.5, 1.4, (6, -4), (0, 5), 0.8, flipped=True
)
_WIN = Painting(
    "stars",
    (
        Figure("sun", 640, 306, 1.54, (0, 480), seconds=1.3),
        haze(250, 330),
        haze(1040, 400),
        Figure("mountain", 640, WHOLE_FOOT + 20, 0.85, (0, 120), seconds=0.9),
        Frieze("gold-clouds", WHOLE_FOOT - 26, 20),
        *(
            plant(month, x, size, start=0.3 + 0.08 * i, foot=WHOLE_FOOT)
            for i, (month, x, size) in enumerate(_GARDEN)
        ),
        Frieze("waves", WHOLE_FOOT + 30, -30),
        plant(4, 110, 0.72, start=0.3),
        plant(3, 1170, 0.82, start=0.3),
        _LEFT_CRANE,
        Figure("flying-crane", 1100, 280, 0.72, (520, 220), 0.7, 1.4, (-6, -4), (0, 5), 0.8, 0.4),
        Weather("gold", 34, (-30, 130)),
        Weather("petal", 22, (-90, 110)),
    ),
)
_LOSS = Painting(
    "rain",
    (
        haze(760, 200, "mist"),
        plant(11, 1150),
        plant(11, 790, 0.82, True),
        *RIVERBANK,
        Figure(
            "rain-man", 1000, 138, 0.85, (120, 0), seconds=1.6, sway=(0, 1.5), period=0.9, breaks_out=True
        ),
        Figure("frog", 800, 226, sway=(-5, -26), period=0.9),
        RAIN,
    ),
)
_TIE = Painting(
    "dusk",
    (
        rising("moon", 940, 130, 0.76, 1.6),
        Figure("hill", 960, FOOT + 60),
        plant(8, 1170, 0.82),
        flying("goose", 830, 130, period=0.6),
        flying("goose", 1010, 100, period=0.6),
        scenery.FIREFLIES,
    ),
)


def ending(stage: Stage, result: Result) -> Announcement:
    """Where two people share the screen, one of them has won."""
    names, winner = stage.names, result.winner
    scores = joined(
        *(f"{names.short_name(seat)}  {words.score(result.scores[seat])}" for seat in stage.seats)
    )
    if winner is None:
        return Announcement(_TIE, "tie", names.verdict(winner), scores, 2.2)
    if stage.host:
        return _ending_with_host(stage, stage.host, winner, scores)
    if names.is_you(1 - winner):
        return Announcement(_LOSS, "loss", names.verdict(winner), scores, 2.2, far=True)
    return Announcement(_WIN, "win", names.verdict(winner), scores, 4.2)


def _ending_with_host(stage: Stage, host: str, winner: int, scores: str) -> Announcement:
    verdict, lost = stage.names.verdict(winner), bool(stage.side(winner))
    if stage.settings.host_remarks:
        scores = joined(scores, host_lines.quoted(host, "victor" if lost else "beaten"))
    if lost:
        painting = scenery.month(HOSTS[host].month, scenery.host(host, "pleased"))
        return Announcement(painting, "loss", verdict, scores, 3.2, far=True)
    shown = ShownHost(Portrait(host, "pleased", backdrop=False), 200, WHOLE_FOOT, start=0.5)
    behind = (layer for layer in _WIN.layers if layer is not _LEFT_CRANE)
    return Announcement(replace(_WIN, layers=(*behind, shown)), "win", verdict, scores, 4.2)


class Finale:
    """Played before the last score sheet. It makes no sound."""

    def __init__(self, stage: Stage, result: Result) -> None:
        self._stage = stage
        self.banner = Banner(ending(stage, result), stage.settings)
        self.banner.seconds = self.banner.announcement.seconds + ROLLING

    @property
    def done(self) -> bool:
        return self.banner.age >= self.banner.seconds

    def update(self, seconds: float) -> None:
        """Takes real seconds, and follows the speed setting."""
        self.banner.age += self._stage.paced(seconds)

    def skip(self) -> None:
        self.banner.seconds = min(self.banner.seconds, self.banner.age + ROLLING)

    def draw(self, canvas: Canvas) -> None:
        if not self.done:
            self.banner.draw(canvas)
