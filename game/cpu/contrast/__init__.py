"""Why one move is better than another, from how the round goes after each."""

from ...engine import IllegalMove, View
from ...engine.errors import quoted
from ..deep import DeepAnalysis, deep_analysis
from .claims import Claim, Contrast, Named, Says

__all__ = ["Claim", "Contrast", "Named", "Says", "contrast"]

_TRIALS_TO_OVERRULE = 1024


def contrast(
    view: View, move: str, other: str | None = None, analysis: DeepAnalysis | None = None
) -> Contrast:
    """The move against `other`: by default the best move, or for that one the next best.

    `analysis` says which is better. Without one `master` does, unless `other` is given and is its choice:
    then the caller may know better, so the two are played out. Slow: call it through a thinker.
    """
    from .compare import compare  # Here, so that whoever reads an answer needs no numpy.

    for each in move, other or move:
        if each not in view.legal:
            raise IllegalMove(f"{quoted(each)} is not a legal move")
    if not analysis:
        analysis = deep_analysis(view, trials=0)
        if other and analysis.gap(other, move).size > 0:
            analysis = deep_analysis(view, (move, other), _TRIALS_TO_OVERRULE)
    return compare(view, move, other, analysis)
