import random
import weakref
from collections import Counter
from dataclasses import replace
from itertools import accumulate
from typing import get_args

import pygame
import pytest

from game.cpu import HOSTS
from game.engine import Match, Rules, events
from game.play.flow import Over
from game.play.setup import Mode
from game.ui.assets.table_map import TableMap, map_path
from game.ui.common.portraits import FOLDER, Expression
from game.ui.table.cut_ins.finale import ending
from game.ui.table.host.reactions import Reactions
from game.ui.text.host_lines import LINES, Topic
from tests.driver import years
from tests.driver.positions import found
from tests.driver.tours.host_table import before_moon_viewing, call_koikoi, open_hosts_looks, visit


def random_match(seed, rounds=6):
    rng, match, told = random.Random(seed), Match(Rules(rounds=rounds)), []
    while not match.finished:
        told += match.deal(rng=rng) if match.to_move is None else match.play(rng.choice(match.legal_moves))
    return told


def reactions(host, told):
    reacting = Reactions(host, 1)
    return [reacting.to(event) for event in told]


@pytest.mark.parametrize("host", HOSTS)
def test_other_hidden_cards_give_the_same_reactions(host):
    told = random_match(HOSTS[host].month)
    expected = reactions(host, told)
    assert any(each and each.topic for each in expected)
    exchanged = [
        replace(event, hands=event.hands[::-1]) if isinstance(event, events.Dealt) else event
        for event in told
    ]
    assert exchanged != told
    for other in (exchanged, *([events.seen_by(event, seat) for event in told] for seat in (0, 1))):
        assert reactions(host, other) == expected


def test_a_host_neither_repeats_itself_nor_chatters():
    heard = set()
    for seed in range(8):
        told = random_match(seed)
        rounds = list(accumulate(isinstance(event, events.Dealt) for event in told))
        for host in HOSTS:
            said = [
                (number, each.topic)
                for number, each in zip(rounds, reactions(host, told), strict=True)
                if each and each.topic
            ]
            assert len({topic for _, topic in said}) == len(said)
            assert max(Counter(number for number, _ in said).values()) <= 3
            heard |= {topic for _, topic in said}
    assert heard == set(get_args(Topic)) - {"greeting", "victor", "beaten"}


def test_every_host_has_its_own_lines():
    for host in HOSTS:
        assert set(LINES[host]) == set(get_args(Topic)) - ({"calls"} if host == "deer" else set())
    lines = [line for host in HOSTS for line in LINES[host].values()]
    assert len(set(lines)) == len(lines)


@pytest.mark.parametrize("host", HOSTS)
def test_no_portrait_is_cut_off_but_at_the_waist(host):
    pictures = set()
    for expression in get_args(Expression):
        picture = pygame.image.load(FOLDER / f"{host}-{expression}.webp")
        inked, whole = picture.get_bounding_rect(128), picture.get_rect()
        assert (inked.left > 0, inked.top > 0, inked.right < whole.right) == (True,) * 3, expression
        assert inked.bottom == whole.bottom
        pictures.add(pygame.image.tobytes(picture, "RGBA"))
    assert len(pictures) == 5


def test_the_hosts_tables_have_the_zones_of_the_cloth(driver):
    def zones(name):
        return map_path(name).read_text(encoding="utf-8").partition('name="zones"')[2]

    assert {zones(host) for host in HOSTS} == {zones("cloth")} != {""}
    assert not TableMap(map_path("fox")).left_out


@pytest.mark.parametrize("remarks", [True, False])
def test_a_call_is_answered_unless_the_host_is_silenced(quick_driver, remarks):
    quick_driver.app.settings.change(host_remarks=remarks)
    visit(quick_driver, "crane", before_moon_viewing())
    host = quick_driver.table.view.host
    assert (host.expression, host.speech) == ("calm", "")
    call_koikoi(quick_driver)
    assert host.speech == LINES["crane"]["dared"] * remarks


def test_only_the_year_is_played_on_the_hosts_table(driver):
    app = driver.app

    def looks():
        driver.tick()
        return app.appearance.table.path.stem, app.canvas.deck.back

    visit(driver, "fox", before_moon_viewing())
    assert looks() == ("fox", "fox")
    assert (app.settings.table, app.settings.back) == ("cloth", "red")
    driver.table.leave()
    assert looks() == ("cloth", "red")
    visit(driver, "fox", before_moon_viewing(), Mode.ORDINARY)
    assert looks() == ("cloth", "red")


def test_the_settings_offer_the_looks_of_beaten_hosts_alone(driver):
    years.file(driver, years.month_match("crane", True), years.month_match("warbler", False))
    open_hosts_looks(driver)
    offered = {key for key in driver.keys("table:", "back:") if key.partition(":")[2] in HOSTS}
    assert offered == {"table:crane", "back:crane"}
    driver.click("table:crane", "back:crane")
    assert (driver.app.appearance.table.path.stem, driver.app.canvas.deck.back) == ("crane", "crane")


def test_a_change_of_table_frees_the_pictures_of_the_last(driver):
    visit(driver, "fox", before_moon_viewing())
    ground = weakref.ref(driver.app.appearance.table.ground(driver.app.canvas))
    visit(driver, "boar", before_moon_viewing())
    driver.tick()
    assert ground() is None


@pytest.mark.parametrize("winner, topic", [(0, "beaten"), (1, "victor")])
def test_the_host_has_the_last_word_unless_it_is_silenced(quick_driver, winner, topic):
    match = found(lambda match: match.result.winner == winner, Rules(rounds=1))
    visit(quick_driver, "boar", match, Mode.ORDINARY)
    for remarks in (True, False):
        quick_driver.app.settings.change(host_remarks=remarks)
        assert (LINES["boar"][topic] in ending(quick_driver.table.stage, match.result).detail) == remarks


def test_no_remark_hides_the_result(quick_driver):
    visit(quick_driver, "tanuki", before_moon_viewing(), Mode.ORDINARY)
    quick_driver.click("hand:8-1", "stop")
    quick_driver.control("next")
    table = quick_driver.table
    assert table.view.host.speech
    table.flow.state = Over(table.flow.port.session.match.result)
    assert not table.view.host.speech
