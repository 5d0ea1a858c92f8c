"""This is the entry point of the `masume` command, which dispatches to its subcommands."""

import io
import sys
from importlib import import_module

import click

from masume import __version__

_COMMANDS = {
    "audit": "audit.audit",
    "daily": "daily.daily",
    "explain": "levels.explain",
    "export": "export.export",
    "field": "field.field",
    "generate": "levels.generate",
    "learn": "learn.learn",
    "link": "link.link",
    "new": "game_files.new",
    "path": "path.path",
    "play": "levels.play",
    "range": "tactics.range_",
    "reversi": "reversi.reversi",
    "serve": "site.serve",
    "solve": "levels.solve",
    "vectors": "port.vectors.vectors",
}
"""This maps each subcommand to the `module.function` in this package that implements it."""

_SUMMARIES = {
    "audit": "Check levels, packs and games' .py files.",
    "daily": "Print the daily puzzles of a date.",
    "explain": "Solve a Light level by reasoning, step by step.",
    "export": "Write the static site, ready for any host.",
    "field": "Find every cell's distance from a goal on a map.",
    "generate": "Print a new level file that passes the audit.",
    "learn": "List the lessons, or try your code against one.",
    "link": "Print a link to a level, a position, a pack or a game.",
    "new": "Print a game in one Python file, to save and change.",
    "path": "Find a path on a map.",
    "play": "Play moves on a level and show the position.",
    "range": "Show where a Tactics unit can stop.",
    "reversi": "Count, solve, replay, review and play Reversi.",
    "serve": "Serve the game on this machine and open it.",
    "solve": "Find a shortest win, or prove that there is none.",
    "vectors": "Print seeded games as JSON, to test a port against.",
}
"""`masume --help` lists these lines, so that it need not import the subcommands. One that has no
line here is imported, and listed by the start of its docstring.
"""


class _LazyGroup(click.Group):
    """This group imports only the subcommand that is run, since importing them all would take
    longer than most commands do.
    """

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Reject any argument that contains a NUL character. One check here serves every command,
        each of which would otherwise crash on using such a path.
        """
        if any("\0" in argument for argument in args):
            raise click.UsageError("An argument holds a NUL character, which no path can.", ctx)
        return super().parse_args(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        listing = click.Group()
        for name in _COMMANDS:
            if name in _SUMMARIES:
                listing.add_command(click.Command(name, short_help=_SUMMARIES[name]))
            elif command := self.get_command(ctx, name):
                listing.add_command(command, name)
        listing.format_commands(ctx, formatter)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module, name = _COMMANDS[cmd_name].rsplit(".", 1)
        command: click.Command = getattr(import_module(f"masume.cli.{module}"), name)
        return command


@click.group(cls=_LazyGroup)
@click.version_option(__version__)
def masume() -> None:
    """Grid games that show their thinking.

    Exit status: 0 when done, 1 when a check fails, 2 for bad input or an illegal move.
    """
    # Level files are UTF-8, even when the output of `generate` is redirected on Windows. A file's
    # name need not be valid UTF-8, and is then printed with escapes.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
