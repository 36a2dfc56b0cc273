"""From a request, or a batch of them, to stored tasks."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace

from executor.checks.programs import missing_from
from executor.concurrency import paced
from executor.core.branches import ANY_ID, branch_name, require_target
from executor.core.errors import Invalid
from executor.core.kinds import StepKind, WorkspaceKind
from executor.core.rules.landing_verbs import require_git
from executor.core.spec import MAIN, StepSpec, Target, Workflow
from executor.core.state import TASK_ENDED, Message, Notice, Options, Task
from executor.core.text import if_any
from executor.core.units import parse_time
from executor.core.workspace import WorkspaceRecord
from executor.daemon.intake.eligible_nodes import EligibleNodes
from executor.daemon.intake.git_workspaces import GitSelector
from executor.daemon.intake.missing_work import after_without_work
from executor.daemon.intake.predecessors import Predecessor, Predecessors
from executor.daemon.intake.remotes import RemoteSelector
from executor.daemon.intake.standards import (
    instructions_of,
    resets_on_escalation,
    should_match,
    standard_of,
    unused_in_a_folder,
)
from executor.daemon.intake.workspaces import WorkspaceSelector
from executor.daemon.registry import NodeRegistry
from executor.delivery.forges.factory import Forges
from executor.engine.engine import Engine
from executor.engine.sealing import Sealer
from executor.engine.submissions import Submission, Submitter, seal_message, unseal
from executor.formats.project import ProjectFile
from executor.formats.requests import TaskRequest
from executor.formats.workflow.schema import Placement
from executor.settings.live import LiveConfig
from executor.store.database import Statement
from executor.store.spend import set_group_caps

_STORED = {option.name for option in fields(Options)}


@dataclass(frozen=True)
class Accepted:
    task: Task
    new: bool
    warnings: list[Notice]  # true of this moment, so not stored with the task


@dataclass
class Intake:
    _engine: Engine
    _config: LiveConfig
    _registry: NodeRegistry
    _workspaces: WorkspaceSelector
    _submitter: Submitter
    _sealer: Sealer
    _forges: Forges

    async def accept(
        self, requests: Sequence[TaskRequest], actor: str, owner: str | None = None, extra_sql: Sequence[Statement] = ()
    ) -> list[Accepted]:
        """All or none. `owner` is the lease of the foreground node that is to work the tasks."""
        eligible = await self._eligible(foreground=owner is not None)
        submissions = []
        warnings = []
        predecessors = Predecessors(self._engine, self._sealer, requests)
        async with self._workspaces.batch() as git:
            remotes = RemoteSelector(self._config.current, self._forges, git)
            async for number, request in paced(enumerate(requests, 1)):
                try:
                    submission, notices = await self._check(request, eligible, git, remotes, predecessors)
                except Invalid as error:
                    place = if_any("Task {} of the batch: ", len(requests) > 1 and number)
                    raise Invalid(error.code, place + error.message) from None
                predecessors.add(submission)
                submissions.append(replace(submission, owner=owner))
                warnings.append(notices)
        caps = {r.group: (r.group_max_cost, r.group_max_tokens) for r in requests if r.group and _caps_its_group(r)}
        extra_sql = [*extra_sql, *(set_group_caps(group, *limits) for group, limits in caps.items())]
        stored = await self._submitter.submit(submissions, self._config.current.masker, actor, extra_sql)
        return [
            Accepted(one.task, one.changed, [] if one.task.status in TASK_ENDED else found)
            async for one, found in paced(zip(stored, warnings, strict=True))
        ]

    async def check(self, request: TaskRequest) -> Submission:
        """What would be stored. Raises Invalid."""
        predecessors = Predecessors(self._engine, self._sealer, [request])
        async with self._workspaces.batch() as git:
            remotes = RemoteSelector(self._config.current, self._forges, git)
            submission, _ = await self._check(request, await self._eligible(), git, remotes, predecessors)
        return submission

    async def check_landing(self, tasks: Sequence[Task], target: str) -> None:
        """For the verb. Raises Invalid."""
        record = tasks[0].workspace
        async for task in paced(tasks):
            require_git(task)
            require_target(target, task.workspace.branch)
            if task.workspace.location != record.location:
                places = f"{tasks[0].id} works on {record.repository}, and {task.id} on {task.workspace.repository}"
                raise Invalid("several_repositories", f"Task {places}. Land each repository's tasks by themselves.")
        if record.origin in (None, self._registry.host):
            async with self._workspaces.batch() as git:
                await git.check_target(record, target, "--onto")

    async def check_model(self, model: str) -> None:
        """Raises Invalid unless this process or another node knows the model's provider."""
        (await self._eligible()).check_model(model)

    async def message_to(self, task: Task, text: str) -> Message:
        """As it is stored, with the task's own secrets masked too. Raises Invalid."""
        _, inputs = await unseal(self._engine, self._sealer, task)
        masker = self._config.current.masker.including(inputs[name] for name in task.secrets)
        return seal_message(self._sealer, masker, task.id, text)

    async def _eligible(self, *, foreground: bool = False) -> EligibleNodes:
        in_node = self._engine.node is not None  # otherwise requests are few, and a node may have just started
        nodes = await (self._registry.recent() if in_node else self._registry.all())
        daemons = [node for node in nodes if not node.profile.foreground]
        return EligibleNodes(daemons, self._config.current, self._registry.host, self._registry.single_host, foreground)

    async def _check(
        self,
        request: TaskRequest,
        eligible: EligibleNodes,
        git: GitSelector,
        remotes: RemoteSelector,
        predecessors: Predecessors,
    ) -> tuple[Submission, list[Notice]]:
        submission = self._as_prompt(request)
        declared = Placement()
        if request.workflow is not None:
            from executor.daemon.intake.workflows import with_workflow  # brings in Jinja, which a prompt never needs

            submission, declared = with_workflow(submission, request)
        warnings = list(submission.warnings)
        if (declared.workspace or declared.repository) and request.workspace:
            warnings.append(Notice("workspace_ignored", "The workflow names its own workspace, which is used."))
        starts_here = eligible.start_here(request.node)
        build_on = tuple(request.build_on or declared.build_on or ())
        if request.land or request.pull_request:  # either outranks both of a workflow's
            declared = declared.model_copy(update={"land": request.land, "pull_request": request.pull_request})
        options = replace(submission.options, land=declared.land, pull_request=declared.pull_request, build_on=build_on)
        foundations = await predecessors.foundations(build_on)
        selected = await self._workspaces.select(request, declared, foundations, starts_here, git)
        options = replace(options, instructions=instructions_of(declared, selected.project))
        record = await remotes.select(selected.record, options.pull_request, request.key)
        submission = replace(submission, options=options, workspace=record)
        target_notices = await self._check_branches(submission, git, remotes)
        warnings += await after_without_work(submission, predecessors, git)
        workflow = _with_inherited_checks(submission.workflow, foundations, selected.project)
        warnings += await eligible.unpriced(request, workflow, self._engine.store.spend)
        submission = replace(submission, workflow=workflow, warnings=tuple(warnings))
        notices = [*selected.notices, *eligible.check(submission), *target_notices]
        if selected.record.traits.has_branch:
            standard = standard_of(request, declared, selected.project, selected.record, workflow)
            resets = resets_on_escalation(request, declared, selected.project)
            submission = replace(submission, options=replace(options, standard=standard, reset_on_escalation=resets))
            notices += await git.check_patterns(selected.record, should_match(request, declared, selected.project))
        else:
            notices += unused_in_a_folder(selected.project)
        if starts_here:
            notices += self._unusable_checks(workflow)
        return submission, notices

    async def _check_branches(self, submission: Submission, git: GitSelector, remotes: RemoteSelector) -> list[Notice]:
        record = submission.workspace
        key = submission.key
        names_new_branch = bool(record.branch) and not (key and await self._engine.store.tasks.with_key(key))
        options = submission.options
        if options.target:
            require_target(options.target, branch_name(record.branch, ANY_ID, key))
        if names_new_branch:
            await git.require_free_branch(record, key)
        if options.land:
            return await git.check_target(record, options.land, "--land")
        if options.pull_request:
            await remotes.check(record, options.pull_request, key, is_new=names_new_branch)
        return []

    def _unusable_checks(self, workflow: Workflow) -> list[Notice]:
        """Where that can be told: nothing of the step could still install the program, or put it on the PATH."""
        path = self._config.current.environ.get("PATH")
        commands = (spec.verify for spec in workflow.walk() if spec.verify and not (spec.prepare or "PATH" in spec.env))
        names = dict.fromkeys(filter(None, (missing_from(path, command) for command in commands)))
        hint = "Unless it is there by then, the task is blocked after the agent's work."
        return [
            Notice("check_unusable", f'`verify` needs "{name}", which is not on the PATH. {hint}') for name in names
        ]

    def _as_prompt(self, request: TaskRequest) -> Submission:
        # An option is stored with the task if `Options` has a field of its name.
        stored = {name: value for name, value in request if name in _STORED}
        too_low = [name for name in ("max_turns", "failure_limit") if stored[name] is not None and stored[name] < 1]
        stored |= dict.fromkeys(too_low)
        stored["escalate"] = Target(request.escalate, request.escalate_node)
        stored["reset_on_escalation"] = False  # until the workspace is known
        stored["after"] = tuple(request.after)
        stored["at"] = parse_time(request.at, self._engine.store.now()) if request.at else 0
        step = StepSpec(StepKind.AGENT, request.prompt or "", prepare=request.prepare, verify=request.verify)
        return Submission(
            workflow=Workflow({MAIN: step}, templated=False),
            workspace=WorkspaceRecord(WorkspaceKind.SCRATCH),
            title=request.title or request.prompt or "",
            options=Options(timeout_ms=request.timeout, **stored),
            key=request.key,
            request=json.dumps(request.model_dump(exclude_defaults=True), sort_keys=True) if request.key else "",
            group=request.group,
            warnings=tuple(Notice("default_used", f"{name} is under 1, so the default is used.") for name in too_low),
        )


def _with_inherited_checks(workflow: Workflow, foundations: Sequence[Predecessor], project: ProjectFile) -> Workflow:
    """Where it has none of its own: those of the first task that it builds on, or else the project file's."""
    if foundations:
        workflow = workflow.with_checks(foundations[0].command("prepare"), foundations[0].command("verify"))
    if project.prepare or project.verify:
        workflow = workflow.with_checks(project.prepare, project.verify, from_project=True)
    return workflow


def _caps_its_group(request: TaskRequest) -> bool:
    return request.group_max_cost is not None or request.group_max_tokens is not None
