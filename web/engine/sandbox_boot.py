"""Set up imports in the sandbox, before any user's code runs.

Every run needs a new Python, so that must start quickly. It therefore starts as the page's does,
from the bytecode that the build made. Any other module is read from source when it is imported.
"""

import gc
import site
import sys
from collections.abc import Callable
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from zipimport import zipimporter

from masume_importer import import_from

PACKAGES = site.getsitepackages()[0]


class SourceFinder:
    """This import finder looks for a module's source by its full dotted name.

    The usual finder looks in the parent package's folder, which a precompiled package lacks.
    """

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        folders = name.split(".")[:-1]
        return PathFinder.find_spec(name, ["/".join([root, *folders]) for root in sys.path])


def import_jobs() -> type:
    """Import and return the grader's `Jobs` class from the page's precompiled wheel.

    Later imports of `masume` modules come from the library's wheel instead.
    """
    import_from(PACKAGES, zipimporter("/tmp/engine.zip").get_data)
    bytecode = sys.meta_path[sys.meta_path.index(PathFinder) - 1]
    jobs: type = import_module("masume.learn.jobs").Jobs
    sys.meta_path.remove(bytecode)
    gc.enable()
    return jobs


def start_game_engine() -> Callable[[str], str]:
    """Start an engine that can run one-file games, and return the function that answers it.

    The library's wheel is not unpacked, since only a game that imports from it reads any of it.
    """
    sys.path.append("/tmp/wheel.zip")
    for archive in ("/tmp/engine.zip", "/tmp/studio.zip"):
        import_from(archive, zipimporter(archive).get_data)
    engine = import_module("masume.bridge.engine").Engine()
    gc.freeze()
    gc.enable()
    return lambda request: engine.exchange(request)[0]


sys.path[:] = ["/tmp/stock.zip", PACKAGES, "/tmp/micropip.zip"]
sys.meta_path.append(SourceFinder())
