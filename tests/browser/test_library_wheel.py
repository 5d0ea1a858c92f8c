"""Test that an unrelated page can install the site's wheel with stock Pyodide and micropip."""

import json
import shutil

import pytest

from tests.support import shipped, stored_solution
from tools.browser import serving
from tools.paths import DIST
from tools.sitebuild.runtime import PYODIDE, WHEELS

THEIR_PAGE = """async ([micropip, wheel, script]) => {
  const { loadPyodide } = await import("./pyodide.mjs");
  const pyodide = await loadPyodide();
  await pyodide.loadPackage(new URL(micropip, location.href).href);
  await pyodide.pyimport("micropip").install(wheel);
  return pyodide.runPython(script);
}"""

SCRIPT = """
import json, masume
level = masume.loads(%r.encode('cp932'))
game = masume.Session(level)
for move in masume.solve(level).solution:
    game.play(move)
try:
    masume.loads("")
except masume.Error as error:
    cause = str(error)
opening = "........\\n" * 3 + "...OX...\\n...XO...\\n" + "........\\n" * 3
keys = "game = 'reversi'\\nto_move = 'X'\\nblack = 'master1'\\n"
rival = masume.Session(masume.loads(f"{keys}grid = '''{opening}'''"))
field = masume.flow_field([".~."], [(0, 0)], costs={".": 1, "~": 5})
json.dumps([game.status, game.played, cause, rival.state["to_move"], field.distance])
"""


@pytest.mark.exhaustive
def test_micropip_installs_it_from_another_address_with_nothing_else(browser, tmp_path):
    theirs = shutil.copytree(PYODIDE, tmp_path / "theirs")
    [micropip], [wheel] = WHEELS.glob("micropip-*.whl"), DIST.glob("masume-*-py3-none-any.whl")
    shutil.copy(micropip, theirs)
    (theirs / "index.html").write_text("<!doctype html><title>Theirs</title>")
    path, asked = shipped("light")[0], []
    with serving(theirs) as their_site, serving(DIST) as site, browser.new_context() as context:
        page = context.new_page()
        page.on("request", lambda request: asked.append(request.url))
        page.goto(their_site)
        script = SCRIPT % path.read_text("utf-8")
        answer = page.evaluate(THEIR_PAGE, [micropip.name, site + wheel.name, script])
    expected = ["won", stored_solution(path), "Key `game` is missing.", "O", [[0, 1, 6]]]
    assert json.loads(answer) == expected
    assert [url for url in asked if not url.startswith(their_site)] == [site + wheel.name]
