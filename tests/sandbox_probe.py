"""Code for a Reversi rival that reports what it can access, to test the sandbox's isolation."""

from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from masume.cli.site import SiteHandler
from tools.browser import serving

_PROBE = """
import asyncio
import js
from pyodide.code import run_js
from pyodide.ffi import create_proxy

def request():
    sent = js.XMLHttpRequest.new()
    sent.open("GET", "OTHER" + "fetched.js", False)
    sent.send()
    return True

async def heard(target, success, failure):
    result = asyncio.Future()
    for event in (success, failure):
        note = lambda got: result.done() or result.set_result(got.type == success and got)
        target.addEventListener(event, create_proxy(note))
    return await result

async def caches():
    # WebKit answers with an empty list, where the others refuse.
    return len(await js.caches.keys())

async def new_cache():
    await js.caches.open("from the sandbox")

TRIES = {
    "request": request,
    "eval": lambda: run_js("1"),
    "database": lambda: heard(js.indexedDB.open("masume"), "success", "error"),
    "caches": caches,
    "new cache": new_cache,
    "files": lambda: js.navigator.storage.getDirectory(),
    "fetch": lambda: js.fetch("OTHER" + "fetched.js"),
    "socket": lambda: heard(js.WebSocket.new("OTHER".replace("http", "ws")), "open", "error"),
    "worker": lambda: js.Worker.new("data:text/javascript,"),
    "channel": lambda: js.BroadcastChannel.new("masume").postMessage("from the sandbox"),
}

async def succeeds(attempt):
    try:
        result = attempt()
        if hasattr(result, "__await__"):
            # In WebKit, a try that is refused may get no answer at all.
            result = await asyncio.wait_for(result, 15)
        return bool(result)
    except Exception:
        return False

async def try_all():
    return [name for name, attempt in TRIES.items() if await succeeds(attempt)]

# Python imports much for its first error from JavaScript, which must not take a move's time.
try:
    run_js("throw new Error()")
except Exception:
    pass
trying = asyncio.ensure_future(try_all())

# The tries go on between its moves. Once all have ended, it tells of them and stops playing.
def choose(board):
    if trying.done():
        print("origin", js.origin, "reached", sorted(trying.result()))
        raise SystemExit
    return board.moves[0]
"""
NOTHING_REACHED = "origin null reached []"


def probe(other_site):
    return _PROBE.replace("OTHER", other_site)


@contextmanager
def welcoming_site():
    """Serve a second local site that allows any origin. Yield its URL and the paths requested."""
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
