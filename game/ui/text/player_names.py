"""What the players are called."""

from dataclasses import dataclass

from ...cpu import HOSTS, LEVELS
from ...locale import N_, _
from ...play.journal import Save
from ...play.players import Cpu, Person, Players, Scripted, near_seat, own_seat, seated
from ...play.setup import Mode
from . import words


@dataclass(frozen=True)
class PlayerNames:
    players: Players

    def is_you(self, seat: int) -> bool:
        """Not where two people share the screen."""
        return own_seat(self.players) == seat

    def name(self, seat: int) -> str:
        match player := self.players[seat]:
            case Cpu(level):
                return cpu_name(level)
            case Scripted(name):
                return _(name)
        return player.name or (_("You") if self.is_you(seat) else _("Player {number}", number=seat + 1))

    def short_name(self, seat: int) -> str:
        """Without a CPU's level."""
        return _("CPU") if self.players[seat].kind in LEVELS else self.name(seat)

    def with_you_named(self, name: str) -> "PlayerNames":
        seat = own_seat(self.players)
        return self if seat is None else PlayerNames(seated(Person(name), seat, self.players[1 - seat]))

    def say(self, seat: int, of_you: str, of_other: str) -> str:
        """One of two messages marked with `N_`; the second has the field {name}."""
        return _(of_you) if self.is_you(seat) else _(of_other, name=self.name(seat))

    def verdict(self, winner: int | None) -> str:
        return _("A tie") if winner is None else self.say(winner, N_("You win!"), N_("{name} wins"))


def cpu_name(level: str) -> str:
    if level in HOSTS:
        return _(HOSTS[level].title)
    return _("CPU · {level}", level=_(LEVELS[level].title))


def score_line(save: Save) -> str:
    """Both names and scores, the near seat first."""
    if save.setup.mode is Mode.INVITATION:
        return _("Your invitation")
    names, near = PlayerNames(save.setup.players), near_seat(save.setup.players)
    own, other = (words.score(save.match.result.scores[seat]) for seat in (near, 1 - near))
    return f"{names.name(near)}  {own} : {other}  {names.name(1 - near)}"
