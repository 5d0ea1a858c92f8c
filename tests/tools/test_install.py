"""Test what a newcomer does: install the package from a clone, and use it in another folder."""

import json
import os
import re
import shutil
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.support import SHIPPED, stored_solution
from tools.paths import DIST, ROOT


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def commit_a_copy(clone):
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (clone / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, clone / name)
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    for arguments in (
        ["init", "-q"],
        ["add", "-A"],
        ["commit", "-q", "--no-gpg-sign", "-m", "Copy"],
    ):
        run(*git, *arguments, cwd=clone)


def expect_commands_to_work(*masume, cwd):
    level = shutil.copy(SHIPPED[0], cwd)
    assert "Shortest win" in run(*masume, "solve", level, cwd=cwd)
    played = run(*masume, "play", level, *stored_solution(SHIPPED[0]), "--json", cwd=cwd)
    assert json.loads(played)["status"] == "won"
    # Only check that the levels are installed, so allow no time. `test_contract.py` audits them.
    command = [*masume, "audit", "--json", "--seconds", "0.001"]
    audited = subprocess.run(command, cwd=cwd, stdout=subprocess.PIPE, check=False).stdout
    levels = json.loads(audited)["levels"]
    assert len(levels) == len(SHIPPED)
    assert all("shipped_files" in level["path"] for level in levels)


def test_without_node_the_package_has_the_commands_and_the_levels(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, env=os.environ | {"PATH": ""}, check=True, capture_output=True)
    shutil.unpack_archive(next(tmp_path.glob("*.whl")), tmp_path, "zip")
    expect_commands_to_work(sys.executable, "-m", "masume.cli", cwd=tmp_path)


@pytest.mark.exhaustive
def test_pip_installs_a_command_that_works_without_the_checkout(tmp_path):
    clone, scripts = tmp_path / "clone", tmp_path / "env" / "bin"
    commit_a_copy(clone)
    run(sys.executable, "-m", "venv", "env", cwd=tmp_path)
    run(scripts / "pip", "install", "--quiet", f"git+{clone.as_uri()}", cwd=tmp_path)
    shutil.rmtree(clone)

    expect_commands_to_work(scripts / "masume", cwd=tmp_path)

    # File names hold content hashes, so an equal index.html means the same site as in `dist/`.
    run(scripts / "masume", "export", "site", cwd=tmp_path)
    assert (tmp_path / "site" / "index.html").read_bytes() == (DIST / "index.html").read_bytes()

    (tmp_path / "game.py").write_text(run(scripts / "masume", "new", cwd=tmp_path), "utf-8")
    command = [scripts / "masume", "export", "own", "--game", "game.py"]
    subprocess.run(command, cwd=tmp_path, env=os.environ | {"PATH": ""}, check=True)
    assert "<title>Crates</title>" in (tmp_path / "own" / "index.html").read_text("utf-8")

    command = [scripts / "masume", "serve", "--no-open", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            wasm = next(DIST.rglob("*.wasm")).relative_to(DIST).as_posix()
            with build_opener(ProxyHandler({})).open(address + wasm) as response:
                assert response.headers["Content-Type"] == "application/wasm"
        finally:
            server.terminate()
