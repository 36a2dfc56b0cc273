"""Storing new tasks, and opening again what was sealed when they were stored."""

import json
import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from executor.concurrency import paced
from executor.core.branches import branch_name
from executor.core.commands import Submit
from executor.core.errors import Invalid, NotFound
from executor.core.pull_request import PullRequest
from executor.core.rules.change import Change
from executor.core.rules.decide import decide
from executor.core.spec import StepSpec, Workflow
from executor.core.state import Message, Notice, Options, Task
from executor.core.text import MASK, Masker, one_line
from executor.core.workspace import Onto, WorkspaceRecord
from executor.engine.engine import Applied, Engine
from executor.engine.sealing import Sealer
from executor.store import rows
from executor.store.database import Conflict, Statement
from executor.store.tasks import Commit, Definition

RACES = 5
_TEXTS = ("body", "prepare", "verify", "approval", "reconcile", "undo", "system")


@dataclass(frozen=True)
class Submission:
    workflow: Workflow
    workspace: WorkspaceRecord
    title: str
    options: Options = field(default_factory=Options)
    inputs: dict[str, str] = field(default_factory=dict)
    secrets: tuple[str, ...] = ()
    key: str | None = None
    request: str = ""  # in a canonical form, to compare with a later one that has the same key
    content: str = ""  # what the workflow's version pins
    group: str | None = None
    owner: str | None = None
    warnings: tuple[Notice, ...] = ()
    pull_request: PullRequest | None = None  # that it repairs


class Submitter:
    def __init__(self, engine: Engine, sealer: Sealer) -> None:
        self._engine = engine
        self._sealer = sealer
        self._tasks = engine.store.tasks
        self._position = 0

    async def submit(
        self, submissions: Sequence[Submission], masker: Masker, actor: str, extra_sql: Sequence[Statement] = ()
    ) -> list[Applied]:
        """All or none. One whose key is known is not stored again: its first task comes back, unchanged."""
        for races_left in reversed(range(RACES)):
            results, new, definitions = await self._plan(submissions, masker, actor)
            try:
                if new:
                    await self._tasks.insert([commit for commit, _ in new], definitions, extra_sql)
            except Conflict:  # a key or a version was taken meanwhile; the next plan will find it
                if not races_left:
                    raise
            else:
                await self._engine.all_committed(new)
                break
        return results

    async def _plan(
        self, submissions: Sequence[Submission], masker: Masker, actor: str
    ) -> tuple[list[Applied], list[tuple[Commit, Change]], list[Definition]]:
        results = []
        new = []
        definitions: dict[Definition, None] = {}
        keyed: dict[str, Task] = {}
        pins: dict[tuple[str, str], str] = {}
        stored_ids = await self._tasks.with_keys([one.key for one in submissions if one.key])
        resolved: dict[str, str] = {}
        async for submission in paced(submissions):
            own_masker = masker.including(submission.inputs[name] for name in submission.secrets)
            if first := await self._first_with_key(submission, keyed, stored_ids):
                results.append(Applied(first, changed=False))
                continue
            definition, workflow = self._define(submission, own_masker)
            await self._check_pin(definition, pins)
            definitions[definition] = None
            options = await self._with_ids(submission.options, keyed, resolved)
            task = self._task(replace(submission, options=options), definition, workflow, own_masker)
            change = decide(task, Submit(), self._engine.policy, task.created_at)
            new.append((self._engine.prepare(None, change, actor), change))
            results.append(Applied(change.task, changed=True))
            if submission.key:
                keyed[submission.key] = change.task
        return results, new, list(definitions)

    async def _first_with_key(
        self, submission: Submission, keyed: dict[str, Task], stored_ids: dict[str, str]
    ) -> Task | None:
        if not submission.key:
            return None
        first = keyed.get(submission.key)
        if first is None and (task_id := stored_ids.get(submission.key)):
            first = await self._engine.load(task_id)
        if first and first.fingerprint != self._fingerprint(submission):
            hint = "Use another key, or submit exactly the same request."
            raise Invalid(
                "key_conflict", f'The key "{submission.key}" belongs to task {first.id}, which differs. {hint}'
            )
        return first

    def _fingerprint(self, submission: Submission) -> str:
        return (self._sealer.fingerprint if submission.secrets else rows.sha256)(submission.request)

    def _define(self, submission: Submission, masker: Masker) -> tuple[Definition, Workflow]:
        """The definition to store, and the masked workflow that rules and views see."""
        unmasked = submission.workflow
        masked = replace(unmasked, steps=_masked(unmasked.steps, masker))
        body = rows.encode_workflow(masked)
        pin = None
        if unmasked.name and unmasked.version:
            pin = (unmasked.name, unmasked.version, rows.sha256(submission.content))
        if masked == unmasked:
            return Definition(rows.sha256(body), body, None, pin), masked
        unmasked_body = rows.encode_workflow(unmasked)
        digest = self._sealer.fingerprint(unmasked_body)
        return Definition(digest, body, self._sealer.seal(f"definition {digest}", unmasked_body), pin), masked

    async def _check_pin(self, definition: Definition, pins: dict[tuple[str, str], str]) -> None:
        if definition.pin:
            name, version, digest = definition.pin
            if (name, version) not in pins:
                pins[name, version] = await self._tasks.pinned(name, version) or digest
            if pins[name, version] != digest:
                hint = "Raise its `version`, or leave `version` out while you work on it."
                raise Invalid("definition_conflict", f'"{name}" version {version} is stored with other content. {hint}')

    async def _with_ids(self, options: Options, keyed: dict[str, Task], resolved: dict[str, str]) -> Options:
        """In place of the names by which it knows other tasks."""
        build_on = tuple(dict.fromkeys([await self._earlier_task(name, keyed, resolved) for name in options.build_on]))
        after = [await self._earlier_task(name, keyed, resolved) for name in options.after]
        return replace(options, after=tuple(dict.fromkeys([*after, *build_on])), build_on=build_on)

    async def _earlier_task(self, name: str, keyed: dict[str, Task], resolved: dict[str, str]) -> str:
        if name in keyed:
            return keyed[name].id
        try:
            if name not in resolved:
                resolved[name] = await self._tasks.with_key(name) or await self._tasks.resolve(name)
            return resolved[name]
        except NotFound as error:
            raise Invalid(error.code, f"after: {error.message}") from None

    def _task(self, submission: Submission, definition: Definition, workflow: Workflow, masker: Masker) -> Task:
        task_id = secrets.token_hex(6)
        now = self._engine.store.now()
        self._position = max(self._position + 1, now * 1000)
        unmasked = submission.inputs
        inputs = {name: MASK if name in submission.secrets else masker.mask(value) for name, value in unmasked.items()}
        workspace = submission.workspace
        if workspace.traits.has_branch:
            branch = branch_name(workspace.branch, task_id, submission.key)
            workspace = replace(workspace, branch=branch)
        if submission.options.build_on and not submission.options.repair:
            workspace = replace(workspace, onto=Onto(tasks=submission.options.build_on))
        return Task(
            id=task_id,
            title=_title(submission, masker),
            created_at=now,
            position=self._position,
            definition=definition.digest,
            definition_sealed=definition.sealed is not None,
            workflow=workflow,
            workspace=workspace,
            options=replace(submission.options, instructions=masker.mask(submission.options.instructions)),
            key=submission.key,
            fingerprint=self._fingerprint(submission) if submission.key else None,
            group=submission.group,
            inputs=inputs,
            secrets=submission.secrets,
            sealed=self._sealer.seal(f"inputs {task_id}", json.dumps(unmasked)) if inputs != unmasked else None,
            owner=submission.owner,
            warnings=submission.warnings,
            pull_request=submission.pull_request,
        )


