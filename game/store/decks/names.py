"""What a picture's name says of its card, in English, Japanese, romaji or Korean."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple, TypeVar

from ...engine import DECK, Card, Kind

T = TypeVar("T")

_MONTHS = (
    "january jan ichigatsu mutsuki 睦月 일월",
    "february feb febuary nigatsu kisaragi 如月 이월",
    "march mar sangatsu yayoi 弥生 삼월",
    "april apr shigatsu uzuki 卯月 사월",
    "may gogatsu satsuki 皐月 오월",
    "june jun rokugatsu minazuki 水無月 유월",
    "july jul shichigatsu nanagatsu fumizuki 文月 칠월",
    "august aug hachigatsu hazuki 葉月 팔월",
    "september sep sept kugatsu nagatsuki 長月 구월",
    "october oct jugatsu kannazuki 神無月 시월",
    "november nov juichigatsu shimotsuki 霜月 십일월",
    "december dec junigatsu shiwasu 師走 십이월",
)
_PLANTS = (
    "pine matsu matu songhak 松 まつ 송학 솔 소나무",
    "plum ume maejo maehwa 梅 うめ 매조 매화",
    "cherry sakura beotkkot 桜 櫻 さくら 벚꽃 사쿠라",
    "wisteria wistaria fuji huji heukssari 藤 ふじ 흑싸리 등나무",
    "iris orchid ayame shobu kakitsubata nancho 菖蒲 杜若 燕子花 あやめ しょうぶ かきつばた 난초 창포 붓꽃",
    "peony peonies botan moran 牡丹 ぼたん 모란 목단",
    "clover bushclover lespedeza hagi hongssari 萩 はぎ 홍싸리 싸리",
    "susuki pampas grass silvergrass miscanthus eulalia bozu gongsan 芒 薄 坊主 すすき ぼうず 공산 억새",
    "chrysanthemum chrysanth chrys mum kiku gukhwa 菊 きく 국화 국진 국준",
    "maple momiji momizi koyo kaede danpung 紅葉 楓 もみじ 단풍",
    "willow rain yanagi ame bi 柳 雨 やなぎ あめ 비 버들 버드나무",
    "paulownia pawlonia paulonia kiri odong 桐 きり 오동 똥",
)
_SUBJECTS = {
    "1-1": "crane tsuru turu 鶴 つる 학 두루미",
    "2-1": "warbler bushwarbler nightingale uguisu 鶯 鴬 うぐいす 휘파람새 꾀꼬리",
    "3-1": "curtain banner maku manmaku 幕 まく 장막 만막",
    "4-1": "cuckoo hototogisu kakko kakku 不如帰 時鳥 杜鵑 郭公 ほととぎす 두견",
    "5-1": "bridge yatsuhashi yatuhasi hashi 橋 やつはし 다리",
    "6-1": "butterfly butterflies cho chocho 蝶 ちょう 나비",
    "7-1": "boar inoshishi inosisi ino 猪 いのしし 멧돼지",
    "8-1": "moon fullmoon tsuki tuki mangetsu 月 つき 보름달 명월 달",
    "8-2": "geese goose kari gan 雁 かり 기러기",
    "9-1": "sake cup sakazuki sakezuki 盃 杯 さかずき 술잔",
    "10-1": "deer stag shika sika 鹿 しか 사슴",
    "11-1": "rainman poet calligrapher umbrella frog michikaze tofu 道風 蛙 かえる 우산",
    "11-2": "swallow tsubame tubame 燕 つばめ 제비",
    "11-4": "lightning thunder storm kaminari oni onifuda 雷 鬼 かみなり 번개",
    "12-1": "phoenix pheonix hoo hoh 鳳凰 ほうおう 봉황",
}
_KINDS = {
    Kind.BRIGHT: "bright hikari kwang gwang 光 ひかり 광",
    Kind.ANIMAL: "animal seed tane yul yeol yeolkkeut yeolggeut 種 たね 열끗 열 끗 타네",
    Kind.RIBBON: "ribbon grassribbon scroll slip tanzaku tan akatan aotan tti ddi dan hongdan cheongdan "
    "chungdan chodan 短 赤丹 青丹 たん 띠 홍단 청단 초단 단자쿠",
    Kind.CHAFF: "chaff junk dreg trash kasu pi ssangpi 滓 素札 かす 피 쌍피 껍데기 카스",
}
_LOOSE_KINDS = {
    Kind.BRIGHT: "light ko",
    Kind.RIBBON: "poetry poem blue red purple aka ao",
    Kind.CHAFF: "plain normal basic common",
}
"""These count only where no other word tells the type: a plain ribbon is a ribbon."""
_BACKS = "back backside ura uramen cover reverse rear 裏 背面 うら 뒷면 뒤"
_FILLERS = "no ni to and with card hanafuda hwatu fuda"

_NOISE = re.compile(r"\d+px|\d{2,}x\d+|@\dx")
_DOWNLOAD = re.compile(r"(?<=\w) ?\((\d)\)$")
_MONTH_NUMBER = re.compile(r"(\d{1,2}|十?[一二三四五六七八九]|十|正)[ _-]?(?:月|월|gatsu|がつ)")
_KANJI_MONTHS = "一 二 三 四 五 六 七 八 九 十 十一 十二"
_POINTS = re.compile(r"(?<!\d)(20|10|5|1)[ _-]?(?:点|文|점|끗|(?:pts?|points?|ten)(?![a-z]))")
_WORTH = {20: Kind.BRIGHT, 10: Kind.ANIMAL, 5: Kind.RIBBON, 1: Kind.CHAFF}
_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ン") + 1)}
_MANY = 16
"""In fewer names than this, a word or number that they share may well be meant."""


def _folded(text: str) -> str:
    """One spelling for all of Hōō, houou and HOO, and for katakana and hiragana."""
    text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text).casefold())
    return unicodedata.normalize("NFC", text).translate(_HIRAGANA).replace("ou", "o").replace("uu", "u")


def _by_word(meanings: dict[T, str]) -> dict[str, T]:
    return {word: meaning for meaning, words in meanings.items() for word in _folded(words).split()}


_MONTH = _by_word(dict(enumerate(_MONTHS, 1)))
_PLANT = _by_word(dict(enumerate(_PLANTS, 1)))
_SUBJECT = _by_word({Card(card): words for card, words in _SUBJECTS.items()})
_KIND, _LOOSE_KIND = _by_word(_KINDS), _by_word(_LOOSE_KINDS)
_BACK = set(_folded(_BACKS).split())
_WORDS = {*_MONTH, *_PLANT, *_SUBJECT, *_KIND, *_LOOSE_KIND, *_BACK, *_FILLERS.split()}
_ENGLISH_MONTHS = {word for words in _MONTHS for word in (words.split()[0], words[:3])}
_USUAL_KINDS = {"hikari", "tane", "tanzaku", "kasu", *(kind.value for kind in Kind)}
_TITLE_WORDS = _WORDS - _ENGLISH_MONTHS - _USUAL_KINDS
_LATIN, _ASIAN = (
    re.compile("|".join(sorted((word for word in _WORDS if word.isascii() == latin), key=len, reverse=True)))
    for latin in (True, False)
)


class Name(NamedTuple):
    calendar_month: int | None
    """As written, so 11 and 12 may be in the Korean order."""
    plant_month: int | None
    """By its plant or its subject."""
    kind: Kind | None
    numbers: tuple[int, ...]
    with_letters: tuple[int, ...]
    """The numbers, and among them the lone letters a to l as 1 to 12."""
    is_back: bool


def read_names(stems: Collection[str]) -> dict[str, Name]:
    """A word or a number that most of them share, as in cherry_deck_2_07, is the deck's and not a card's."""
    tokens = {stem: _tokens(stem) for stem in stems}
    _spell_out_points(tokens.values())
    _drop_title(tokens.values())
    counts = Counter(word for each in tokens.values() for word in set(each) & _WORDS)
    for word, count in counts.items():
        # Half of a deck is chaff, and a small one may be all brights or all January.
        least, share = (_MANY, 0.75) if word in _KIND or word in _MONTH else (4, 0.6)
        if count > max(least, share * len(tokens)):
            for each in tokens.values():
                if word in each:
                    each.remove(word)
    for end in (0, -1):
        while True:
            ends = Counter(each[end] for each in tokens.values() if each).most_common(1)
            if not ends or ends[0][1] <= max(_MANY, 0.75 * len(tokens)):
                break
            for each in tokens.values():
                if each and each[end] == ends[0][0]:
                    del each[end]
    return {stem: _name(each) for stem, each in tokens.items()}


def _spell_out_points(names: Collection[list[str]]) -> None:
    """Bare numbers are points, as in 01_20 and pine-5, if most fit their months and cannot be places."""
    untyped = [(each, name) for each in names if (name := _name(each)).numbers and not name.kind]
    for position in (1, 0):
        found = []
        for each, name in untyped:
            month = name.plant_month or name.calendar_month or (name.numbers[0] if position else 0)
            kind = _WORTH.get(name.numbers[position]) if position < len(name.numbers) else None
            if kind and _count(month, kind):
                found.append((each, kind))
        kinds = {kind for _, kind in found}
        if len(found) > max(2, 0.75 * len(untyped)) and (Kind.BRIGHT in kinds or len(kinds) > 2):
            for each, kind in found:
                each[[at for at, token in enumerate(each) if token.isdecimal()][position]] = kind.value
            return


def _drop_title(names: Collection[list[str]]) -> None:
    """However few the cards, a word that all share is a title if each has its place without it: sakura39."""
    cards = [
        each
        for each in names
        if _has_place([token for token in each if token not in _TITLE_WORDS])
        or ((name := _name(each)).calendar_month or name.plant_month or name.kind)
    ]
    shared = _TITLE_WORDS.intersection(*cards) or _USUAL_KINDS.intersection(*cards)
    rests = [[token for token in each if token not in shared] for each in cards]
    if cards and all(map(_has_place, rests)) and not _tell(shared, list(map(_name, rests))):
        for each, rest in zip(cards, rests, strict=True):
            each[:] = rest


def _tell(words: set[str], rests: list[Name]) -> bool:
    """Whether shared words fit every name too well for a title: gwang_3, or sakura1 to sakura4."""
    if any(rest.kind for rest in rests):
        return False
    kinds = _KIND | _LOOSE_KIND if all(rest.calendar_month for rest in rests) else _KIND
    if kind := next(filter(None, map(kinds.get, sorted(words))), None):
        numbers = [(*filter(None, [rest.calendar_month]), *rest.numbers, 1) for rest in rests]
        return all(which <= _count(month, kind) for month, which, *_ in numbers)
    places = {rest.numbers for rest in rests}
    is_plant = words.isdisjoint({*_BACK, *_MONTH})
    return places <= {(1,), (2,), (3,), (4,)} and (len(places) == 4 or not is_plant)


def _count(month: int, kind: Kind) -> int:
    """The most that it has, in either order of the last two months."""
    months = (11, 12) if month in (11, 12) else (month,)
    return max(sum((card.month, card.kind) == (each, kind) for card in DECK) for each in months)


def _has_place(tokens: list[str]) -> bool:
    name = _name(tokens)
    if name.calendar_month:
        return bool(name.kind or name.numbers)
    if name.kind:
        # A number after the type may only count the chaff.
        return tokens[0].isdecimal() and _count(int(tokens[0]), name.kind) > 0
    match name.numbers:
        case (*_, month, place):
            return 1 <= month <= 12 and place <= 4
        case (number,):
            return number <= len(DECK) or (1 <= number // 100 <= 12 and number % 100 <= 4)
    return False


def _tokens(stem: str) -> list[str]:
    """Its known words, numbers and lone letters."""
    text = _NOISE.sub(" ", _folded(re.sub("(?<=[a-z])(?=[A-Z][a-z])", " ", stem)))
    # "card (7)" is no second download: it has no other number.
    if re.search(r"\d", _DOWNLOAD.sub("", text)):
        text = _DOWNLOAD.sub("", text)
    text = _MONTH_NUMBER.sub(_month_word, text)
    text = re.sub(r"^(tsuki|月)(?=[ _-]?\d)", "", text)  # A month here, and not the moon.
    text = _POINTS.sub(lambda points: f" {_WORTH[int(points[1])].value} ", text)
    tokens: list[str] = []
    parts = re.findall(r"\d+|[a-z]+|[^\W\d_a-z]+", text)
    while parts:
        part = parts.pop(0)
        if parts and part.isalpha() and part + parts[0] in _WORDS:
            part += parts.pop(0)
        if part.isdecimal() or re.fullmatch("[a-l]", part):
            tokens.append(part)
        elif not part.isascii():
            tokens += _ASIAN.findall(part)
        elif "".join(words := _LATIN.findall(part)) in (part, part.removesuffix("s")):
            tokens += words
    return tokens


def _month_word(found: re.Match[str]) -> str:
    written = found[1].replace("正", "一")
    kanji = dict(zip(_KANJI_MONTHS.split(), range(1, 13), strict=True))
    number = int(written) if written.isdecimal() else kanji.get(written, 0)
    return f" {_MONTHS[number - 1].split()[0]} " if 1 <= number <= 12 else found[0]


def _name(tokens: list[str]) -> Name:
    def first(meanings: dict[str, T]) -> T | None:
        return next((meanings[token] for token in tokens if token in meanings), None)

    calendar, plant, kind = first(_MONTH), first(_PLANT), first(_KIND)
    months = [plant] if plant else [11, 12] if calendar in (11, 12) else [calendar] if calendar else None
    subjects = [_SUBJECT[token] for token in tokens if token in _SUBJECT]
    if subjects := [card for card in subjects if months is None or card.month in months]:
        # In moon_geese and moon_chaff, the moon only names the month.
        plant, kind = subjects[-1].month, kind or subjects[-1].kind
    counted = [token for token in tokens if token not in _WORDS]
    return Name(
        calendar,
        plant,
        kind or (first(_LOOSE_KIND) if calendar or plant or len(counted) < 2 else None),
        tuple(int(token) for token in counted if token.isdecimal()),
        tuple(int(token) if token.isdecimal() else ord(token) - ord("a") + 1 for token in counted),
        not _BACK.isdisjoint(tokens),
    )
