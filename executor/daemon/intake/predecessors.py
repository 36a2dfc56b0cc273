"""The tasks that a new one builds on or comes after, whether they are stored or are earlier in its batch."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from executor.core.errors import Invalid, NotFound
from executor.core.landing import Landing
from executor.core.spec import StepSpec
from executor.core.state import Options, Task, TaskStatus
from executor.core.workspace import WorkspaceRecord
from executor.engine.engine import Engine
from executor.engine.sealing import Sealer
from executor.engine.submissions import Submission, unseal
from executor.formats.requests import TaskRequest


@dataclass(frozen=True)
class Predecessor:
    name: str  # its id or, in the batch, its key
    workspace: WorkspaceRecord
    options: Options
    agents: Sequence[StepSpec]
    is_done: bool = False
    landing: Landing | None = None

    @property
    def place(self) -> str:
        """As a request would name it."""
        record = self.workspace
        if record.origin:
            return str(Path(record.repository or "", record.submitted_in))
        return record.repository or ""

    def command(self, name: str) -> str | None:
        """Its last `prepare` or `verify`. One from the project file is left to that file."""
        own = (getattr(spec, name) for spec in reversed(self.agents) if name not in spec.from_project)
        return next(filter(None, own), None)


@dataclass
class Predecessors:
    """For one batch."""

    _engine: Engine
    _sealer: Sealer
    _requests: Sequence[TaskRequest]
    _known: dict[str, Predecessor] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._batch = {request.key: request.build_on for request in self._requests if request.key}

    def add(self, submission: Submission) -> None:
        if submission.key and submission.key not in self._known:
            agents = submission.workflow.agent_steps()
            self._known[submission.key] = Predecessor(submission.key, submission.workspace, submission.options, agents)

    async def foundations(self, names: Sequence[str]) -> list[Predecessor]:
        """Raises Invalid unless each can be built on."""
        found = []
        for name in names:
            one = await self.find(name)
            if one is None:
                raise Invalid("task_not_found", f"build_on: {self._why_missing(name)}")
            if not one.workspace.traits.has_branch:
                problem = f"Task {one.name} has a {one.workspace.kind} workspace, and so no branch to build on."
                raise Invalid("not_git", f"{problem} Submit it with --worktree, or use --after.")
            found.append(one)
        return found

    async def find(self, name: str) -> Predecessor | None:
        if name not in self._known and (task := await self._stored(name)):
            workflow, _ = await unseal(self._engine, self._sealer, task)
            specs = (step.overrides.applied_to(workflow.spec(step.id)) for step in task.steps.values())
            agents = [spec for spec in specs if spec.traits.uses_model] or workflow.agent_steps()
            is_done = task.status is TaskStatus.SUCCEEDED
            self._known[name] = Predecessor(task.id, task.workspace, task.options, agents, is_done, task.landing)
        return self._known.get(name)

    async def _stored(self, name: str) -> Task | None:
        """A key of the batch is never taken for the start of an id."""
        tasks = self._engine.store.tasks
        try:
            task_id = await tasks.with_key(name) or (name not in self._batch and await tasks.resolve(name))
        except NotFound:
            return None
        return await self._engine.load(task_id) if task_id else None

    def _why_missing(self, name: str) -> str:
        if name not in self._batch:
            return f'No task has the id or the key "{name}". `executor list` shows the tasks.'
        try:
            TopologicalSorter(self._batch).prepare()
        except CycleError as error:
            circle = " builds on ".join(f'"{key}"' for key in reversed(error.args[1]))
            return f"{circle}. No task of such a circle could start. Take one of these links away."
        return f'"{name}" comes later in the batch. Put a task after those that it builds on.'
