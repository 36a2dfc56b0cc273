"""Turns requests into tasks: checks what can be known now, fixes git bases, and warns of the rest."""

import json
import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from executor.agents.prices import is_priced
from executor.core.errors import Invalid
from executor.core.spec import MAIN, Kind, StepSpec, Target, Workflow
from executor.core.state import TASK_ENDED, Notice, Options, Task, Workspace, is_url
from executor.core.units import parse_time
from executor.daemon.site import Site
from executor.engine.submissions import Submission
from executor.formats.requests import TaskRequest
from executor.formats.workflow_schema import GitFile
from executor.settings.providers import canonical
from executor.store.database import Statement
from executor.store.leases import KnownNode
from executor.store.rows import encode_workflow
from executor.store.spend import set_group_caps


@dataclass(frozen=True)
class Accepted:
    task: Task
    new: bool
    warnings: list[Notice]  # true of this moment, so not stored with the task


class Intake:
    """Takes in one request or one batch. `owner` is the lease of the foreground node that is to work the tasks."""

    def __init__(self, site: Site, nodes: list[KnownNode], owner: str | None = None) -> None:
        self._site, self._owner = site, owner
        self._nodes = [node for node in nodes if not node.profile.foreground]
        self._pinned: dict[tuple[str, str | None, bool], Workspace] = {}

    async def accept(
        self, requests: Sequence[TaskRequest], actor: str, also: Sequence[Statement] = ()
    ) -> list[Accepted]:
        submissions, warnings = [], []
        for number, request in enumerate(requests, 1):
            try:
                submissions.append(await self.submission(request))
                warnings.append(self._check_takers(submissions[-1]))
            except Invalid as error:
                place = f"Task {number} of the batch: " if len(requests) > 1 else ""
                raise Invalid(error.code, place + error.message) from None
        caps = {r.group: (r.group_max_cost, r.group_max_tokens) for r in requests if r.group and _caps_its_group(r)}
        also = [*also, *(set_group_caps(group, *limits) for group, limits in caps.items())]
        stored = await self._site.submitter.submit(submissions, self._site.config.masker, actor, also)
        return [
            Accepted(one.task, one.changed, [] if one.task.status in TASK_ENDED else found)
            for one, found in zip(stored, warnings, strict=True)
        ]

    async def check(self, request: TaskRequest) -> Submission:
        """All that `accept` would, without storing anything."""
        submission = await self.submission(request)
        self._check_takers(submission)
        return submission

    async def submission(self, request: TaskRequest) -> Submission:
        warnings: list[Notice] = []
        counts = {"max_turns": request.max_turns, "failure_limit": request.failure_limit}
        for name, value in counts.items():
            if value is not None and value < 1:
                counts[name] = None
                warnings.append(Notice("default_used", f"{name} is under 1, so the default is used."))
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
            at=parse_time(request.at, self._site.store.now()) if request.at else 0,
            lock=request.lock,
            node=request.node,
        )
        bare = StepSpec(Kind.AGENT, request.prompt or "", prepare=request.prepare, verify=request.verify)
        submission = Submission(
            workflow=Workflow({MAIN: bare}, templated=False),
            workspace=Workspace("scratch"),
            title=request.title or request.prompt or "",
            options=options,
            key=request.key,
            request=json.dumps(request.model_dump(exclude_defaults=True), sort_keys=True) if request.key else "",
            group=request.group,
            owner=self._owner,
        )
        declared = None
        if request.workflow is not None:
            submission, declared = _with_workflow(submission, request, warnings)
        if request.scratch and declared not in (None, "scratch"):
            raise Invalid("bad_workspace", "The workflow names its own workspace. Remove that, or leave out --scratch.")
        if declared and request.workspace:
            warnings.append(Notice("workspace_ignored", "The workflow names its own workspace, which is used."))
        workspace = await self._workspace(request, declared or request.workspace)
        warnings += await self._unpriced(request, submission)
        return replace(submission, workspace=workspace, warnings=tuple(warnings))

    async def _unpriced(self, request: TaskRequest, submission: Submission) -> list[Notice]:
        site = self._site
        policies = [node.profile.policy for node in self._nodes if node.alive and not self._owner] or [
            site.engine.policy
        ]
        caps = [
            request.max_cost,
            request.group_max_cost,
            *(cap for p in policies for cap in (p.max_cost, p.daily_max_cost)),
        ]
        if request.group and request.group_max_cost is None:
            caps.append((await site.store.spend.group_caps(request.group))[0])
        if all(cap is None for cap in caps):
            return []
        models = {
            model
            for spec in submission.workflow.walk()
            for policy in policies
            for model in (
                spec.model or request.model or policy.model,
                spec.escalate.model or request.escalate or policy.escalate.model,
            )
            if model and spec.kind is Kind.AGENT and not is_priced(site.config, model)
        }
        cure = "so no cap in dollars can stop it. Give its price in EXECUTOR_PRICES, or cap its tokens."
        return (
            [Notice("unpriced_model", f"No price is known for {', '.join(sorted(models))}, {cure}")] if models else []
        )

    async def _workspace(self, request: TaskRequest, place: str | GitFile | None) -> Workspace:
        if place in (None, "scratch"):
            if request.worktree:
                raise Invalid("bad_workspace", "A worktree needs a repository. Give its path as the workspace.")
            return Workspace("scratch")
        git = place if isinstance(place, GitFile) else GitFile(git=place) if request.worktree else None
        path = git.git if git else str(place)
        here = self._runs_here(request.node)
        if not (git and is_url(path)):
            path = self._folder(path, here or git is not None)
        if git is None:
            return Workspace(
                "folder", path, request.shared, home=self._site.host if here and not request.node else None
            )
        if (path, git.ref, git.push) not in self._pinned:
            self._pinned[path, git.ref, git.push] = await self._site.git.pin(path, git.ref, git.push)
        pinned = self._pinned[path, git.ref, git.push]
        if is_url(path):
            return pinned
        return replace(
            pinned,
            origin=self._site.host,
            host=self._site.host,
            home=self._site.host if here and not request.node else None,
        )

    def _runs_here(self, node: str | None) -> bool:
        """Whether the task will start on this host, so that its folder can be checked now."""
        site = self._site
        if site.is_only_host or self._owner:
            return True
        local = (known.profile for known in self._nodes if known.profile.host == site.host)
        return any(profile.name == node if node else profile.claim == "all" for profile in local)

    def _folder(self, path: str, here: bool) -> str:
        if not os.path.isabs(path):
            raise Invalid("bad_workspace", f'The workspace "{path}" must be an absolute path, or "scratch".')
        if not here:
            return os.path.normpath(path)
        real, state = Path(os.path.realpath(path)), self._site.state
        if real.is_relative_to(state.path) and not (real.is_relative_to(state.workspaces) and real != state.workspaces):
            raise Invalid("bad_workspace", f"The workspace {path} is part of the state folder. Choose another folder.")
        if not os.path.isdir(real):
            raise Invalid(
                "bad_workspace", f"The workspace {path} is not a folder that the node can see. Make it first."
            )
        if not os.access(real, os.W_OK | os.X_OK):
            cure = "Give its user access (under systemd, also ReadWritePaths=), or use --scratch."
            raise Invalid("bad_workspace", f"The node cannot write to the workspace {path}. {cure}")
        return str(real)

    def _check_takers(self, submission: Submission) -> list[Notice]:
        """Refuses a task that no known node could run; warns if none is alive to say."""
        name = submission.options.node
        takers = [
            node
            for node in self._nodes
            if node.alive
            and not node.profile.draining
            and (node.profile.name == name if name else node.profile.claim == "all")
        ]
        certain = bool(takers) or self._owner is not None
        warnings = []
        try:
            self._check_models(submission, takers)
        except Invalid as error:
            if certain:
                raise
            warnings.append(Notice(error.code, error.message))
        if not certain:
            start = f"`EXECUTOR_NODE={name} executor serve`" if name else "`executor serve`"
            which = f'Node "{name}" is not running' if name else "No node is running to take the task"
            warnings.append(Notice("no_live_node", f"{which}, so it stays queued. Start one with {start}."))
        return warnings

    def _check_models(self, submission: Submission, takers: list[KnownNode]) -> None:
        options = submission.options
        agents = [spec for spec in submission.workflow.walk() if spec.kind is Kind.AGENT]
        named = {
            model
            for spec in agents
            for model in (spec.model, spec.escalate.model, options.model, options.escalate.model)
        }
        for model in filter(None, named):
            self.check_model(model)
        defaults = (
            [self._site.config.settings.model]
            if self._owner or not takers
            else [n.profile.policy.model for n in takers]
        )
        if not options.model and not any(defaults) and any(not spec.model and not spec.node for spec in agents):
            cure = "Pass --model PROVIDER/NAME, or set EXECUTOR_MODEL for the node; the submitting shell's is not used."
            raise Invalid("no_model", f"The task names no model, and the node has no default. {cure}")

    def check_model(self, model: str) -> None:
        """Raises Invalid unless this process or another node knows the model's provider."""
        provider = canonical(model.partition("/")[0])
        if provider in self._site.config.providers or not any(provider in n.profile.providers for n in self._nodes):
            self._site.config.provider(model)


