import itertools
import json
import random

import pytest

from game import locale
from game.engine import Rules
from game.engine.rules import HOUSE_RULES, PRESETS
from game.engine.yaku import YAKU
from game.store import rule_file, rule_lines
from game.store.files import FileError
from game.store.rule_names import KEYS, key_named, names
from game.store.settings import Settings
from game.ui.text import rule_words, words
from tests.fuzzing import damaged_text, fuzz
from tests.support import ROOT, VECTORS, translations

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
        ("five_brights = 10 rounds = 6", {"five_brights": 10, "rounds": 6}),
        ("rounds = 6 months, 五光 = 二十 四光 = 八文", {"rounds": 6, "five_brights": 20, "four_brights": 8}),
        ("三光：５点、赤短：７ 点；青短：なし。", {"three_brights": 5, "red_ribbons": 7, "blue_ribbons": 0}),
        ("rounds = 12 (a year), Boar, Deer, Butterfly = 5", {"rounds": 12, "boar_deer_butterfly": 5}),
        ("tie = sudden death birds = 5", {"tie": "sudden_death", "birds": 5}),
        ("rounds = 6 was rounds = 3\n五光 = 9 旧五光 = 3", {"rounds": 6, "five_brights": 9}),
        ("rounds = 6// ours\nbirds = 5 as ever (or sugawara = 5) # tie = x", {"rounds": 6, "birds": 5}),
        ("sake_cup = animal (chaff not counted)", {"sake_cup": "animal"}),
        ("sake_cup = animal   chaff is not allowed", {"sake_cup": "animal"}),
        ("sake_cup = animal - chaff doesn't count", {"sake_cup": "animal"}),
        ("sake_cup = animal\tand chaff is wrong", {"sake_cup": "animal"}),
        ("koikoi_scoring = multiply (own and opponent's calls)", {"koikoi_scoring": "multiply"}),
        ("first_dealer = player   2 is the guest", {"first_dealer": "player"}),
        ("rounds = 3   years ago we played 12", {"rounds": 3}),
        ("rounds = 12 years ago it was less\n月数 = 12　　年", {"rounds": 12}),
        ("preset = classic\nsake_cup = animal, chaff", PRESETS["classic"].as_dict() | {"sake_cup": "both"}),
        ("sake_cup = animal or chaff   as we like", {"sake_cup": "either"}),
        ("sake_cup = animal or chaff and rounds = 1 year - long", {"sake_cup": "either", "rounds": 12}),
        ("birds = 5 points/round\n五光 = 20 文とする", {"birds": 5, "five_brights": 20}),
        ("sets_grow = on   1 point", {"sets_grow": True}),
        *[
            (f"五光＝20{between}four_brights = 12", {"five_brights": 20, "four_brights": 12})
            for between in (
                " / ",
                "／",
                " | ",
                "|",
                " and ",
                ", AND ",
                "点 と ",
                "点と",
                "・",
                " & ",
                "점 그리고 ",
            )
        ],
        ("rounds = 6 games five_brights = 20", {"rounds": 6, "five_brights": 20}),
        ("2024年 正月\n3 sisters\nNo cheating\nRules for 12 rounds\nrounds = 12", {"rounds": 12}),
        ("rounds = 6 rounds = half of it\nbirds = 5 tie: we had none", {"rounds": 6, "birds": 5}),
        ("five_brights = 10  15 is too many\nbirds = 5 default = 0", {"five_brights": 10, "birds": 5}),
        ("rounds = 12  1 year\nrounds = 12 year game\n回戦数 = 一年\n판 수 = 1년", {"rounds": 12}),
        ("rounds = half a year\n月数 = 半年\n판 수 = 6판", {"rounds": 6}),
        ("rounds = 2 years\ntarget_score = 百二十", {"rounds": 24, "target_score": 120}),
        ("sake_cup = Animal or chaff", {"sake_cup": "either"}),
        ("sake_cup = animal, never chaff", {"sake_cup": "animal"}),
        ('koikoi_scoring = "multiply own"', {"koikoi_scoring": "multiply_own"}),
        (
            "Gokō = 10\n총통 = 즉시 승리\n쓰키미자케 = 없음",
            {"five_brights": 10, "hand_four": "score", "moon_viewing": 0},
        ),
        ("Koi-Koi rules: the Tanakas\n=====\n【役】\n・五光＝20", {"five_brights": 20}),
        ("こいこい\n코이코이 규칙\nSunday club: 3 players\n五光＝20※高め 2배 = 3", {"five_brights": 20}),
        ("草加家のこいこい\n倍付け = 7文以上", {"double_from": 7}),
        ("こいこい後の一杯 = 3\nこいこい後の花見・月見 = 3", {"viewing_after_koikoi": 3}),
        ("流局時の親 = 続投\n流局時の親 = 親を続ける", {}),
        ("moon_viewing = yes\npreset = arena", PRESETS["arena"].as_dict()),
        ("rounds = 3\npreset = Arena", PRESETS["arena"].as_dict() | {"rounds": 3}),
    ],
)
def test_spellings(text, changes):
    assert parse(text) == Rules(**changes)


@pytest.mark.parametrize("case", json.loads((VECTORS / "rule-files.json").read_text(encoding="utf-8")))
def test_the_cases_of_the_specification(case):
    if "rules" in case:
        assert parse(case["text"]) == Rules.from_json(case["rules"])
    else:
        with pytest.raises(FileError) as refusal:
            parse(case["text"])
        assert refusal.value.lines == (case["refused_line"],)


