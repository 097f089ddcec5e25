from tests.driver.kills import kill_and_continue


def test_continue_matches_after_the_game_is_killed(tmp_path):
    """`python -m tools.kills` does the same hundreds of times."""
    seen = kill_and_continue(tmp_path, kills=3)
    assert sum(count for what, count in seen.items() if what.startswith("continued")) >= 1
