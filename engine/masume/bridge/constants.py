"""What the page needs of the engine before Python is up. The build writes it into the page."""

from masume.core.limits import ARCHIVE_BYTES, CHAT_CHARACTERS, PACK_LEVELS
from masume.storage import daily, drafts, keys, levels, listing, packs


def constants() -> dict[str, object]:
    return {
        "KEYS": {name: prefix for name, prefix in vars(keys).items() if name.isupper()},
        "VERSIONS": {
            "MADE": levels.MADE_VERSION,
            "DRAFT": drafts.VERSION,
            "PACK": packs.VERSION,
            "DAILY_WIN": daily.VERSION,
        },
        "CHAT_CHARACTERS": CHAT_CHARACTERS,
        "PACK_LEVELS": PACK_LEVELS,
        "LONGEST_NAME": listing.LONGEST_NAME,
        "ARCHIVE_BYTES": ARCHIVE_BYTES,
    }
