"""The command `masume serve` serves the built site on this machine."""

import gzip
import json
import threading
import webbrowser
from contextlib import suppress
from functools import lru_cache, partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from typing import Any

import click

from masume.cli.game_files import require_game_file
from masume.cli.game_site import FOLLOWED, followed_game, with_game
from masume.cli.shipped import SITE
from masume.cli.site_files import MARKER, NAMED_BY_CONTENT
from masume.cli.terminal import A_FILE, BadInput

HOST = "127.0.0.1"
# Browsers keep saves by address, so the port must be the same each time.
DEFAULT_PORT = 8642


@lru_cache(maxsize=64)
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6)


class SiteHandler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    # The service worker looks for this server name, and then fetches the page from the server
    # instead of from its cache.
    server_version = "Masume"
    # The system's table of MIME types may be wrong: Windows often calls `.js` plain text.
    extensions_map = {  # noqa: RUF012
        ".html": "text/html; charset=utf-8",
        ".txt": "text/plain; charset=utf-8",
        ".js": "text/javascript",
        ".css": "text/css",
        ".json": "application/json",
        ".png": "image/png",
        ".svg": "image/svg+xml",
        ".wasm": "application/wasm",
        ".woff2": "font/woff2",
    }
    compressed: tuple[str, ...] = (".html", ".txt", ".js", ".mjs", ".css", ".json", ".wasm")

    def send_head(self) -> BytesIO | None:
        path = Path(self.translate_path(self.path))
        try:
            path = path / "index.html" if path.is_dir() else path
            content = self.content_of(path)
        except (OSError, ValueError):
            self.send_error(HTTPStatus.NOT_FOUND)
            return None
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", self.guess_type(path))
        unchanging = path.relative_to(self.directory).parts[0] in NAMED_BY_CONTENT
        caching = "max-age=31536000, immutable" if unchanging else "no-cache"
        self.send_header("Cache-Control", caching)
        if path.suffix == ".whl":
            # Allow a page on another origin to fetch the wheel and install the library.
            self.send_header("Access-Control-Allow-Origin", "*")
        if path.suffix in self.compressed:
            self.send_header("Vary", "Accept-Encoding")
            if "gzip" in self.headers.get("Accept-Encoding", ""):
                content = _gzipped(content)
                self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        return BytesIO(content)

    def content_of(self, path: Path) -> bytes:
        return path.read_bytes()

    def handle(self) -> None:
        # The browser drops unfinished downloads when the page is reloaded, which is not an error.
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class GameHandler(SiteHandler):
    """This serves the site so that it opens on a one-file game, and follows the game's file."""

    def __init__(self, *args: Any, game: Path, **options: Any) -> None:
        # This is set first, because the base class handles the request as it is created.
        self._game = game
        super().__init__(*args, **options)

    def content_of(self, path: Path) -> bytes:
        if path == Path(self.directory, FOLLOWED):
            return json.dumps(followed_game(self._game)).encode()
        if path == Path(self.directory, "index.html"):
            return with_game(path.read_text("utf-8"), FOLLOWED, is_followed=True).encode()
        return super().content_of(path)


def built_site() -> Path:
    if not (SITE / MARKER).is_file():
        raise BadInput(
            "The site is not built. In a checkout, run `python3 build.py`."
            " Otherwise install Masume again, with Node 20+ on the PATH."
        )
    return SITE


def _check_readable(game: Path) -> None:
    """Refuse a path that is no game's file. A mistake inside one is left for the page to show."""
    require_game_file(game)
    try:
        followed_game(game)
    except OSError as error:
        raise BadInput(f"{game}: {error.strerror}.") from None


@click.command()
@click.argument("game", metavar="[FILE]", type=A_FILE, required=False)
@click.option("--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, show_default=True)
@click.option("--no-open", is_flag=True, help="Do not open a browser.")
def serve(game: Path | None, port: int, no_open: bool) -> None:
    """Serve the game on this machine and open it.

    With FILE, a game's .py file, the page plays that and follows it as it is saved.
    """
    if game:
        _check_readable(game)
    handler = partial(GameHandler, game=game) if game else partial(SiteHandler)
    try:
        server = ThreadingHTTPServer((HOST, port), partial(handler, directory=built_site()))
    except OSError as error:
        raise BadInput(f"Port {port}: {error.strerror}. Choose another with --port.") from None
    address = f"http://{HOST}:{server.server_port}/"
    click.echo(f"Masume is at {address} (Ctrl+C stops it)")
    if not no_open:
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()
