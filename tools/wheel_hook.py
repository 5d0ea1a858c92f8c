"""A Hatch build hook that adds the levels and a freshly built site to the pip package."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SHIPPED = "masume/cli/shipped_files"


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # An editable install reads these from the checkout.
        build_data["force_include"]["levels"] = f"{SHIPPED}/levels"
        if not shutil.which("node"):
            return  # Only `masume serve` needs the site, and it says so if that is missing.
        self.scratch = TemporaryDirectory()
        site = Path(self.scratch.name) / "dist"
        subprocess.run([sys.executable, "-m", "tools.sitebuild", site], cwd=self.root, check=True)
        build_data["force_include"][str(site)] = f"{SHIPPED}/dist"
