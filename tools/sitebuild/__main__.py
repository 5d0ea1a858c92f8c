"""Build the site, replacing the given folder. Run `python -m tools.sitebuild FOLDER`."""

import sys
from pathlib import Path

from tools.paths import ENGINE

if __name__ == "__main__":
    sys.path.insert(0, str(ENGINE))
    from tools.sitebuild.assemble import build_site

    build_site(Path(sys.argv[1]))
