"""Helpers that run other programs, and that skip work whose inputs have not changed."""

import shutil
import subprocess
from collections.abc import Callable, Iterable
from hashlib import sha256
from pathlib import Path

from tools.paths import ROOT


def run(*command: str | Path, cwd: Path = ROOT) -> None:
    program = shutil.which(command[0])
    if program is None:
        raise SystemExit(f"Masume needs `{command[0]}` on the PATH (Python 3.11+ and Node 20+).")
    if code := subprocess.run([program, *command[1:]], cwd=cwd, check=False).returncode:
        raise SystemExit(f"Failed with status {code}: {' '.join(map(str, command))}")


def digest(files: Iterable[Path]) -> str:
    summed = sha256()
    for file in files:
        summed.update(file.name.encode() + sha256(file.read_bytes()).digest())
    return summed.hexdigest()[:10]


def refresh(stamp: Path, inputs: Iterable[Path], make: Callable[[], None]) -> None:
    """Call `make`, unless the file `stamp` records that it succeeded with the same input files."""
    current = digest(inputs)
    if not (stamp.is_file() and stamp.read_text() == current):
        stamp.unlink(missing_ok=True)
        make()
        stamp.write_text(current)