def _caps_its_group(request: TaskRequest) -> bool:
    return request.group_max_cost is not None or request.group_max_tokens is not None


def _with_workflow(
    submission: Submission, request: TaskRequest, warnings: list[Notice]
) -> tuple[Submission, str | GitFile | None]:
    from executor.formats.workflow import understand  # brings in Jinja, which a bare prompt never needs

    reading = understand(request.workflow)
    if problems := reading.problems or reading.input_problems(request.inputs):
        lines = (f"{'.'.join(map(str, problem.where)) or 'workflow'}: {problem.message}" for problem in problems)
        raise Invalid("invalid_workflow", "\n".join(lines))
    warnings += (
        Notice(problem.code, problem.message[:1].upper() + problem.message[1:]) for problem in reading.warnings
    )
    workflow = reading.workflow
    for check in ("prepare", "verify"):
        if getattr(request, check) and not any(
            one.kind is Kind.AGENT and not getattr(one, check) for one in workflow.walk()
        ):
            cure = f"Put `{check}` on a step in the file."
            raise Invalid(
                "invalid_request",
                f"--{check} is for agent steps that have none of their own, and there are none. {cure}",
            )
    declared = {name: [one.default, one.secret] for name, one in reading.inputs.items()}
    changes = replace(
        submission,
        workflow=replace(workflow, steps=_with_checks(workflow.steps, request)),
        title=request.title or workflow.name or ", ".join(workflow.steps),
        inputs={name: request.inputs.get(name, one.default or "") for name, one in reading.inputs.items()},
        secrets=tuple(name for name, one in reading.inputs.items() if one.secret),
        content=encode_workflow(workflow) + json.dumps(declared, sort_keys=True),
    )
    return changes, reading.workspace


def _with_checks(steps: dict[str, StepSpec], request: TaskRequest) -> dict[str, StepSpec]:
    """The request's `prepare` and `verify` go to each agent step that has none of its own."""
    found = dict(steps)
    for name, spec in steps.items() if request.prepare or request.verify else ():
        if spec.loop:
            found[name] = replace(spec, loop=replace(spec.loop, steps=_with_checks(spec.loop.steps, request)))
        elif spec.kind is Kind.AGENT:
            found[name] = replace(spec, prepare=spec.prepare or request.prepare, verify=spec.verify or request.verify)
    return found
