"""The page needs these constants before Python has started, so the build writes them into it."""

from masume.core import limits
from masume.games.books import BOOKS
from masume.learn import LESSON_GAMES, RIVAL_ADDRESS, record
from masume.storage import daily, daily_results, drafts, keys, listing

_LIMITS = (
    *("CHAT_CHARACTERS", "PACK_LEVELS", "ARCHIVE_BYTES", "CODE_KILOBYTES", "RUN_SECONDS"),
    *("MOVE_SECONDS", "CODE_MEMORY_MEGABYTES", "REPORT_CHARACTERS", "BOARD_SIDE", "GAME_BYTES"),
    "GAME_PAIR_CELLS",
)


def constants() -> dict[str, object]:
    return {
        "KEYS": {name: prefix for name, prefix in vars(keys).items() if name.isupper()},
        "VERSIONS": {"DRAFT": drafts.VERSION, "DAILY_RESULT": daily_results.VERSION},
        **{name: getattr(limits, name) for name in _LIMITS},
        "DAILY_GRACE_MS": daily.GRACE_MS,
        "DAILY_BOOKS": [
            {"since": book.since.isoformat(), "edition": book.edition, "leads": book.leads}
            for book in BOOKS
        ],
        "LONGEST_NAME": listing.LONGEST_NAME,
        "LESSON_GAMES": LESSON_GAMES,
        "RIVAL_ADDRESS": RIVAL_ADDRESS,
        "CODE_PREFIX": record.PREFIX,
    }
