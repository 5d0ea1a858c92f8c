"""The record `draft/<id>` holds a level file that is being edited, with its undo history."""

from dataclasses import replace
from typing import NamedTuple

from masume.core.editing.draft_file import DraftFile
from masume.core.files.stored import read_fields, reading_stored_file, time_in, write_fields
from masume.core.kit import with_notes
from masume.core.level import Text
from masume.core.messages import BadSave, say
from masume.core.records import Card, Entries, Entry, RecordKind
from masume.core.tasks import Task
from masume.games import load_level
from masume.storage import keys

VERSION = 1
_COPY_OF_UNTITLED = {"en": "Copy", "ja": "コピー"}


class Draft(NamedTuple):
    edited: int
    source: str
    undo: tuple[str, ...] = ()
    """These are the earlier texts of the level, which Undo goes back to, oldest first."""
    redo: tuple[str, ...] = ()
    """These are the texts that were undone, starting with the one that Redo brings back next."""

    @property
    def versions(self) -> tuple[str, ...]:
        return (*self.undo, self.source, *self.redo)


def read_draft(entry: Entry) -> Draft:
    fields = read_fields(entry, VERSION)
    match fields.get("source"), fields.get("undo", []), fields.get("redo", []):
        case str(source), list(undo), list(redo) if all(type(each) is str for each in undo + redo):
            return Draft(time_in(fields), source, tuple(undo), tuple(redo))
    raise BadSave("save.damaged")


def _verify(_: str, draft: Draft, __: Entries) -> Task[None]:
    yield
    with reading_stored_file():
        load_level(draft.source)


def _join(ours: Draft, theirs: Draft) -> tuple[Draft, bool]:
    """Merge two drafts, and return the result and whether they could be merged.

    They can be if either's history contains the other's current text. The one that is further on
    stays current, and Undo reaches every version of both.
    """
    we_have_theirs, they_have_ours = theirs.source in ours.versions, ours.source in theirs.versions
    if not (we_have_theirs or they_have_ours):
        return ours, False
    they_lead = they_have_ours and (not we_have_theirs or theirs.edited > ours.edited)
    ahead, behind = (theirs, ours) if they_lead and ours.source != theirs.source else (ours, theirs)
    known = set(ahead.versions)
    missing = [each for each in dict.fromkeys(behind.versions) if each not in known]
    edited = ahead.edited if ahead is ours else max(ours.edited, theirs.edited)
    return ahead._replace(edited=edited, undo=(*missing, *ahead.undo)), True


def _retitled(draft: Draft, title: Text, **notes: None) -> Draft:
    """Return the draft with a new title, as an edit that can be undone. Unlike other edits, it
    keeps the versions that Redo reaches.
    """
    file = DraftFile.of(load_level(draft.source), draft.source)
    source = file.written(with_notes(replace(file.level, title=title), **notes))
    return draft._replace(source=source, undo=(*draft.undo, draft.source))


def numbered(title: Text, number: int) -> Text:
    """Return the title for a numbered copy, such as "Harbour (2)"."""
    titles = title or _COPY_OF_UNTITLED
    return {language: f"{words} ({number})" for language, words in titles.items()}


def _copy(draft: Draft, number: int) -> Draft:
    return _retitled(draft, numbered(load_level(draft.source).level.title, number))


def _renamed(draft: Draft, name: str, now: int) -> Draft:
    """Return the draft with `name` as its only title, so that it shows in every language. The name
    is filed under the old title's first language.
    """
    language = next(iter(load_level(draft.source).level.title), "en")
    return _retitled(draft, {language: name}, copied_title=None)._replace(edited=now)


def _card(key: str, draft: Draft | None, _: Entries) -> Task[Card]:
    yield
    card = Card(name=say("workshop.untitled"), address=f"#/workshop/{key.removeprefix(keys.DRAFT)}")
    if draft is None:
        return card
    game, level, start = load_level(draft.source)
    about = [say(f"{game.id}.name")]
    return card | Card(title=level.title, about=about, game=game.id, scene=game.scene(start))


DRAFT: RecordKind[Draft] = RecordKind(
    name="draft",
    keys=f"{keys.DRAFT}[^/]+",
    read=read_draft,
    write=lambda draft: write_fields(VERSION, draft._asdict()),
    verify=_verify,
    join=_join,
    copy=_copy,
    section=lambda _: "drafts",
    card=_card,
    rename=_renamed,
)
