"""This module lists a draft's settings: the game's own, and the size and words that all have."""

from dataclasses import replace
from functools import partial
from typing import Any

from masume.core.editing.board_size import resized
from masume.core.editing.drafts import WORDS, kit_of
from masume.core.files.text_input import to_ascii
from masume.core.game import Game
from masume.core.kit import Setting, with_notes
from masume.core.level import LANGUAGES, Level
from masume.core.limits import BOARD_SIDE
from masume.core.messages import say


def settings_of(game: Game[Any], level: Level) -> list[Setting]:
    kit = kit_of(game)

    def set_tutorial(tutorial: bool) -> Level:
        return replace(level, tutorial=tutorial)

    own = kit.settings(level)
    return [
        *(setting for setting in own if not setting.group),
        Setting("tutorial", say("setting.tutorial"), level.tutorial, set_tutorial),
        *(_size_settings(game, level) if kit.resizes else []),
        *(setting for setting in own if setting.group),
        *_word_settings(level),
    ]


def _size_settings(game: Game[Any], level: Level) -> list[Setting]:
    width, height, _ = level.grid
    resize, sides, group = partial(resized, game, level), (1, BOARD_SIDE), say("setting.board")
    set_width, set_height = partial(resize, height=height), partial(resize, width)
    return [
        Setting("width", say("setting.width"), width, set_width, sides, group=group),
        Setting("height", say("setting.height"), height, set_height, sides, group=group),
    ]


def _word_settings(level: Level) -> list[Setting]:
    def reword(key: str, language: str, text: str) -> Level:
        if text.strip() == getattr(level, key).get(language, ""):
            return level
        # When a copied title, lesson or clue is first edited, drop its other languages, since they
        # would no longer say the same thing.
        note = f"copied_{key}"
        words = {**({} if note in level.notes else getattr(level, key)), language: text.strip()}
        changed: Any = {key: {each: words[each] for each in LANGUAGES if words.get(each)}}
        return with_notes(replace(level, **changed), **{note: None})

    def teach(devices: str) -> Level:
        names = to_ascii(devices).lower().replace(",", " ").split()
        return replace(level, teaches=tuple(names))

    group = say("setting.words")
    worded = [
        Setting(
            f"{key} {language}",
            say(f"setting.{key}.{language}"),
            getattr(level, key).get(language, ""),
            partial(reword, key, language),
            group=group,
            as_typed=True,
        )
        for language in LANGUAGES
        for key in WORDS
    ]
    taught = Setting("teaches", say("setting.teaches"), " ".join(level.teaches), teach, group=group)
    return [*worded, taught]
