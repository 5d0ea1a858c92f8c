"""Compile the engine, and the standard library modules that it uses, to bytecode for the page.

This runs inside Pyodide, so that the bytecode matches its Python, with the checkout as its working
directory. Pyodide's own library is source code, which it would compile again at every start. This
imports the whole engine, and compiles only the modules that were used, unchanged.
"""

import ast
import importlib
import importlib.util
import marshal
import sys
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

OUTPUT = Path(".cache/precompiled")
PAGE_MODULES = Path("tools/sitebuild/page")
EARLY = (
    *("encodings/__init__", "encodings/aliases", "encodings/utf_8.", "importlib/", "types."),
    *("warnings.", "_py_warnings.", "sitecustomize", "masume_importer"),
)
"""Prefixes of the modules that Python imports before `sitecustomize` sets up the page's importer.
"""
UNUSED = ("masume/cli/", "masume/library/", "masume/studio/starters/")
"""Prefixes of the engine's files that the page never imports, which are not compiled."""
STUDIO = ("masume/studio/", "masume/bridge/game_file")
"""Prefixes of the files that run one-file games. Only a game's sandbox gets them."""
FILE_MODULES = (
    *("masume.core.files.charsets", "charset_normalizer"),
    *("masume.core.editing.comments", "tomlkit"),
)
"""The libraries that these import go into `file_libraries.bin`, since play needs none."""
# Modules that the standard library imports only on demand, so importing the engine misses them.
LATE_IMPORTS = (
    *("encodings.ascii", "encodings.cp437", "encodings.utf_8_sig"),
    *("traceback", "linecache", "tokenize", "_colorize", "_py_warnings"),
)


def syntax_tree(name: str, source: bytes) -> ast.Module:
    """Parse a module. The engine's functions lose their annotations, which the page never reads,
    and each set of which Python 3.14 would compile into a function of its own.
    """
    tree = ast.parse(source, name)
    for node in ast.walk(tree) if name.startswith("masume/") else ():
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
    return tree


def compiled(sources: dict[str, bytes]) -> dict[str, bytes]:
    """Compile sources to `.pyc` files, by name. They are hash-based, so hold no timestamp."""
    header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little")
    return {
        f"{name}c": header
        + importlib.util.source_hash(source)
        + marshal.dumps(
            compile(syntax_tree(name, source), name, "exec", dont_inherit=True, optimize=2)
        )
        for name, source in sorted(sources.items())
    }


def write_zip(archive: str, files: dict[str, bytes]) -> None:
    with zipfile.ZipFile(OUTPUT / archive, "w") as output:
        for name, data in files.items():
            output.writestr(zipfile.ZipInfo(name), data)


def write_library(sources: dict[str, bytes]) -> None:
    """Write `library.zip`, with most modules packed into one member so that one read gets them."""
    modules = compiled(sources)
    early = {name: modules.pop(name) for name in list(modules) if name.startswith(EARLY)}
    write_zip("library.zip", early | {"modules.marshal": marshal.dumps(modules)})


def engine_sources() -> dict[str, bytes]:
    paths = (path.relative_to("engine") for path in Path("engine/masume").rglob("*.py"))
    wanted = (path for path in paths if not str(path).startswith(UNUSED))
    return {str(path): ("engine" / path).read_bytes() for path in wanted}


def imported_by(source: bytes) -> Iterator[str]:
    """Yield the name of every module that the source imports absolutely, even in a function."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module


def used_modules(library: str) -> dict[str, bytes]:
    """Return the source of each module imported so far from the `library` zip, by file name.

    Frozen modules are not included, since they are built into the wasm.
    """
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    used = {spec.origin for spec in specs if spec}
    with zipfile.ZipFile(library) as archive:
        return {
            name: archive.read(name) for name in archive.namelist() if f"{library}/{name}" in used
        }


def write_file_libraries(library: str, in_library: dict[str, bytes]) -> None:
    """Write `file_libraries.bin`, with the modules for files that `in_library` lacks."""
    encodings = importlib.import_module("masume.core.files.decoding").ENCODINGS
    for module in (*FILE_MODULES, *(f"encodings.{name}" for name in encodings)):
        importlib.import_module(module)
    added = {name: text for name, text in used_modules(library).items() if name not in in_library}
    archive = zlib.compress(marshal.dumps(compiled(added)), level=9)
    (OUTPUT / "file_libraries.bin").write_bytes(archive)


def import_all(sources: dict[str, bytes]) -> None:
    """Import these files of the engine, and every library module that they might import."""
    own = [name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in sources]
    needed = {module for source in sources.values() for module in imported_by(source)}
    needed = {module for module in needed if not module.startswith("masume")}
    for module in (*own, *sorted(needed), *LATE_IMPORTS):
        if not module.startswith(FILE_MODULES):
            importlib.import_module(module)


def main() -> None:
    library = next(entry for entry in sys.path if entry.endswith(".zip"))
    sources = engine_sources()
    bytecode = compiled(sources)
    write_zip("whole.zip", bytecode)
    sys.path.insert(0, str(OUTPUT.absolute() / "whole.zip"))
    studio = {name: sources.pop(name) for name in list(sources) if name.startswith(STUDIO)}
    studio_bytecode = {f"{name}c": bytecode.pop(f"{name}c") for name in studio}
    write_zip("engine.zip", bytecode)
    import_all(sources)
    used = used_modules(library)
    page = {path.name: path.read_bytes() for path in PAGE_MODULES.glob("*.py")}
    write_library(used | page)
    write_file_libraries(library, used)
    before = used_modules(library)
    import_all(studio)
    added = {name: text for name, text in used_modules(library).items() if name not in before}
    write_zip("studio.zip", studio_bytecode | compiled(added))
    (OUTPUT / "tag").write_text(f"cp{sys.version_info.major}{sys.version_info.minor}-none-any")
