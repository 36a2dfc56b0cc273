"""Removing what commands have left, and the reserve of a disk."""

import os
import subprocess
import sys

import pytest

from executor.disk import reserve_bytes, shortage
from tests.rig.box import ROOT, require


def as_ordinary_user(call, path):
    """In a user namespace with no mapping, even root is bound by modes. Few files may be open."""
    wrapper = ["unshare", "--user", "prlimit", "--nofile=32"]
    require(subprocess.run([*wrapper, "true"], capture_output=True, check=False).returncode == 0, "no namespaces here")
    script = f"import pathlib, sys; from executor import filesystem; filesystem.{call}(pathlib.Path(sys.argv[1]))"
    subprocess.run([*wrapper, sys.executable, "-c", script, path], cwd=ROOT, check=True)


def nest(top, depth, link_to):
    """Each folder has a file, a link and the mode 000."""
    here = os.open(top, os.O_RDONLY)
    for _ in range(depth):
        os.mkdir("deeper", dir_fd=here)
        os.close(os.open("file", os.O_CREAT, 0, dir_fd=here))
        os.symlink(link_to, "link", dir_fd=here)
        inner = os.open("deeper", os.O_RDONLY, dir_fd=here)
        os.fchmod(here, 0)
        os.close(here)
        here = inner
    os.close(here)


@pytest.mark.parametrize("call", ["remove_tree", "remove_abandoned"])
def test_tree_goes_whatever_its_depth_and_modes_and_no_link_is_followed(tmp_path, call):
    tree, kept = tmp_path / "executor-tree-left", tmp_path / "kept"
    tree.mkdir()
    kept.mkdir()
    (kept / "file").touch()
    kept.chmod(0o500)
    (tmp_path / "executor-tree-link").symlink_to(kept)
    try:
        nest(tree, 2000, kept)
        as_ordinary_user(call, tree if call == "remove_tree" else tmp_path)
        assert (tree.exists(), os.listdir(kept), kept.stat().st_mode & 0o777) == (False, ["file"], 0o500)
    finally:  # pytest could not
        subprocess.run(["sh", "-c", 'chmod -R u+rwx "$0"; rm -rf "$0"', tree], capture_output=True, check=False)


@pytest.mark.parametrize(("total", "reserve"), [(0, 0), (10**8, 5 * 10**6), (10**10, 5 * 10**8), (10**13, 5 * 10**8)])
def test_reserve_is_a_twentieth_up_to_a_limit(total, reserve):
    assert reserve_bytes(total) == reserve


def test_disk_that_has_no_size_or_cannot_be_asked_is_not_short(tmp_path):
    assert (shortage("/proc"), shortage(tmp_path / "missing")) == (None, None)
