"""Which music plays when, and which motif. The sounds themselves are checked in tests/test_sounds.py."""

import random
import threading
from itertools import islice

import pygame
import pytest

from game.assets import SOUNDS
from game.engine import Match, Rules
from game.engine.view import KOIKOI
from game.engine.yaku import YAKU
from game.store.settings import Settings
from game.ui.assets.audio import Audio
from game.ui.assets.music import Music, mood_of, sections
from tests.driver.driver import PRACTICE


class Stream:
    """Stands in for `pygame.mixer.music`. A section lasts until the test ends it."""

    def __init__(self):
        self.names, self.volumes, self.busy = [], [], False

    def load(self, path):
        self.names.append(path.stem)

    def set_volume(self, volume):
        self.volumes.append(volume)

    def play(self):
        self.busy = True

    def stop(self):
        assert self.volumes[-1] == 0, "a cut would click"
        self.busy = False

    def get_busy(self):
        return self.busy


@pytest.fixture
def stream(monkeypatch):
    monkeypatch.setattr(pygame.mixer, "music", Stream())
    return pygame.mixer.music


@pytest.fixture
def music(stream):
    music = Music(random.Random(1))
    music.mood, music.volume = "spring", 0.5
    run(music, 1)
    return music


def run(music, seconds):
    for _ in range(round(seconds / 0.04)):
        music.update(0.04)


def test_each_season_has_three_months():
    seasons = [season for season in ("spring", "summer", "autumn", "winter") for _ in range(3)]
    assert [mood_of(month, False) for month in range(1, 13)] == seasons


@pytest.mark.parametrize(("mood", "count", "apart"), [("autumn", 10, 8), ("autumn_tense", 5, 4)])
def test_every_section_is_heard_and_none_again_soon(mood, count, apart):
    order = [path.stem for path in islice(sections(mood, random.Random(2)), 300)]
    assert order[0] == f"{mood}-0" and len(set(order)) == count
    assert all(len(set(order[start : start + apart])) == apart for start in range(300 - apart))
    assert len({tuple(order[start : start + count]) for start in range(0, 300, count)}) > 20


def test_a_call_fades_the_music_into_its_tense_form_which_never_rests(music, stream):
    music.mood = "spring_tense"
    run(music, 1)
    assert stream.names == ["spring-0", "spring_tense-0"] and stream.volumes[-1] == 0.5
    stream.busy = False
    run(music, 0.04)
    assert stream.busy and stream.names[-1].startswith("spring_tense")
    music.mood = "spring"
    run(music, 1)
    assert stream.names[-1].startswith("spring-") and stream.names[-1] != "spring-0"


def test_a_passing_change_of_mood_does_not_end_the_section(music, stream):
    for music.mood, seconds in (("title", 0.2), ("spring", 1)):
        run(music, seconds)
    assert stream.names == ["spring-0"] and stream.volumes[-1] == 0.5


def test_after_a_long_look_away_a_fade_still_begins_gently(music, stream):
    run(music, 1)
    assert music.steady
    music.mood = "spring_tense"
    music.update(0.5)
    assert stream.volumes[-1] == 0.5 and not music.steady
    run(music, 2)
    assert stream.names[-1] == "spring_tense-0" and not music.steady


def test_it_makes_way_for_a_motif_and_stops_when_muted(music, stream):
    music.lowered_for = 1
    run(music, 0.8)
    assert stream.volumes[-1] < 0.2
    run(music, 1)
    assert stream.volumes[-1] == 0.5
    music.volume = 0
    run(music, 10)
    assert not stream.busy and stream.names == ["spring-0"]


def test_the_music_follows_a_resumed_match_a_take_back_and_the_way_out(quick_driver):
    rng, match = random.Random(3), Match(Rules.preset("quick", rounds=12))
    while not (match.round >= 4 and match.to_move == 0 and KOIKOI in match.view(0).legal):
        if match.to_move is None:
            match.deal(rng=rng)
        else:
            match.play(match.view(match.to_move).legal[0].replace(KOIKOI, "stop"))
    music, calm = quick_driver.app.audio.music, mood_of(match.round, False)
    assert music.mood == "title"
    quick_driver.sit_at(match, aids=PRACTICE)
    assert music.mood == calm != "spring"
    quick_driver.click(KOIKOI)
    quick_driver.until(lambda: music.mood == f"{calm}_tense")
    quick_driver.press(pygame.K_BACKSPACE)
    quick_driver.until(lambda: music.mood == calm)
    quick_driver.table.leave()
    quick_driver.tick()
    assert music.mood == "title"


def test_every_yaku_has_a_motif_and_so_has_an_unknown_one(monkeypatch):
    audio, played = Audio(Settings()), []
    monkeypatch.setattr(audio, "play", played.append)
    for key in (*YAKU, "from_a_later_version"):
        audio.play_yaku(key, 1)
    audio.play_yaku("chaff", 7)
    assert set(played) == {path.stem for path in SOUNDS.glob("yaku_*.ogg")}


def test_no_file_is_opened_by_the_thread_that_draws(monkeypatch, stream):
    openers, begun, decode = set(), threading.Event(), pygame.mixer.Sound
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(
        pygame.mixer, "Sound", lambda path: openers.add(threading.get_ident()) or decode(path)
    )
    monkeypatch.setattr(stream, "play", lambda: openers.add(threading.get_ident()) or begun.set())
    audio = Audio(Settings())
    audio.start()
    audio.play("win")
    assert begun.wait(60)
    audio.play("slap")
    assert pygame.mixer.get_busy()
    audio.close()
    pygame.mixer.quit()
    assert len(openers) == 1 and threading.get_ident() not in openers
