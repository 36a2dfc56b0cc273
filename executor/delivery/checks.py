"""The checks that merged work must pass: those of tasks' agent steps, and the project file's."""

from dataclasses import dataclass, field
from pathlib import Path

from executor.core import judgement
from executor.core.context import render
from executor.core.policy import limits
from executor.core.spec import StepSpec
from executor.core.state import Step, Task
from executor.core.text import Masker, clean, shorten
from executor.delivery.ledger import Ledger
from executor.formats.project import ProjectFile, projects_above
from executor.settings.live import LiveConfig
from executor.workspaces.git.project import below, expanded, project_of_commit
from executor.workspaces.git.repository import Repository
from executor.workspaces.git.users_checkout import UsersCheckout


@dataclass(frozen=True)
class Command:
    name: str
    text: str
    env: tuple[tuple[str, str], ...] = ()
    about_task: tuple[tuple[str, str], ...] = field(default=(), compare=False)  # variables that it does not name
    from_project: bool = field(default=False, compare=False)


@dataclass(frozen=True)
class Check:
    """Of checks that are equal, one run stands for all."""

    commands: tuple[Command, ...]  # each `prepare`, and then the `verify`
    folder: str
    carry: frozenset[str]
    timeout_ms: int = field(compare=False)
    masker: Masker = field(compare=False)


@dataclass
class CheckFinder:
    """For one turn at a queue. Each method raises Invalid."""

    _repository: Repository
    _ledger: Ledger
    _config: LiveConfig
    _projects: dict[tuple[str, str], list[Check]] = field(default_factory=dict)

    async def of_task(self, task: Task) -> list[Check]:
        workflow, inputs = await self._ledger.unseal(task)
        masker = self._config.current.masker.including(inputs[name] for name in task.secrets)

        def command(name: str, step: Step) -> Command:
            return _command(name, task, step, step.overrides.applied_to(workflow.spec(step.id)), inputs)

        prepares = [command("prepare", step) for step in judgement.prepared_steps(task)]
        record = task.workspace
        return [
            Check(
                (*prepares, command("verify", step)),
                record.folder,
                frozenset(record.carry),
                limits(task, step, self._config.settings.policy()).timeout_ms,
                masker,
            )
            for step in judgement.checked_steps(task)
        ]

    async def of_project(self, task: Task, tip: str) -> list[Check]:
        """Of the task's project file and those above it in the user's checkout or, with none, of the target's.

        The work that is to land has no say in it.
        """
        place = (task.workspace.submitted_in, tip)
        if place not in self._projects:
            self._projects[place] = await self._of_project(task, tip)
        return self._projects[place]

    async def _of_project(self, task: Task, tip: str) -> list[Check]:
        users = UsersCheckout(self._repository)
        projects = dict(projects_above(users.path / task.workspace.submitted_in, users.path)) if users.exists else {}
        projects = projects or {users.path: await project_of_commit(self._repository, tip)}
        return [await self._of_file(task, users, folder, file) for folder, file in projects.items() if file.verify]

    async def _of_file(self, task: Task, users: UsersCheckout, folder: Path, project: ProjectFile) -> Check:
        commands: list[Command] = []
        if project.carry and not users.exists:  # the task was accepted because its own `prepare` makes up for that
            commands += (one for check in (await self.of_task(task))[:1] for one in check.commands[:-1])
        elif project.prepare:
            commands.append(Command("prepare", project.prepare, from_project=True))
        commands.append(Command("verify", project.verify or "", from_project=True))
        carry = expanded(users.path, folder, project.carry or ()) if users.exists else ()
        timeout_ms = max(self._config.settings.policy().timeout_ms, task.options.timeout_ms or 0)
        masker = self._config.current.masker
        return Check(tuple(commands), below(users.path, folder), frozenset(carry), timeout_ms, masker)


def _command(name: str, task: Task, step: Step, spec: StepSpec, inputs: dict[str, str]) -> Command:
    text: str = getattr(spec, name)
    about_task = {"EXECUTOR_TASK_ID": task.id, "EXECUTOR_STEP_ID": step.id, "EXECUTOR_ATTEMPT": str(len(step.attempts))}
    if name == "verify":
        about_task["EXECUTOR_OUTPUT"] = shorten(step.output or "", 30_000)
    env = {variable: clean(render(task, step.id, value, inputs)) for variable, value in spec.env.items()}
    env |= {variable: value for variable, value in about_task.items() if variable in text}
    return Command(name, text, tuple(sorted(env.items())), tuple(about_task.items()), name in spec.from_project)
