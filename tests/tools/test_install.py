"""What a newcomer does: install from a clone, and play somewhere else."""

import json
import re
import shutil
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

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


def test_pip_installs_a_command_that_works_without_the_checkout(tmp_path):
    clone, scripts = tmp_path / "clone", tmp_path / "env" / "bin"
    commit_a_copy(clone)
    run(sys.executable, "-m", "venv", "env", cwd=tmp_path)
    run(scripts / "pip", "install", "--quiet", f"git+{clone.as_uri()}", cwd=tmp_path)
    shutil.rmtree(clone)

    def masume(*arguments):
        return run(scripts / "masume", *arguments, cwd=tmp_path)

    level = shutil.copy(SHIPPED[0], tmp_path)
    assert "Shortest win" in masume("solve", level)
    assert (
        json.loads(masume("play", level, *stored_solution(SHIPPED[0]), "--json"))["status"] == "won"
    )
    # `test_contract.py` audits each level. Here they need only be there, so no time is given.
    command = [scripts / "masume", "audit", "--json", "--seconds", "0.001"]
    audited = subprocess.run(command, cwd=tmp_path, stdout=subprocess.PIPE, check=False).stdout
    assert len(json.loads(audited)["levels"]) == len(SHIPPED)

    # Files are named by their content, so this is the very site that the browser tests play.
    masume("export", "site")
    assert (tmp_path / "site" / "index.html").read_bytes() == (DIST / "index.html").read_bytes()

    command = [scripts / "masume", "serve", "--no-open", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            wasm = next(DIST.rglob("*.wasm")).relative_to(DIST).as_posix()
            with build_opener(ProxyHandler({})).open(address + wasm) as response:
                assert response.headers["Content-Type"] == "application/wasm"
        finally:
            server.terminate()
