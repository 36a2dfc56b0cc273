"""Drives the pure rules by hand, with no store."""

from dataclasses import replace

import pytest

from executor.core import summary
from executor.core.commands import Claim, Outcome, RecordProgress, Settle, Submit
from executor.core.errors import Invalid, Refused
from executor.core.kinds import WorkspaceKind
from executor.core.policy import Policy
from executor.core.rules.attempts import lane
from executor.core.rules.decide import decide
from executor.core.state import Ending, Options, Phase, Task
from executor.core.workspace import WorkspaceRecord
from executor.formats.workflow.parser import parse_workflow

AGENT = {"agent": "Work."}
OPTIONAL = AGENT | {"on_failure": "continue"}
UNDOABLE = {"run": "do", "undo": "undo"}


def needs(*names, **more):
    return AGENT | {"needs": list(names)} | more


def refused(play, verb):
    before = play.task
    with pytest.raises((Refused, Invalid)) as caught:
        play.do(verb)
    assert play.task == before
    return caught.value


def workflow(steps, **top):
    reading = parse_workflow({"steps": steps, **top})
    assert not reading.problems
    return reading.workflow


class Play:
    def __init__(self, steps=None, options=None, **policy):
        self.policy, self.now, self.events = Policy(**{"model": "a/weak"} | policy), 1_000_000, []
        self.notes = []
        flow = workflow(steps or {"main": AGENT})
        self.task = Task(
            "t", "title", 0, 0, "digest", WorkspaceRecord(WorkspaceKind.SCRATCH), flow, options=options or Options()
        )
        self.do(Submit())

    def do(self, command):
        change = decide(self.task, command, self.policy, self.now)
        self.task = change.task if change.events else self.task
        self.events += change.events
        self.notes += [note.text for note in change.notes]
        return change.events

    def answer(self, command):
        """The names of the events that it brings about, or the code of its refusal."""
        try:
            return " ".join(event.type.removeprefix("task:") for event in self.do(command))
        except (Refused, Invalid) as error:
            return f"refused: {error.code}"

    def then(self, *moves, step="main"):
        """A move is a command, or how an attempt ends."""
        for move in moves:
            if isinstance(move, str):
                self.attempt(move, step)
            else:
                self.do(move)
        return self

    def put(self, **fields):
        """Sets fields of the task, as its submission or an earlier life would have."""
        self.task = replace(self.task, **fields)
        return self

    def put_step(self, step="main", /, **fields):
        return self.put(steps=self.task.steps | {step: replace(self[step], **fields)})

    def __getitem__(self, step):
        return self.task.steps[step]

    def set(self, **policy):
        self.policy = replace(self.policy, **policy)

    def claim(self, step="main", node=None, wait=True):
        if wait:
            self.now = max(self.now, self[step].not_before)
        where = lane(self.task, self[step])
        node = node or (where.removeprefix("node:") if where.startswith("node:") else "one")
        return self.do(
            Claim(step, node, "host", "lease", ("", "host:host", f"node:{node}"), 7 * len(self[step].attempts), "/w")
        )

    def progress(self, step, phase=Phase.EXECUTE, acting=None, **fields):
        return self.do(RecordProgress(step, len(self[step].attempts), phase, acting, **fields))

    def end(self, ending="succeeded", step="main", **fields):
        outcome = Outcome(Ending(ending), **{"message": "its own error"} | fields)
        return self.do(Settle(step, len(self[step].attempts), outcome))

    def attempt(self, ending="succeeded", step="main", **fields):
        assert self.claim(step), f"{step} is {self[step].status}"
        if self[step].job == "action" and self[step].progress.phase != "verify":
            self.progress(step, acting="step" if self.task.spec(step).once else None)
        return self.end(ending, step, **fields)

    def succeed(self, *steps, **fields):
        for step in steps:
            self.attempt("succeeded", step, **fields)

    def fail(self, step):
        self.attempt("failed", step)

    def named(self, name):
        return [event for event in self.events if event.type == f"task:{name}"]

    @property
    def statuses(self):
        return {step.id: step.status.value for step in self.task.steps.values()}

    @property
    def complete(self):
        return summary.complete(self.task)

    @property
    def error(self):
        return summary.error(self.task)
