"""This module finds the kind of record (save, draft, pack...) that a storage key holds."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from masume.core.records import RecordKind
from masume.games import GAME_IDS, find_game
from masume.learn.record import CODE
from masume.storage import aside, daily, drafts, game_files, labels, levels, pack_drafts, packs
from masume.storage.daily_results import RESULT

SHARED: tuple[RecordKind[Any], ...] = (
    *(game_files.SAVE, game_files.RECEIVED, game_files.OWN),
    *(levels.SAVE, levels.MADE, drafts.DRAFT, packs.PACK, pack_drafts.PACK_DRAFT, daily.WIN),
    *(RESULT, CODE, labels.LABEL, aside.ASIDE, aside.UNKNOWN),
)


def kind_of(key: str) -> RecordKind[Any]:
    folder, game, *_ = *key.split("/", 2), ""
    # Only keys under `kept/<game>/` can belong to a game's own kinds, so no other key causes a game
    # to be imported.
    own = game if folder == "kept" and game in GAME_IDS else ""
    return next(kind for matches, kind in _kinds(own) if matches(key))


@cache
def _kinds(game: str) -> list[tuple[Callable[[str], object], RecordKind[Any]]]:
    kinds = (*(find_game(game).records if game else ()), *SHARED)
    return [(re.compile(kind.keys, re.DOTALL).fullmatch, kind) for kind in kinds]
