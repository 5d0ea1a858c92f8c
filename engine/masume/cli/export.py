"""`masume export`."""

import html
import json
import re
import shutil
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

import click

import masume
from masume.bridge.packs import pack_view
from masume.cli.site import built_site
from masume.cli.site_files import MARKER, add_asset, write_page
from masume.cli.terminal import BadInput, read_pack
from masume.core.pack import Folder
from masume.core.tasks import finish
from masume.features.packs import load_pack
from masume.library.packs import contents_of


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--pack",
    metavar="FOLDER",
    type=click.Path(path_type=Path),
    help="Have the site open on this pack.",
)
def export(folder: Path, pack: Path | None) -> None:
    """Write the static site, ready for any host and any sub-path."""
    site = built_site()
    if folder.resolve().is_relative_to(site.resolve()):
        raise BadInput(f"{folder}: This is the built site itself. Choose another folder.")
    with TemporaryDirectory() as scratch:
        if pack:
            site = _with_pack(site, read_pack(pack), Path(scratch) / "site")
        _copy(site, folder)
    click.echo(f"Wrote the site to {folder}")


def _with_pack(built: Path, pack: masume.Pack, site: Path) -> Path:
    shutil.copytree(built, site)
    # Read again, so that no comment of the maker's is published.
    files = contents_of(pack).bare_files
    view = finish(pack_view(finish(load_pack(Folder.of(files)))))
    url = add_asset(site, "pack", {"view": view, "files": files})

    old = json.loads((site / MARKER).read_bytes())["build"]
    build = sha256(f"{old} {url}".encode()).hexdigest()[: len(old)]
    page = (site / "index.html").read_text("utf-8")
    page = page.replace(f'data-build="{old}"', f'data-build="{build}" data-pack="{url}"')
    page = re.sub(r"(?<=<title>)[^<]*", lambda _: html.escape(pack.title), page, count=1)

    app = json.loads((site / "manifest.json").read_bytes())
    app |= {"name": pack.title, "short_name": pack.title}
    (site / "manifest.json").write_text(json.dumps(app), "utf-8")
    write_page(site, page, build)
    return site


def _copy(site: Path, folder: Path) -> None:
    if not (folder / MARKER).exists():
        for name in (path.relative_to(site) for path in site.rglob("*") if path.is_file()):
            if (folder / name).exists():
                raise BadInput(f"{folder / name} would be overwritten. Choose another folder.")
    try:
        # An earlier export's pack must not stay on the host.
        for earlier in folder.glob("assets/pack-*.json") if (folder / MARKER).exists() else ():
            earlier.unlink()
        shutil.copytree(site, folder, dirs_exist_ok=True)
    except OSError as error:
        cause = error.strerror or "Not every file could be written"
        raise BadInput(f"{folder}: {cause}.") from None
