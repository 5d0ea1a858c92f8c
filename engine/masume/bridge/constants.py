"""What the page needs of the engine before Python is up. The build writes it into the page."""

from masume.core.limits import LEVEL_BYTES
from masume.storage import daily, drafts, keys, levels, listing


def constants() -> dict[str, object]:
    return {
        "KEYS": {name: prefix for name, prefix in vars(keys).items() if name.isupper()},
        "VERSIONS": {
            "MADE": levels.MADE_VERSION,
            "DRAFT": drafts.VERSION,
            "DAILY_WIN": daily.VERSION,
        },
        "LONGEST_NAME": listing.LONGEST_NAME,
        "LEVEL_BYTES": LEVEL_BYTES,
    }
