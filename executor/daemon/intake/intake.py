"""From a request, or a batch of them, to stored tasks."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace

from executor.core.errors import Invalid
from executor.core.kinds import StepKind, WorkspaceKind
from executor.core.spec import MAIN, StepSpec, Target, Workflow
from executor.core.state import Notice, Options, Task, WorkspaceRecord
from executor.core.status import TASK_ENDED
from executor.core.units import parse_time
from executor.daemon.intake.eligible_nodes import EligibleNodes
from executor.daemon.intake.workspaces import Workspaces
from executor.daemon.services import Services
from executor.engine.submissions import Submission
from executor.formats.requests import TaskRequest
from executor.store.database import Statement
from executor.store.leases import KnownNode
from executor.store.spend import set_group_caps


@dataclass(frozen=True)
class Accepted:
    task: Task
    new: bool
    warnings: list[Notice]  # true of this moment, so not stored with the task


class Intake:
    """Takes in one request or one batch. `owner` is the lease of the foreground node that is to work the tasks."""

    def __init__(self, services: Services, nodes: list[KnownNode], owner: str | None = None) -> None:
        self._services = services
        self._owner = owner
        self._eligible = EligibleNodes(services, nodes, foreground=owner is not None)
        self._workspaces = Workspaces(services, self._eligible)

    async def accept(
        self, requests: Sequence[TaskRequest], actor: str, also: Sequence[Statement] = ()
    ) -> list[Accepted]:
        submissions = []
        warnings = []
        for number, request in enumerate(requests, 1):
            try:
                submission, passing = await self.check(request)
            except Invalid as error:
                place = f"Task {number} of the batch: " if len(requests) > 1 else ""
                raise Invalid(error.code, place + error.message) from None
            submissions.append(submission)
            warnings.append(passing)
        caps = {r.group: (r.group_max_cost, r.group_max_tokens) for r in requests if r.group and _caps_its_group(r)}
        also = [*also, *(set_group_caps(group, *limits) for group, limits in caps.items())]
        stored = await self._services.submitter.submit(submissions, self._services.config.masker, actor, also)
        return [
            Accepted(one.task, one.changed, [] if one.task.status in TASK_ENDED else found)
            for one, found in zip(stored, warnings, strict=True)
        ]

    async def check(self, request: TaskRequest) -> tuple[Submission, list[Notice]]:
        """What would be stored, and the warnings that would not be. Raises Invalid."""
        submission = self._as_prompt(request)
        declared = None
        if request.workflow is not None:
            from executor.daemon.intake.workflows import with_workflow  # brings in Jinja, which a prompt never needs

            submission, declared = with_workflow(submission, request)
        if request.scratch and declared not in (None, "scratch"):
            raise Invalid("bad_workspace", "The workflow names its own workspace. Remove that, or leave out --scratch.")
        warnings = list(submission.warnings)
        if declared and request.workspace:
            warnings.append(Notice("workspace_ignored", "The workflow names its own workspace, which is used."))
        workspace, passing = await self._workspaces.choose(request, declared or request.workspace)
        warnings += await self._eligible.unpriced(request, submission.workflow)
        submission = replace(submission, workspace=workspace, warnings=tuple(warnings))
        return submission, passing + self._eligible.check(submission)

    def _as_prompt(self, request: TaskRequest) -> Submission:
        counts = {"max_turns": request.max_turns, "failure_limit": request.failure_limit}
        too_low = [name for name, value in counts.items() if value is not None and value < 1]
        counts |= dict.fromkeys(too_low)
        options = Options(
            model=request.model,
            escalate=Target(request.escalate, request.escalate_node),
            retry_on=request.retry_on,
            max_turns=counts["max_turns"],
            timeout_ms=request.timeout,
            failure_limit=counts["failure_limit"],
            max_total_tokens=request.max_total_tokens,
            max_cost=request.max_cost,
            require_complete=request.require_complete,
            priority=request.priority,
            after=tuple(request.after),
            at=parse_time(request.at, self._services.store.now()) if request.at else 0,
            lock=request.lock,
            node=request.node,
        )
        step = StepSpec(StepKind.AGENT, request.prompt or "", prepare=request.prepare, verify=request.verify)
        return Submission(
            workflow=Workflow({MAIN: step}, templated=False),
            workspace=WorkspaceRecord(WorkspaceKind.SCRATCH),
            title=request.title or request.prompt or "",
            options=options,
            key=request.key,
            request=json.dumps(request.model_dump(exclude_defaults=True), sort_keys=True) if request.key else "",
            group=request.group,
            owner=self._owner,
            warnings=tuple(Notice("default_used", f"{name} is under 1, so the default is used.") for name in too_low),
        )


def _caps_its_group(request: TaskRequest) -> bool:
    return request.group_max_cost is not None or request.group_max_tokens is not None
