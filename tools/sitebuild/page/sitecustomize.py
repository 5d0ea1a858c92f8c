"""The first thing that the page's Python runs."""

import gc
import marshal
import sys
from zipimport import zipimporter

from masume_importer import import_from

# A start makes little but modules, which are kept for good. `masume_boot` turns it on again.
gc.disable()
_library = next(entry for entry in sys.path if entry.endswith(".zip"))
import_from(_library, marshal.loads(zipimporter(_library).get_data("modules.marshal")).__getitem__)
# Nothing is anywhere else, and each look in a folder for a module that is absent is slow.
sys.path.clear()
