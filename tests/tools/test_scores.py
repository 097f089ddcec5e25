"""The music's scores, where a slip of the pen would be a wrong note."""

import re

import pytest

from tools.sounds.notation import SEMITONES, words
from tools.sounds.seasons import SEASONS


@pytest.mark.parametrize("season", SEASONS, ids=lambda season: season.name)
def test_every_bar_is_full_and_in_its_seasons_scale(season):
    scale = {SEMITONES[name] for name in season.scale.split()}
    for figure in (*season.figures, season.ostinato):
        assert sum(beats for _, beats in words(figure)) == 4
    for number, (melody, bass) in enumerate(season.tunes):
        assert [sum(beats for _, beats in words(bar)) for bar in melody.split("|")] == [4] * 4, melody
        assert {SEMITONES[name] for name in re.findall("[A-G]b?", melody + bass)} <= scale, melody
        pressed = [] if number % 2 else re.findall(r"([A-G]b?)\d\^", melody)
        assert {(SEMITONES[name] + 2) % 12 for name in pressed} <= scale, melody


def test_each_season_has_its_own_scale_with_the_notes_of_the_motifs():
    scales = {frozenset(season.scale.split()) for season in SEASONS}
    assert len(scales) == 4 and frozenset.intersection(*scales) == {"D", "G", "A"}
