"""Which step has a task's whole change judged, when that is due, and what the task's evidence then says."""

from dataclasses import dataclass

from executor.core.evidence import UNCHECKED, Level, Runs
from executor.core.landing import LandingStatus
from executor.core.spec import StepSpec, split
from executor.core.state import ENDED, TASK_ACTIVE, Job, Step, StepStatus, Task
from executor.core.workspace import Size

MAX_REOPENINGS = 3  # files that a stray process keeps changing would otherwise be judged without end


@dataclass(frozen=True)
class Standing:
    level: Level
    reason: str
    size: Size
    runs: Runs

    def __str__(self) -> str:
        return f"{self.level}: {self.reason}"

    def as_json(self) -> dict[str, object]:
        return {"level": self.level, "reason": self.reason, **vars(self.size), "runs": vars(self.runs)}


def is_author(task: Task, spec: StepSpec) -> bool:
    """Whether such a step answers for the change, or is a loop that holds one: an agent or, with none, a command."""
    if spec.loop:
        return any(is_author(task, inner) for inner in spec.loop.steps.values())
    return spec.traits.uses_model or not (spec.traits.asks_person or task.workflow.has_agents)


def _authors(task: Task) -> list[Step]:
    return [step for step in task.steps.values() if is_author(task, task.workflow.spec(step.id))]


def _by_last_attempt(task: Task, steps: list[Step]) -> list[Step]:
    """Those that have run, the latest last."""
    ran = (step for step in steps if any(attempt.job is Job.ACTION for attempt in step.attempts))
    return sorted(ran, key=lambda step: (step.id == task.judging or bool(step.live), step.attempts[-1].ended_at or 0))


def is_last_author(task: Task, step_id: str) -> bool:
    """Whether it is certain that no other step will answer for the change after this one."""
    unfinished = [step.id for step in _authors(task) if step.status not in ENDED]
    return unfinished == [step_id]


def has_company(task: Task, step_id: str | None = None) -> bool:
    """Whether any other step is under way. A running loop only stands for the steps inside it."""
    others = (step for step in task.steps.values() if step.id != step_id and not step.iteration.passes)
    return any(step.status not in ENDED and step.status is not StepStatus.PENDING for step in others)


def prepared_steps(task: Task) -> list[Step]:
    """The agent steps whose `prepare` sets a clean checkout up: the first with each command."""
    first: dict[str, Step] = {}
    for step in _by_last_attempt(task, _authors(task)):
        if prepare := task.spec(step.id).prepare:
            first.setdefault(prepare, step)
    return list(first.values())


def checked_steps(task: Task) -> list[Step]:
    """The agent steps whose `verify` the evidence rests on, the latest last. Of a loop's passes, the latest counts."""
    latest: dict[tuple[str, ...], Step] = {}
    for step in _by_last_attempt(task, _authors(task)):
        spec = task.spec(step.id)
        if spec.traits.uses_model and spec.verify:
            place = tuple(step.id.split(".")[::2])
            latest.pop(place, None)
            latest[place] = step
    return list(latest.values())


def check_commands(task: Task) -> list[str]:
    """Each `verify` that the task was submitted with or has been given since. What these run is a check file."""
    specs = (*task.workflow.agent_steps(), *(task.spec(step.id) for step in checked_steps(task)))
    return list(dict.fromkeys(spec.verify for spec in specs if spec.verify))


def working_step(task: Task) -> Step | None:
    """The agent step that speaks for the change: the latest with a check or, failing that, one that is no reviewer."""
    ran = [step for step in _by_last_attempt(task, _authors(task)) if task.spec(step.id).traits.uses_model]

    def rank(step: Step) -> tuple[bool, ...]:
        spec = task.spec(step.id)
        return step.status is StepStatus.SUCCEEDED, not spec.once, not spec.choices, bool(spec.verify)

    return max(reversed(ran), key=rank, default=None)


def is_current(task: Task) -> bool:
    """Whether the task has evidence, and that is about the files on its branch."""
    return task.evidence is not None and task.evidence.tree == task.workspace.tree


def step_to_reopen(task: Task) -> Step | None:
    """The last author, once all have ended, if none has had the change judged as it now stands."""
    if task.workspace.size is None or is_current(task) or task.reopenings >= MAX_REOPENINGS:
        return None
    authors = _authors(task)
    if any(step.status not in ENDED for step in authors):
        return None
    first_look = task.evidence is None and task.workflow.has_agents
    if not (first_look or task.options.standard.can_fail or checked_steps(task)):
        return None
    succeeded = _by_last_attempt(task, [step for step in authors if step.status is StepStatus.SUCCEEDED])
    return next(reversed(succeeded), None)


def was_built_on(task: Task, step: Step) -> bool:
    """Whether a step outside all loops has acted since this one ended."""
    others = (other for other in task.steps.values() if not split(other.id)[0])
    return any((other.attempts or other.effect.granted) and other.since > step.since for other in others)


def standing(task: Task) -> Standing | None:
    """The level of the work on the task's branch, once an attempt has put it there, and unless more is being done."""
    at_work = task.status in TASK_ACTIVE and not task.push
    if task.landing:
        at_work = task.landing.status is LandingStatus.REPAIRING
    if task.workspace.size is None or at_work:
        return None
    return weigh(task)


def weigh(task: Task) -> Standing:
    """The level of the work as it is now."""
    size = task.workspace.size or Size(0, 0, 0)
    evidence = task.evidence
    if not task.workflow.has_agents:
        return Standing(Level.CLAIMED, "it has no agent step whose check could be run", size, Runs())
    if evidence is None:
        return Standing(Level.CLAIMED, "it has not passed a check", size, Runs())
    if is_current(task):
        return Standing(evidence.level, evidence.reason, size, evidence.runs)
    if evidence.runs.verify:
        return Standing(Level.CLAIMED, "files changed after the check had run", size, evidence.runs)
    return Standing(Level.CLAIMED, UNCHECKED, size, Runs())


def shortfall(task: Task) -> str:
    """Why a task whose steps have all ended does not meet its standard; or nothing."""
    standard = task.options.standard
    if not standard.can_fail:
        return ""
    if task.evidence and is_current(task):
        return task.evidence.shortfall(standard)
    untouched = task.workspace.head == task.workspace.base
    if untouched and (standard.level is Level.CLAIMED or not _by_last_attempt(task, _authors(task))):
        return ""
    return "The task has `evidence` or `protect` to meet, and its files as they ended could not be judged."
