"""Set up fast imports in the page's Python, which runs this module as it starts."""

import gc
import marshal
import sys
from zipimport import zipimporter

from masume_importer import import_from

# Startup creates little garbage, so collecting it wastes time. `masume_boot` enables it again.
gc.disable()
_library = next(entry for entry in sys.path if entry.endswith(".zip"))
import_from(_library, marshal.loads(zipimporter(_library).get_data("modules.marshal")).__getitem__)
# Every module comes from the importer above, and searching folders for a missing one is slow.
sys.path.clear()
