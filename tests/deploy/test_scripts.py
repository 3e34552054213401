"""The scripts in infra/, with a stand-in for `docker` that only writes down what it is asked."""

import os
import shutil
import subprocess

import pytest

from tests.deploy.stack import ROOT


@pytest.fixture
def script(tmp_path):
    shutil.copytree(ROOT / "infra", tmp_path / "infra", ignore=shutil.ignore_patterns(".applied*"))
    asked, docker = tmp_path / "asked", tmp_path / "docker"
    docker.write_text(f'#!/bin/sh\necho "$@" >> {asked}\necho output\nexit ${{STATUS:-0}}\n')
    docker.chmod(0o700)

    def run(name, *args, status=0):
        asked.write_text("")
        env = {"PATH": f"{tmp_path}:{os.defpath}", "STATUS": str(status)}
        done = subprocess.run([tmp_path / "infra" / name, *args], env=env, capture_output=True)
        assert done.returncode == status, done.stderr
        return asked.read_text().splitlines()

    return run


def test_a_roll_replaces_redis_or_caddy_when_its_file_has_changed(tmp_path, script):
    def replaced():
        return [line.split()[-1] for line in script("roll") if "--force-recreate" in line]

    assert replaced() == ["redis", "caddy"]
    assert replaced() == []
    (tmp_path / "infra" / "Caddyfile").write_text("changed")
    assert replaced() == ["caddy"]
    (tmp_path / "infra" / "redis.conf").write_text("changed")
    assert replaced() == ["redis"]


def test_a_backup_is_private_and_a_failed_one_leaves_nothing(tmp_path, script):
    script("backup", tmp_path / "saved", status=1)
    assert list((tmp_path / "saved").iterdir()) == []

    script("backup", tmp_path / "saved")

    (file,) = (tmp_path / "saved").iterdir()
    assert (file.read_text(), file.stat().st_mode & 0o777) == ("output\n", 0o600)
