from game.play.names import clean_name


def test_a_name_stays_one_short_line_of_text():
    assert clean_name(" {x}\n%s\0\u202e\ud800 花 ") == "{x} %s 花"
    assert clean_name("a" * 999) == "a" * 24
