"""Tasks as rows: their JSON, their digests, and the columns that repeat parts of them."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, fields, is_dataclass
from functools import lru_cache
from typing import Any, Literal

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json

from executor.core.spec import Workflow
from executor.core.state import Step, StepStatus, Task

_TASK = TypeAdapter(Task)
_STEP = TypeAdapter(Step)
_WORKFLOW = TypeAdapter(Workflow)
_APART = {"workflow", "steps"}
_HASHED = ("task_id", "seq", "time", "type", "step", "attempt", "node", "actor", "metadata", "digest")
Unknown = Literal["ignore", "forbid"]  # what decoding does with a field that this release does not know
_PARTS = {field.name: vars(field.default) for field in fields(Step) if is_dataclass(field.default)}
_PART_OF = {name: part for part, names in _PARTS.items() for name in names}


@dataclass(frozen=True)
class Record:
    """A task as of its audit event `seq`.

    `steps_digest` is the exclusive or of the steps' hashes, so a commit pays only for the steps that it changes.
    """

    task: Task
    seq: int
    hash: str
    steps_digest: int
    step_hashes: dict[str, int]
    has_unknown_fields: bool = False  # from a newer release; writing the task would lose them


def sha256(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()


def step_hash(state: str) -> int:
    return int(sha256(state), 16)


def state_digest(task_state: str, steps_digest: int) -> str:
    return sha256(f"{steps_digest:x} {task_state}")


def event_hash(previous: str, row: Mapping[str, object]) -> str:
    return sha256(previous + json.dumps([row[column] for column in _HASHED]))


def encode_workflow(workflow: Workflow) -> str:
    return _WORKFLOW.dump_json(workflow, exclude_defaults=True).decode()


@lru_cache(maxsize=32)
def decode_workflow(body: str, unknown: Unknown = "ignore") -> Workflow:
    return _WORKFLOW.validate_json(body, extra=unknown)


def decode_task(state: str, unknown: Unknown = "ignore") -> Task:
    """Without its workflow and steps."""
    return _TASK.validate_json(state, extra=unknown)


def encode_step(step: Step) -> str:
    """One flat object, in which the fields of the step's parts stand beside its own."""
    stored = _STEP.dump_python(step, mode="json", exclude_defaults=True)
    for part in _PARTS:
        stored |= stored.pop(part, {})
    return to_json(stored).decode()


def decode_step(state: str, unknown: Unknown = "ignore") -> Step:
    nested: dict[str, Any] = {}
    for name, value in from_json(state).items():
        if name in _PART_OF:
            nested.setdefault(_PART_OF[name], {})[name] = value
        elif name in _PARTS:
            nested[f"unknown {name}"] = value  # no stored field has the name of a part
        else:
            nested[name] = value
    return _STEP.validate_python(nested, extra=unknown)


def task_row(task: Task) -> dict[str, Any]:
    return {
        "id": task.id,
        "position": task.position,
        "status": task.status.value,
        "key": task.key,
        "group_name": task.group,
        "owner": task.owner,
        "ended_at": task.ended_at,
        "definition": task.definition,
        "state": _TASK.dump_json(task, exclude=_APART, exclude_defaults=True).decode(),
    }


def step_row(task_id: str, step: Step) -> dict[str, Any]:
    return {
        "task_id": task_id,
        "id": step.id,
        "status": step.status.value,
        "lease": step.live and step.live.lease,
        "waits_on": str(step.reason) if step.status in (StepStatus.BLOCKED, StepStatus.WAITING) else None,
        "since": step.gate.asked_at if step.gate else step.since,
        "state": encode_step(step),
    }
