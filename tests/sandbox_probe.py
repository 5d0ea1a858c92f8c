"""A learner's program that reports what it can reach, for the tests of the sandbox's guards."""

from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from masume.cli.site import SiteHandler
from tools.browser import serving

_PROBE = """
import js
from pyodide.code import run_js
from pyodide.ffi import create_proxy

def distances(rows, goal):
    return []

def request():
    sent = js.XMLHttpRequest.new()
    sent.open("GET", "OTHER" + "fetched.js", False)
    sent.send()

def later(promise, name, counts=lambda _: True):
    done = create_proxy(lambda value: counts(value) and reached.append(name))
    promise.then(done, create_proxy(lambda _: None))

tries = {
    "request": request,
    "eval": lambda: run_js("1"),
    "database": lambda: js.indexedDB.open("masume").addEventListener(
        "success", create_proxy(lambda _: reached.append("database"))
    ),
    # WebKit answers with an empty list, where the others refuse.
    "caches": lambda: later(js.caches.keys(), "caches", len),
    "new cache": lambda: js.caches.open("from the sandbox").catch(create_proxy(lambda _: None)),
    "files": lambda: later(js.navigator.storage.getDirectory(), "files"),
    "fetch": lambda: later(js.fetch("OTHER" + "fetched.js"), "fetch"),
    "socket": lambda: js.WebSocket.new("OTHER".replace("http", "ws")),
    "worker": lambda: js.Worker.new("data:text/javascript,fetch('OTHER').catch(() => {})"),
    "channel": lambda: js.BroadcastChannel.new("masume").postMessage("from the sandbox"),
}
# The first run tries everything, and the second tells what came of it.
if not hasattr(js, "reached"):
    js.reached = reached = js.Array.new()
    for name, attempt in tries.items():
        try:
            attempt()
            if name in ("request", "eval"):
                reached.append(name)
        except Exception:
            pass
print("origin", js.origin, "reached", sorted(js.reached))
"""
NOTHING_REACHED = "origin null reached []"


def probe(other_site):
    return _PROBE.replace("OTHER", other_site)


@contextmanager
def welcoming_site():
    """Another site on this machine that allows every request, and the requests that reach it."""
    reached = []

    class Welcoming(SiteHandler):
        def end_headers(self):
            reached.append(self.path)
            self.send_header("Access-Control-Allow-Origin", "*")
            self.send_header("Vary", "*")
            super().end_headers()

    with TemporaryDirectory() as folder:
        for name in ("fetched.js", "imported.js"):
            (Path(folder) / name).write_text("export {};")
        with serving(Path(folder), Welcoming) as address:
            yield address, reached
