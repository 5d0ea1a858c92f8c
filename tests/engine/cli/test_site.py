import socket

from tests.engine.cli.test_commands import run
from tools.paths import DIST


def test_export_writes_the_site_and_can_be_repeated(tmp_path):
    (tmp_path / "CNAME").write_text("mine")
    for _ in range(2):
        assert run("export", tmp_path).exit_code == 0
    assert (tmp_path / "index.html").read_bytes() == (DIST / "index.html").read_bytes()
    assert (tmp_path / "CNAME").read_text() == "mine"


def test_export_never_overwrites_another_site(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    result = run("export", tmp_path)
    assert result.exit_code == 2
    assert "index.html would be overwritten" in result.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_busy_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("serve", "--no-open", "--port", port)
    assert result.exit_code == 2
    assert f"Port {port}" in result.stderr
