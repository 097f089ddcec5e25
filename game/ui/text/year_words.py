"""The words for ranks, seals and days."""

from datetime import date

from ...cpu.hosts import Host
from ...locale import N_, _, language, ngettext, pgettext
from ...play.feats import FEATS
from ...play.rank import KYU, Rank
from ...play.year import Seal, good_loss_accuracy, seal_accuracy
from . import words

_NUMERALS = "一二三四五六七八九十"
_FAREWELLS = {
    "crane": N_("I saw you come in with the first sun. You have grown."),
    "warbler": N_("I have tied a ribbon to the plum tree for you."),
    "fox": N_("I kept one trick back. Come for it in spring."),
    "cuckoo": N_("I say a thing once, so listen: well played."),
    "carp": N_("All that way upstream, and here you are."),
    "butterfly": N_("Has it been a year? I thought it was an afternoon."),
    "boar": N_("Stop? Here? Koi-koi!"),
    "goose": N_("Small things add up. I told you so."),
    "tanuki": N_("This calls for a drink. Most things do."),
    "deer": N_("For once, I am in no hurry to leave."),
    "frog": N_("One more leap than I had falls. That is all it takes."),
    "phoenix": N_("Every year ends in ashes. Shall we begin another?"),
}


def rank(step: int) -> str:
    if language() == "ja" and step >= KYU:  # Japanese writes a dan in kanji, and the first is 初段.
        return rank_letters(step)
    return _("{number} kyu", number=KYU - step) if step < KYU else _("{number} dan", number=step - KYU + 1)


def rank_letters(step: int) -> str:
    """As a club writes it on a player's wooden tag."""
    return _NUMERALS[KYU - step - 1] + "級" if step < KYU else ("初" + _NUMERALS[1:])[step - KYU] + "段"


def certainty(of: Rank) -> str:
    return pgettext("rank", "Settled") if of.settled else pgettext("rank", "Provisional")


def seal_task(seal: Seal, host: Host) -> str:
    if seal is Seal.ACCURACY:
        return _("Win with an accuracy of {mark} or more, without hints.", mark=seal_accuracy(host))
    return _("Win the match.") if seal is Seal.WIN else _(FEATS[host.key].text)


def good_loss_task(host: Host) -> str:
    return _("Lose twice with accuracy {mark}+, and you still go on.", mark=good_loss_accuracy(host))


def rounds(count: int) -> str:
    """Elsewhere a match's length is in months. Here a month is a host's, or the calendar's."""
    return ngettext("{n} round", "{n} rounds", count)


def farewell(host: Host) -> str:
    return _(_FAREWELLS[host.key])


def _month(of: date) -> str:
    """Japanese and Korean dates number it."""
    return words.month(of.month) if language() == "en" else str(of.month)


def day(of: date) -> str:
    return _("{day} {month} {year}", day=of.day, month=_month(of), year=of.year)


def month_and_year(of: date) -> str:
    return _("{month} {year}", month=_month(of), year=of.year)


def weekdays() -> list[str]:
    """From Sunday."""
    return _("Sun Mon Tue Wed Thu Fri Sat").split()