def _title(submission: Submission, masker: Masker) -> str:
    title = masker.mask(submission.title[:10_000]).strip()
    if submission.options.target:  # it will be the subject of a commit
        title = re.split(r"\n\s*\n", title)[0]
    return one_line(title, 120)


def _masked(steps: dict[str, StepSpec], masker: Masker) -> dict[str, StepSpec]:
    found = {}
    for name, spec in steps.items():
        texts = {key: masker.mask(text) for key in _TEXTS if (text := getattr(spec, key))}
        env = {variable: masker.mask(value) for variable, value in spec.env.items()}
        loop = spec.loop and replace(spec.loop, steps=_masked(spec.loop.steps, masker))
        found[name] = replace(spec, env=env, loop=loop, **texts)  # type: ignore[arg-type]
    return found


async def unseal(engine: Engine, sealer: Sealer, task: Task) -> tuple[Workflow, dict[str, str]]:
    """The task's exact workflow and inputs. Raises Invalid if the key is missing or wrong."""
    workflow = task.workflow
    inputs = task.inputs
    if task.definition_sealed and (sealed := await engine.store.tasks.sealed_definition(task.definition)):
        workflow = rows.decode_workflow(sealer.open(f"definition {task.definition}", sealed))
    if task.sealed:
        inputs = json.loads(sealer.open(f"inputs {task.id}", task.sealed))
    return workflow, inputs


def seal_message(sealer: Sealer, masker: Masker, task_id: str, text: str) -> Message:
    masked = masker.mask(text)
    return Message(masked, sealer.seal(f"message {task_id}", text) if masked != text else None)


def open_message(sealer: Sealer, task_id: str, message: Message) -> str:
    """Raises Invalid if the key is missing or wrong."""
    return sealer.open(f"message {task_id}", message.sealed) if message.sealed else message.text
