"""A wheel and a git URL each give a `deste serve` that plays outside the checkout, with no Node."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.support.processes import Server

ROOT = Path(__file__).parents[2]
UV = Path(sys.executable).with_name("uv")


@pytest.fixture
def without_node(tmp_path):
    """An environment whose PATH has the few programs that pip and npm's scripts call."""
    programs = tmp_path / "bin"
    programs.mkdir()
    for name in ("sh", "env", "git", "uname", "redis-server", "valkey-server"):
        if found := shutil.which(name):
            (programs / name).symlink_to(found)
    return os.environ | {"PATH": str(programs), "PYTHONPATH": ""}


@pytest.fixture
def repository(tmp_path):
    """The checkout's files as they stand, committed, and nothing that was built from them."""
    copy = tmp_path / "repository"
    listed = subprocess.check_output(["git", "ls-files", "-coz", "--exclude-standard"], cwd=ROOT)
    for name in filter(None, listed.decode().split("\0")):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for command in (["init", "-q"], ["add", "-A"], [*author, "commit", "-qm", "Test"]):
        subprocess.run(["git", *command], cwd=copy, check=True)
    return copy


@pytest.mark.timeout(600)
def test_a_wheel_built_from_a_git_url_plays(tmp_path, repository, without_node, api_of):
    """`pip install git+file://…` builds this same wheel, so one build shows both ways."""

    def run(*command):
        subprocess.run(list(map(str, command)), env=without_node, cwd=tmp_path, check=True)

    run(sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", f"git+file://{repository}")
    (wheel,) = tmp_path.glob("deste-*.whl")
    shutil.rmtree(repository)
    run(UV, "venv", "-q", "--python", sys.executable, "installed")
    run(UV, "pip", "install", "-q", "--python", "installed", "-c", ROOT / "constraints.txt", wheel)
    server = Server(tmp_path, env=without_node)
    server.command[:3] = [str(tmp_path / "installed/bin/deste")]

    with server, httpx.Client(base_url=server.url) as web:
        assets = re.findall(r'(?:src|href)="(/[^"]+)"', web.get("/").text)
        assert any(asset.endswith(".js") for asset in assets)
        assert all(web.get(asset).is_success for asset in [*assets, "/sw.js"])
        assert api_of(server).player().finished("pisti", ["me", "bot:expert"])["result"]
