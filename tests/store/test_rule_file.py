import random

import pytest

from game import locale
from game.engine import Rules
from game.engine.rules import HOUSE_RULES, PRESETS
from game.store import rule_file
from game.store.files import FileError
from game.store.rule_spelling import KEYS
from tests.fuzzing import damaged_text, fuzz
from tests.support import ROOT, translations

SAMPLE = ROOT / "tests" / "samples" / "house-rules-1.cnf"
SAMPLE_RULES = Rules.preset("traditional", rounds=6, moon_viewing=0, tie="sudden_death")


def parse(text):
    return rule_file.parse(text, "ours.cnf")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_the_sample_however_it_is_saved(tmp_path, encoding, ending):
    (tmp_path / "f").write_text(SAMPLE.read_text(encoding="utf-8"), encoding, newline=ending)
    assert rule_file.read(tmp_path / "f") == SAMPLE_RULES


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "shift_jis", "euc_jp"])
def test_another_encoding_is_refused(tmp_path, encoding):
    (tmp_path / "f").write_text(SAMPLE.read_text(encoding="utf-8"), encoding)
    with pytest.raises(FileError, match="save it as UTF-8"):
        rule_file.read(tmp_path / "f")


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        ("", {}),
        ("\t ROUNDS=12#a year", {"rounds": 12}),
        ("rounds = 12 = 6 months", {"rounds": 12}),
        ("ｒｏｕｎｄｓ　＝　１２　＃　一年", {"rounds": 12}),
        ("rounds\u00a0=\u00a0+012\u200b", {"rounds": 12}),
        ("Five-Brights = '10点'", {"five_brights": 10}),
        ("花見酒 = 3文\n花見で一杯 = 3", {"flower_viewing": 3}),
        ("handicap = −5\nハンデ = －５\nﾊﾝﾃﾞ = ー5", {"handicap": -5}),
        ("tie = “Sudden-Death”", {"tie": "sudden_death"}),
        ("手四 = 「得点」\nくっつき = PLAY", {"hand_four": "score", "hand_pairs": "play"}),
        ("雨流れ = あり\nsets_grow = On", {"rain_spoils_viewing": True, "sets_grow": True}),
        ("viewing_alone = 0\nこいこいの得点 = なし", {"viewing_alone": False, "koikoi_scoring": "none"}),
        ("rounds = 3\npreset = Arena", PRESETS["arena"].as_dict() | {"rounds": 3}),
    ],
)
def test_spellings(text, changes):
    assert parse(text) == Rules(**changes)


def test_every_japanese_name_means_one_key_and_every_value_has_one():
    names = [name for rule in KEYS.values() for name in rule.japanese]
    assert len(set(names)) == len(names)
    for key, rule in HOUSE_RULES.items():
        for name in rule.japanese:
            assert parse(f"{name} = {rule.default}") == Rules()
        for choice in rule.choices:
            assert getattr(parse(f"{key} = {choice.japanese}"), key) == choice.value


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n\nroundz = 3", "line 3: unknown rule 'roundz'; did you mean rounds"),
        ("月見一杯 = 3", "did you mean 月見で一杯"),
        ("rounds 3", "line 1: 'rounds 3' has no ="),
        ("rounds: 3\npreset: arena\nbust: no", "line 1: 'rounds: 3' has no ="),
        ("= 3", "no key"),
        ("rounds = # none", "rounds has no value"),
        ("カス = 2", "カス always counts"),
        ("preset = modern", "it takes quick, classic"),
        ("bust = 2", "it takes false, true"),
        *[
            (f"start_score = {bad}", "start_score cannot be .* it takes 0..999")
            for bad in ("1.5", "1,000", "1000", "-1", "1²", "1e2", "1_0", "1万", "1O", "--1", "true", "'1")
        ],
        ("五光 = 10\n\nfive_brights = 11", "lines 1, 3: five_brights is set twice, to 10 and to 11"),
        ("start_score = 10\nrounds = 1\ntarget_score = 5", "lines 1, 3: target_score .* start_score"),
        ("payment = gain\npreset = arena", "lines 1, 2: bust needs payment"),
        ("# koikoi-rules version 2\nnew_rule = 1", "line 1: .* from a newer Koi-Koi"),
        ("kuitan = 1\nakadora = 3\numa = 10-20\nrounds = 2\nyakitori = 0", "^ours.cnf: .* another game$"),
    ],
)
def test_refusals(text, message):
    with pytest.raises(FileError, match=message) as refusal:
        parse(text)
    assert refusal.value.translated() == str(refusal.value)


def test_a_refusal_can_be_translated(monkeypatch):
    catalogue = {(None, "{file}, line {lines}: {problem}"): "{file} {lines}行目: {problem}"}
    catalogue[None, "{key} has no value; it takes {allowed}"] = "{key}の値 ({allowed}) がありません"
    monkeypatch.setattr(locale, "_catalogue", lambda language: translations(catalogue))
    with pytest.raises(FileError) as refusal:
        rule_file.parse("rounds =", "{a}.cnf")
    assert refusal.value.translated() == "{a}.cnf 1行目: roundsの値 (1..99) がありません"


def test_a_written_file_explains_every_key_and_reads_back(tmp_path):
    for rules in (*PRESETS.values(), *(Rules.random(random.Random(seed)) for seed in range(20))):
        assert parse(rule_file.to_text(rules)) == rules
    rule_file.write(path := tmp_path / "new" / "ours.cnf", Rules())
    assert list(path.parent.iterdir()) == [path]
    text = path.read_text(encoding="utf-8")
    for key, rule in KEYS.items():
        default = str(rule.default).lower()
        assert f"{rule.allowed}. Default: {default}.\n{key} = {default}\n" in text


def test_the_default_is_in_the_settings_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("KOIKOI_HOME", str(tmp_path))
    assert rule_file.default_rules() is None
    (tmp_path / "koikoi.cnf").write_bytes(SAMPLE.read_bytes())
    assert rule_file.default_rules() == SAMPLE_RULES


def test_the_size_limit(tmp_path):
    (tmp_path / "f").write_text("#" * rule_file.MOST_CHARACTERS)
    assert rule_file.read(tmp_path / "f") == Rules()
    (tmp_path / "f").write_text("#" * (rule_file.MOST_CHARACTERS + 1))
    with pytest.raises(FileError, match="limit of 1,000,000"):
        rule_file.read(tmp_path / "f")


def test_fuzz():
    text = SAMPLE.read_text(encoding="utf-8")
    fuzz(parse, lambda rng: damaged_text(text, rng), 1000)
