"""Imitate how the page stores drafts and packs, with dicts in place of IndexedDB."""

import json
import zipfile
from io import BytesIO
from itertools import count

from tests.engine.storage.support import merge
from tests.packs import link_of
from tests.support import Caller

call = Caller()


def uploads(files):
    return [{"name": name, "content": text.encode()} for name, text in files.items()]


def zipped(files, name="Archive.zip"):
    with zipfile.ZipFile(content := BytesIO(), "w") as archive:
        for path, text in files.items():
            archive.writestr(path, text)
    return [{"name": name, "content": content.getvalue()}]


class Drafts:
    def __init__(self):
        self.levels, self.packs, self.ids = {}, {}, count()

    def open(self, files):
        stored = {"levels": self.levels, "packs": self.packs}
        new_id = f"id{next(self.ids)}"
        opened = call("pack_draft.open_files", uploads=files, **stored, new_id=new_id, now=1)
        for key, entry in opened.get("entries", {}).items():
            kind, draft = key.split("/")
            assert draft not in self.levels | self.packs
            (self.levels if kind == "draft" else self.packs)[draft] = json.loads(entry)["source"]
        return opened

    def edit(self, draft, op, **values):
        view = call(f"pack_draft.{op}", pack=self.packs[draft], **values)
        self.packs[draft] = view["source"]
        return view

    def published(self, draft):
        """Return a pack's files as Share gives them, each level with its solution and par."""
        levels = {}
        for level, source in self.levels.items():
            report = call("workshop.audit", level=source, seconds=60)
            proof = {"solution": report["solution"], "optimal": report["optimal"]}
            levels[level] = call("workshop.proved", level=source, **proof)
        return call("pack_draft.publish", pack=self.packs[draft], levels=levels)


class Packs:
    def __init__(self, stored=()):
        self.stored, self.clock = dict(stored), count(1_900_000_000_000)

    def receive(self, sent):
        """Store a pack and return its id. `sent` is a list of uploads, or files to send by link."""
        if isinstance(sent, list):
            arrival = call("pack.receive_files", uploads=sent, now=next(self.clock))
        else:
            arrival = call("pack.receive_link", link=link_of(sent), now=next(self.clock))
        by_id = {key.removeprefix("pack/"): entry for key, entry in self.stored.items()}
        pack = call("pack.place", arrival=arrival, stored=by_id)
        merge(self.stored, {f"pack/{pack}": arrival["entry"]}, "lead")
        return pack

    def shown(self, pack):
        return call("pack.open_stored", entry=self.stored[f"pack/{pack}"])
