"""What Deste says that it needs is true: of packages, of the platform and of a Redis user."""

import ast
import platform
import re
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import httpx
import pytest
from click.testing import CliRunner

from deste.cli import main
from deste.eventlog.permissions import NEEDED
from tests.support.processes import Server, deste, free_port, until

ROOT = Path(__file__).parents[2]
UV = Path(sys.executable).with_name("uv")
DECLARED = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]


def normalized(requirement):
    return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")


def imported():
    for file in (ROOT / "services").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text())):
            match node:
                case ast.Import(names):
                    yield from (it.name.partition(".")[0] for it in names)
                case ast.ImportFrom(module, _, 0):
                    yield module.partition(".")[0]


def test_every_package_that_is_imported_is_declared():
    owners = packages_distributions()
    used = {owners[name][0] for name in set(imported()) - sys.stdlib_module_names - {"deste"}}

    assert set(map(normalized, used)) - set(map(normalized, DECLARED)) == set()


def test_the_lowest_declared_versions_resolve_and_play(tmp_path, api_of):
    subprocess.run([UV, "venv", "-q", "--python", sys.executable, tmp_path / "lowest"], check=True)
    python = tmp_path / "lowest" / "bin" / "python"
    # The lowest with a wheel for this Python. The one package that has no wheel is pure Python.
    wheels = ["--only-binary", ":all:", "--no-binary", "http-ece"]
    install = [UV, "pip", "install", "-q", "--python", python, "--resolution", "lowest-direct"]
    subprocess.run([*install, *wheels, *DECLARED], check=True)
    (site,) = tmp_path.glob("lowest/lib/*/site-packages")
    (site / "deste.pth").write_text(str(ROOT / "services"))
    (own,) = Path(sys.prefix).glob("lib/*/site-packages/deste-*.dist-info")
    (site / own.name).symlink_to(own)
    metrics = free_port()
    server = Server(tmp_path, "--metrics", metrics, env={"NUMBA_CACHE_DIR": str(tmp_path)})
    server.command[0] = str(python)

    with server:
        me = api_of(server).player()
        record = me.get(path := f"/games/{me.finished()['id']}/record")
        assert me.get("/me/games") and me.get("/push/key")
        archive = [python, "-m", "deste", "archive", "--older-than", "0", *server.store_flags]
        until(lambda: b"Archived 1 game" in subprocess.check_output(archive))
        assert me.get(path) == record
        assert me.get(f"{server.url}/schema/openapi.json")["paths"]
        assert "deste_up 1" in httpx.get(f"http://127.0.0.1:{metrics}", verify=False).text
    assert "Traceback" not in server.output


@pytest.mark.parametrize(
    ("system", "machine", "advice"),
    [("Windows", "AMD64", "Use WSL"), ("Darwin", "x86_64", "Intel"), ("AIX", "ppc", "Use Linux")],
)
def test_elsewhere_it_stops_with_one_line(monkeypatch, system, machine, advice):
    monkeypatch.setattr(platform, "system", lambda: system)
    monkeypatch.setattr(platform, "machine", lambda: machine)

    done = CliRunner().invoke(main, ["serve", "--help"])

    (line,) = done.output.splitlines()
    assert done.exit_code == 1 and advice in line


def test_a_redis_user_needs_the_stated_rights_and_is_told_at_start(tmp_path, own_redis, api_of):
    def url_for(rights):
        with own_redis.client() as redis:
            redis.execute_command("ACL", "SETUSER", "me", "reset", "on", ">sesame", *rights.split())
        return own_redis.url.replace("//", "//me:sesame@")

    for rights, denied in (("~* +@all", "SPUBLISH"), ("~other:* &* +@all", "scripts")):
        (line,) = deste("projector", "--redis", url_for(rights)).stderr.splitlines()
        assert f"may not run {denied}" in line and NEEDED in line and "sesame" not in line

    with Server(tmp_path, "--metrics", port := free_port(), redis_url=url_for(NEEDED)) as server:
        assert api_of(server).player().finished()["result"]
        assert "deste_up 1" in httpx.get(f"http://127.0.0.1:{port}", verify=False).text
    assert "store_away" not in server.output
