"""The first Python that the sandbox runs.

Every run needs a new Python, so that must start quickly. It therefore starts as the page's does,
from the bytecode that the build made. Any other module is read from source when it is imported.
"""

import gc
import site
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from zipimport import zipimporter

from masume_importer import import_from

PACKAGES = site.getsitepackages()[0]


class SourceFinder:
    """Finds a module by its whole name, since a package of bytecode has no folder to look in."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        folders = name.split(".")[:-1]
        return PathFinder.find_spec(name, ["/".join([root, *folders]) for root in sys.path])


def import_jobs() -> type:
    """Import the grader from the page's wheel, and leave all else to the library's."""
    import_from(PACKAGES, zipimporter("/tmp/engine.zip").get_data)
    bytecode = sys.meta_path[sys.meta_path.index(PathFinder) - 1]
    jobs: type = import_module("masume.learn.jobs").Jobs
    sys.meta_path.remove(bytecode)
    gc.enable()
    return jobs


sys.path[:] = ["/tmp/stock.zip", PACKAGES, "/tmp/micropip.zip"]
sys.meta_path.append(SourceFinder())
