"""The command `masume export` writes the game as a static site."""

import html
import json
import os.path
import re
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urljoin, urlsplit

import click

import masume
from masume.bridge.packs import pack_view
from masume.cli.game_files import read_game, require_game_file, warn_of_failing_level
from masume.cli.game_site import exported_game, with_game
from masume.cli.site import built_site
from masume.cli.site_files import MARKER, PREVIEW, add_asset, write_page
from masume.cli.terminal import A_FILE, BadInput, bad_input, read_pack
from masume.core.digest import digest
from masume.core.messages import say
from masume.core.packs.pack import Folder
from masume.core.tasks import finish
from masume.features.packs import load_pack
from masume.library.game_files import source_of
from masume.library.packs import contents_of
from masume.locales import sentence
from masume.studio.scene import scene_of

_BUILT_IN_LEVELS = "assets/levels-*.json"
_LONGEST_DESCRIPTION = 300


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--pack",
    metavar="FOLDER",
    type=click.Path(path_type=Path),
    help="Have the site open on this pack.",
)
@click.option(
    "--game", metavar="FILE", type=A_FILE, help="Make a site of only this game, a .py file."
)
@click.option(
    "--url",
    metavar="ADDRESS",
    help="Where the site will be. Some chat apps need it to show the picture.",
)
def export(folder: Path, pack: Path | None, game: Path | None, url: str | None) -> None:
    """Write the static site, ready for any host and any sub-path."""
    site = built_site()
    if pack and game:
        raise BadInput("Give --pack or --game, not both.")
    if url is not None and not _is_whole_address(url):
        raise BadInput("--url: Give the whole address, such as https://example.org/masume/.")
    # `Path.resolve` would raise on a loop of symbolic links. With `realpath`, the later write fails
    # instead, with a message that names the cause.
    if Path(os.path.realpath(folder)).is_relative_to(site.resolve()):
        raise BadInput(f"{folder}: This is the built site itself. Choose another folder.")
    with TemporaryDirectory() as scratch:
        if pack or game or url:
            site = Path(shutil.copytree(site, Path(scratch) / "site"))
            _adapt(site, read_pack(pack) if pack else None, game, url)
        _copy(site, folder)
    click.echo(f"Wrote the site to {folder}")


def _is_whole_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        has_host = bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    return has_host and parts.scheme in ("http", "https") and url.isprintable() and " " not in url


def _adapt(site: Path, pack: masume.Pack | None, game: Path | None, address: str | None) -> None:
    page = (site / "index.html").read_text("utf-8")
    if pack:
        page = _with_pack(site, page, pack)
    if game:
        page = _with_game(site, page, game)
    if address:
        folder = re.sub(r"/?(index\.html)?([?#].*)?$", "/", address, count=1)
        page = _with_meta(page, "og:image", urljoin(folder, PREVIEW))
    old = json.loads((site / MARKER).read_bytes())["build"]
    build = digest(page, len(old))
    write_page(site, page.replace(f'data-build="{old}"', f'data-build="{build}"'), build)


def _with_meta(page: str, name: str, content: str) -> str:
    return re.sub(f'(?<="{name}" content=")[^"]*', lambda _: html.escape(content), page, count=1)


def _with_pack(site: Path, page: str, pack: masume.Pack) -> str:
    # Load the pack again from its files without comments, so that the author's comments are not
    # published.
    files = contents_of(pack).bare_files
    view = finish(pack_view(finish(load_pack(Folder.of(files)))))
    url = add_asset(site, "pack", {"view": view, "files": files})

    about = [sentence(say("pack.size", count=len(pack.levels)))]
    about += [sentence(say("pack.by", author=pack.author))] if pack.author else []
    page = page.replace("data-build=", f'data-pack="{url}" data-build=', 1)
    return _retitled(site, page, pack.title, " ".join(about))


def _with_game(site: Path, page: str, path: Path) -> str:
    # Pillow is slow to import, so this is imported only when a game is exported.
    from masume.cli.game_pictures import write_pictures

    require_game_file(path)
    game = read_game(path)
    scenes = []
    for number, level in enumerate(game.levels, 1):
        file, text = source_of(level)
        with bad_input(f"{path}: level {number}: "):
            scenes.append(scene_of(file, file.start(text.rows), "playing"))
    warn_of_failing_level(path, game)
    write_pictures(site, scenes[0])
    for unused in site.glob(_BUILT_IN_LEVELS):
        unused.unlink()
    page = with_game(page, add_asset(site, "game", exported_game(path)))
    page = page.replace('"icons/icon.svg"', '"icons/192.png"', 1)
    return _retitled(site, page, game.title, " ".join(game.rules.split())[:_LONGEST_DESCRIPTION])


def _retitled(site: Path, page: str, title: str, about: str) -> str:
    """Write the title and description into the app's manifest, and return the page with them."""
    app = json.loads((site / "manifest.json").read_bytes())
    app |= {"name": title, "short_name": title, "description": about}
    (site / "manifest.json").write_text(json.dumps(app), "utf-8")
    page = re.sub(r"(?<=<title>)[^<]*", lambda _: html.escape(title), page, count=1)
    return _with_meta(_with_meta(page, "og:title", title), "og:description", about)


def _copy(site: Path, folder: Path) -> None:
    try:
        if (folder / MARKER).exists():
            # Delete the levels of an earlier export, or they would still be published.
            for pattern in ("assets/pack-*.json", "assets/game-*.json", _BUILT_IN_LEVELS):
                for earlier in folder.glob(pattern):
                    earlier.unlink()
        else:
            for name in (path.relative_to(site) for path in site.rglob("*") if path.is_file()):
                if (folder / name).exists():
                    raise BadInput(f"{folder / name} would be overwritten. Choose another folder.")
        shutil.copytree(site, folder, dirs_exist_ok=True)
    except OSError as error:
        cause = error.strerror or "Not every file could be written"
        raise BadInput(f"{folder}: {cause}.") from None
