"""Drives the pure rules of a task that has a git workspace."""

from dataclasses import replace

from executor.core.commands import RecordEvidence
from executor.core.evidence import Evidence, Runs
from executor.core.kinds import WorkspaceKind
from executor.core.state import Options, Phase
from executor.core.workspace import Revision, Size, WorkspaceRecord
from tests.rig.play import AGENT, Play

CHECKED = AGENT | {"verify": "test"}
PASSED = Runs("passed")


def revision(head, files=1):
    return Revision(head, f"tree of {head}", Size(files, 1, 0))


class GitPlay(Play):
    def __init__(self, steps=None, **options):
        super().__init__(steps or {"main": CHECKED}, Options(**options))
        self.put(workspace=WorkspaceRecord(WorkspaceKind.GIT, branch="fix", base="base", head="base"))

    def judge(self, step="main", head="head", runs=PASSED, notices=(), **facts):
        evidence = Evidence(f"tree of {head}", runs, **facts)
        return self.do(RecordEvidence(step, len(self[step].attempts), evidence, notices))

    def work(self, step="main", head="head", ending="succeeded", *, judged=True, files=1, text="Done.", **facts):
        """An attempt that leaves `head` on the branch."""
        assert self.claim(step), f"{step} is {self[step].status}"
        self.progress(step, Phase.VERIFY, text=text)
        if judged:
            self.judge(step, head, **facts)
        self.end(ending, step, revision=revision(head, files), saved=True, check_failed=ending == "failed" and judged)
        return self

    def put_workspace(self, **fields):
        return self.put(workspace=replace(self.task.workspace, **fields))

    @property
    def warnings(self):
        return [notice.code for notice in self.task.warnings]
