#!/usr/bin/env python3
"""Build, serve and test Masume. Each command first does the set-up that it needs.

python3 build.py             build the site into dist/
python3 build.py serve       build it, serve it and open it (--port N, --no-open)
python3 build.py test        run the tests (--exhaustive adds the proof of every level)
python3 build.py lint        run the linters, the type checkers and the import rules
python3 build.py bench       measure speed, natively and in the page (a folder of maps, or --tiny)
python3 build.py pictures    make the pictures in docs/ from the real game
python3 build.py icons       make the app's icons from web/public/icons/icon.svg
python3 build.py smoke       win a level of each game in Firefox and WebKitGTK (or name one)
"""

import subprocess
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Masume needs Python 3.11 or later.")

from tools import environment
from tools.environment import PYTHON, SCRIPTS
from tools.paths import DIST, ROOT, WEB
from tools.shell import run

BROWSER_COMMANDS = {
    # Three processes keep two cores busy, since a browser test spends much time waiting.
    "test": ["pytest", "--numprocesses=3", "--dist=worksteal"],
    "bench": ["tests.benchmarks"],
    "pictures": ["tools.pictures"],
    "icons": ["tools.icons"],
}


def build(packages: str) -> None:
    environment.install_python_packages(packages)
    run(PYTHON, "-m", "tools.sitebuild", DIST)


def lint() -> None:
    environment.install_python_packages("dev")
    environment.install_node_packages()
    run(SCRIPTS / "ruff", "check")
    run(SCRIPTS / "ruff", "format", "--check")
    run(WEB / "node_modules" / ".bin" / "biome", "ci", "--error-on-warnings", cwd=WEB)
    run(SCRIPTS / "mypy")
    run(PYTHON, "-m", "tools.sitebuild.generate")
    run(WEB / "node_modules" / ".bin" / "tsc", cwd=WEB)
    run(WEB / "node_modules" / ".bin" / "tsc", "-p", "tsconfig.service-worker.json", cwd=WEB)
    run(SCRIPTS / "lint-imports")
    run(PYTHON, "-m", "tools.web_imports")


def hand_over(*module_and_arguments: str) -> int:
    return subprocess.call([PYTHON, "-m", *module_and_arguments], cwd=ROOT)


def main(arguments: list[str]) -> int:
    if not arguments:
        build("run")
    elif arguments[0] == "serve":
        build("run")
        return hand_over("masume.cli", *arguments)
    elif arguments == ["lint"]:
        lint()
    elif arguments[0] == "smoke":
        build("smoke")
        return hand_over("tests.smoke", *arguments[1:])
    elif arguments[0] in BROWSER_COMMANDS:
        build("bench" if arguments[0] == "bench" else "dev")
        environment.install_chromium()
        return hand_over(*BROWSER_COMMANDS[arguments[0]], *arguments[1:])
    else:
        print(__doc__)
        return 0 if arguments[0] in ("-h", "--help") else 2
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
