import argparse

from game.ui.scene import Scene

from . import unleash


def _kinds(base: type[Scene]) -> set[str]:
    return {name for kind in base.__subclasses__() for name in {kind.__name__} | _kinds(kind)}


def main() -> None:
    parser = argparse.ArgumentParser(description="Uses every screen of the game at random.")
    parser.add_argument("--events", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    monkey = unleash(arguments.events, arguments.seed)
    print(f"{monkey.posted.total()} events: {dict(monkey.posted.most_common())}")
    print(f"{monkey.scenes.total()} gestures, by scene: {dict(monkey.scenes.most_common())}")
    # Reception is only a base, and Mishap follows an exception, which ends a run.
    print("not reached:", sorted(_kinds(Scene) - {"Reception", "Mishap", *monkey.scenes}) or "none")


if __name__ == "__main__":
    main()
