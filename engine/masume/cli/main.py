"""The commands, gathered."""

import io
import sys

import click

from masume.cli import audit, export, field, learn, levels, link, path, reversi, site, tactics


@click.group(
    commands=[
        site.serve,
        export.export,
        levels.play,
        levels.solve,
        levels.explain,
        audit.audit,
        field.field,
        levels.generate,
        learn.learn,
        link.link,
        path.path,
        reversi.reversi,
        tactics.range_,
    ]
)
@click.version_option(package_name="masume")
def masume() -> None:
    """Grid games that show their thinking.

    Exit status: 0 when done, 1 when a check fails, 2 for bad input or an illegal move.
    """
    # Level files are UTF-8, also when `generate` is sent to a file on Windows.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