@pytest.mark.parametrize("language", locale.LANGUAGES)
def test_a_file_may_say_whatever_the_editor_shows(language):
    locale.set_language(language)
    rng = random.Random(language)
    for number in range(40):
        rules, settings = Rules.random(rng), Settings(romanised_yaku=bool(number % 2))
        shown = [f"{locale._('Preset')} = {words.preset(rules.nearest_preset)}"] + [
            f"{rule_words.title(key, settings)}{rng.choice(['=', ': ', '＝'])}{rule_words.value(key, value)}"
            for key, value in rng.sample(list(rules.as_dict().items()), len(HOUSE_RULES))
        ]
        assert parse(["\n", " ", ", ", "、", ";"][number % 5].join(shown)) == rules
    for key, rule in HOUSE_RULES.items():
        for choice in rule.choices:
            assert getattr(parse(f"{key} = {rule_words.value(key, choice.value)}"), key) == choice.value


def test_the_words_of_the_first_release_keep_their_meaning():
    """Each line is what that editor showed in Japanese or Korean, and after # the same by its key."""
    for line in SAMPLE.with_name("house-rule-names-1.txt").read_text(encoding="utf-8").splitlines():
        shown, meant = line.split("  # ")
        assert list(rule_lines.settings(shown)) == list(rule_lines.settings(meant))


@pytest.mark.parametrize("language", locale.LANGUAGES)
def test_a_comment_never_changes_a_value(language):
    locale.set_language(language)
    rng = random.Random(language)
    for key, rule in HOUSE_RULES.items():
        values = [each.value for each in rule.choices] or list(rule.span or (False, True))[:4]
        shown = " ".join([locale._(rule.title), *(rule_words.value(key, value) for value in values)])
        vocabulary = [*shown.split(), "own", "chaff", "and chaff", "years", "年", "년"]
        for value, form in itertools.product(values, ("({})", "  {} x", "- {} x", "\t{} x", "# {}")):
            comment = " ".join(word for word in rng.sample(vocabulary, 3) if not word[-1].isdigit())
            line = f"{key} = {value} {form.format(comment)}"
            assert list(rule_lines.settings(rule_lines.content(line))) == [(key, value)], line


def test_every_name_means_one_key():
    assert [name for key in KEYS | YAKU for name in names(key) if key_named(name) != key] == []


def test_the_japanese_names():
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
        ("wager: 1\nrounds: 3", "line 1: unknown rule 'wager'$"),
        ("五光20点\n四光 = 3", "line 1: .* has no ="),
        ("月見酒はなし\n四光 = 3", "line 1: .* has no ="),
        ("Five Brights ten\nrounds = 3", "line 1: .* has no ="),
        ("We play without the moon", "line 1: .* has no ="),
        ("rounds = 3\nOur rules", "line 2: .* has no ="),
        ("五光＝20　四先＝12", "unknown rule '四先'"),
        ("rounds = 3 Rany Three Brights = 5", "did you mean rainy_three_brights"),
        ("five_brights = 10 round = 6", "did you mean rounds"),
        ("rounds: 3, tie: suden death", "tie cannot be"),
        ("rounds = 3, chaff = 2", "chaff always counts"),
        ("rounds = 6 rounds = 3", "line 1: rounds is set twice"),
        ("moon_viewing = on\npreset = arena\n月見酒 = 5", "lines 1, 3: .* to 1 and to 5"),
        ("preset = classic\n月札 = あり", "line 2: month_cards has no points in classic"),
        ("moon_viewing = on 3", "cannot be 'on 3'"),
        ("double_from = on", "cannot be"),
        ("bright_multiplier_from = off", "cannot be"),
        ("bust = -1", "cannot be"),
        ("sake_cup = animal/chaff", "cannot be"),
        *[
            (f"rounds = {bad}", "rounds cannot be")
            for bad in (
                "1, 2",
                "1 2 tie = draw",
                "1/2",
                "1/2 birds = 5",
                "6と12",
                "9 years",
                "1年半",
                "一二",
                "1 1/2",
                "2 dozen",
            )
        ],
        ("rounds = 1 year 6 months", "rounds may be '1' or '1 year' here; put #"),
        ("rounds = 3 years ago we played 12", "may be '3' or '3 years'"),
        ("rounds = 1   year", "may be"),
        ("rounds = 3 年と半年", "may be"),
        ("tie = sudden death/draw", "cannot be"),
        ("sake_cup = animal and chaff is wrong", "may be 'animal' or 'animal and chaff'"),
        ("sake_cup = animal, chaff doesn't count", "may be"),
        ("koikoi_scoring = multiply own and other calls", "may be"),
        *[
            (f"rounds = 6 {rest}", "line 1: (four_brights|四光) is set inside a comment")
            for rest in (
                "or so four_brights = 12",
                "as we always have had it, four_brights: 12",
                "as we always have had it four_brihgts = 12",
                "as we always have had it four_brights = twelve",
                "was rounds = 3, four_brights = 12",
                "// four_brights = 12",
                "- four_brights = 12",
                "それから四光＝12",
                "→ 四光（雨なし）＝12",
            )
        ],
        ("五光＝20 / 四先＝12", "unknown rule '四先'"),
        ("rounds = 6 / rounds = 3", "set twice"),
        *[
            (f"{first}\nbirds = 5", "line 1: ")
            for first in (
                "12 rounds",
                "6 months each",
                "12ヶ月",
                "半年",
                "no moon viewing",
                "20点 五光",
                "Ours: tie: draw - always",
            )
        ],
        ("target_score = 1 000 points wins", "cannot be"),
        ("five_brights = 1年", "cannot be"),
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
