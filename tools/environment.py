"""Install what development needs: the virtual environment, the Node packages and Chromium."""

import os
import shutil
import sys
import sysconfig
from pathlib import Path
from platform import freedesktop_os_release

from tools.paths import ENGINE, REQUIREMENTS, ROOT, WEB
from tools.shell import refresh, run

VENV = ROOT / ".venv"
_VENV_PATHS = sysconfig.get_paths("venv", vars={"base": VENV, "platbase": VENV})
SCRIPTS = Path(_VENV_PATHS["scripts"])
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")

# The headless shell is preferred: it has no window, so a test's new profile starts a fifth sooner.
HEADLESS_SHELL = "chromium-headless-shell"
CHROMIUM_NAMES = (
    *(HEADLESS_SHELL, "chromium", "chromium-browser"),
    *("google-chrome", "google-chrome-stable", "chrome"),
)


def install_python_packages(group: str) -> None:
    """Create `.venv` with the packages in `requirements/<group>.txt` and this checkout's engine."""

    def install() -> None:
        print(f"Installing the pinned {group} packages into {VENV.name}/", flush=True)
        run(sys.executable, "-m", "venv", VENV)
        run(PYTHON, "-m", "pip", "install", "--quiet", "-r", REQUIREMENTS / f"{group}.txt")
        # Point to the engine by a relative path, so that the checkout can be moved or copied.
        packages = Path(_VENV_PATHS["purelib"])
        (packages / "masume.pth").write_text(os.path.relpath(ENGINE, packages))

    refresh(VENV / f"{group}.stamp", sorted(REQUIREMENTS.glob("*.txt")), install)


def install_node_packages() -> None:
    def install() -> None:
        print("Installing the pinned Node packages into web/node_modules/", flush=True)
        flags = ["--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
        run("npm", "ci", *flags, cwd=WEB)

    refresh(WEB / "node_modules" / ".stamp", [WEB / "package-lock.json"], install)


def find_chromium() -> str | None:
    """Return the path of `$MASUME_BROWSER` or an installed Chromium, or None for Playwright's."""
    if chosen := os.environ.get("MASUME_BROWSER"):
        if found := shutil.which(chosen):
            return found
        raise SystemExit(f"MASUME_BROWSER is {chosen}, which is not a program that can be run.")
    return next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)


def install_chromium() -> None:
    if find_chromium():
        return
    # Ubuntu has apt too, but offers Chromium only as a snap, so it gets Playwright's instead.
    is_debian = shutil.which("apt-get") and freedesktop_os_release()["ID"] != "ubuntu"
    if is_debian and os.geteuid() == 0:
        print("No Chromium found: installing Debian's package with apt-get.", flush=True)
        run("apt-get", "update", "-qq")
        run("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "-yqq", HEADLESS_SHELL)
    else:
        print("No Chromium found: using Playwright's, which is downloaded once.", flush=True)
        run(PYTHON, "-m", "playwright", "install", "chromium")
