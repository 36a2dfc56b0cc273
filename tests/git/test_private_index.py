"""The executor's own index is copied without being read."""

import errno
import os

from tests.rig.repositories import files_on, work


def test_state_folder_without_hard_links_gives_the_same_commit(box, monkeypatch):
    box.repository()
    node = box.node()
    refused = []

    def refuse(source, target, **_):
        refused.append(target)
        raise OSError(errno.EPERM, os.strerror(errno.EPERM))

    monkeypatch.setattr(os, "link", refuse)
    task = work(box, node, "touch new; rm README")
    assert refused
    assert files_on(box, task.workspace.branch) == ["new"]
