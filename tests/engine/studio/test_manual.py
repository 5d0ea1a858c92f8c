"""The examples in docs/your-own-game.md do what the page says."""

import doctest
import re

from tests.engine.cli.test_commands import run
from tools.paths import ROOT

PAGE = ROOT / "docs/your-own-game.md"


def test_the_examples_run_as_printed(tmp_path, monkeypatch):
    source, audited, mistake = re.findall(r"```\w+\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)[
        :3
    ]
    monkeypatch.chdir(tmp_path)
    (path := tmp_path / "crates.py").write_text(source)
    assert run("audit", "crates.py", "--level", 2).stdout == audited
    assert doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8").failed == 0
    path.write_text(source.replace('ahead, "crate"', 'ahead, "crat"', 1))
    assert run("solve", "crates.py").stderr == mistake
