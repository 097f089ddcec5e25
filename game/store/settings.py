"""The player's choices."""

from dataclasses import dataclass

SPEEDS = {"slow": 1.6, "normal": 1.0, "fast": 0.55, "instant": 0.0}
"""How long an animation takes, against normal."""
HAND_ORDERS = ("month", "type", "dealt")
BACKS = ("red", "black", "indigo")
TEXT_SIZES = (100, 125, 150)
QUIET_AFTER = 10
"""Cards played, after which the table stops saying how to play one."""
LONGEST_PAUSE = 3
SMALLEST_WINDOW = (640, 360)


@dataclass
class Settings:
    level: str = "normal"
    preset: str = "quick"
    rule_set: str = ""
    """The file of one of the player's rule sets, which is played in place of the preset."""
    default_rules_seen: str = ""
    """What koikoi.cnf said at the last start."""
    rounds: int | None = None
    """None follows the rules chosen, as does `viewings`."""
    viewings: bool | None = None
    practice: bool = False
    year_own_rules: bool = False
    """The year is played by the rules chosen, and not by each host's."""

    name: str = ""
    recent_hosts: str = ""
    """The addresses last joined, latest first, with spaces between."""
    server: str = ""
    """The address of the server to play on. The game comes with none."""
    accept_bots: bool = False
    """In a server's queue."""
    phrases_muted: bool = False
    language: str = "en"
    romanised_yaku: bool = False

    month_numbers: bool = True
    type_badges: bool = False
    confirm_discard: bool = False
    glow: bool = True
    threat_marks: bool = True
    hand_order: str = "month"
    cpu_pause: float = 0.5
    """In seconds."""
    host_remarks: bool = True
    speed: str = "normal"
    reduced_motion: bool = False
    text_size: int = 100
    """In per cent."""

    tracker: bool = True
    discard_warnings: bool = True
    card_tips: bool = True
    move_log: bool = True
    hints: bool = True
    panel_open: bool = False
    """The tracker and the move log are unfolded."""
    prompts_obeyed: int = 0
    """Counted up to `QUIET_AFTER`."""
    tutorial_offered: bool = False

    effects_volume: float = 0.8
    music_volume: float = 0.4
    muted: bool = False

    table: str = "cloth"
    """A shipped table's name, a host's, or the path of a map."""
    back: str = "red"
    """One of `BACKS`, or a host's name."""
    deck_folder: str = ""
    deck_reversed: bool = False
    """Set by version 1.0 alone. It holds until the deck is next chosen, which stores its arrangement."""
    own_back: bool = False
    """The back of the player's deck, if it has one, in place of `back`."""
    full_screen: bool = False
    monitor: int = 0
    """Where the window last was. One that is no longer there means the first."""
    window_width: int | None = None
    window_height: int | None = None
    """None suits the window to the desktop."""

    @property
    def animated(self) -> bool:
        return bool(SPEEDS[self.speed]) and not self.reduced_motion

    def change(self, **changes: object) -> None:
        """The window follows a change, and the file keeps it, by themselves."""
        for name, value in changes.items():
            setattr(self, name, value)
