"""Why one move is better than another, from how the round goes after each."""

from ...engine import IllegalMove, View
from ...engine.errors import quoted
from ..deep import DeepAnalysis, deep_analysis
from .claims import Claim, Contrast, Named, Says

__all__ = ["Claim", "Contrast", "Named", "Says", "contrast"]


def contrast(
    view: View, move: str, other: str | None = None, analysis: DeepAnalysis | None = None
) -> Contrast:
    """The move against `other`: by default the best move, or for that one the next best.

    `analysis` has the chances that are shown beside the reason, by default `master`'s own. They say which
    move is better, and whether the two are close. Slow: call it through a thinker.
    """
    from .compare import compare  # Here, so that whoever reads an answer needs no numpy.

    for each in move, other or move:
        if each not in view.legal:
            raise IllegalMove(f"{quoted(each)} is not a legal move")
    return compare(view, move, other, analysis or deep_analysis(view, trials=0))
