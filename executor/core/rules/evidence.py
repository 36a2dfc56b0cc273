"""Storing what a task's change rests on, and having it judged where no step's own attempt could."""

from dataclasses import asdict, replace

from executor.core import judgement
from executor.core.commands import RecordEvidence, RecordRun
from executor.core.evidence import NO_CHANGES, OF_THE_CHANGE, Level
from executor.core.rules import transitions
from executor.core.rules.attempts import current
from executor.core.rules.change import Change
from executor.core.state import ENDED, Ending, Phase, Progress, Step, StepStatus, Task

REMEMBERED_RUNS = 12


def record_run(change: Change, command: RecordRun) -> None:
    step = current(change.task, command.step, command.attempt)
    if step and command.run not in change.task.runs:
        others = (run for run in change.task.runs if run.check != command.run.check)
        change.task = replace(change.task, runs=(*others, command.run)[-REMEMBERED_RUNS:])
        change.emit("check-run", step, run=command.name, result=command.run.result, flaky=command.run.flaky)


def record_evidence(change: Change, command: RecordEvidence) -> None:
    task = change.task
    step = current(task, command.step, command.attempt)
    warnings = (*(notice for notice in task.warnings if notice.code not in OF_THE_CHANGE), *command.notices)
    evidence = command.evidence
    if step is None or (evidence == task.evidence and set(warnings) == set(task.warnings)):
        return
    change.task = replace(task, evidence=evidence, warnings=warnings)
    facts = {"level": evidence.level, "reason": evidence.reason, "tree": evidence.tree, **asdict(evidence.runs)}
    change.emit("evidence-judged", step, **facts, protected=list(evidence.protected))
    for notice in command.notices:
        if notice not in task.warnings:
            change.emit("warning", code=notice.code, message=notice.message)


def outdate(change: Change, step: Step, ending: Ending) -> None:
    """After an attempt, drop what was said of files that it has since changed."""
    if ending is Ending.SUCCEEDED and step.id != change.task.judging:
        change.task = replace(change.task, reopenings=0)
    task = change.task
    if task.evidence is None or judgement.is_current(task) or task.workspace.unsaved or step.progress.repairs.passed:
        return
    outdated: tuple[str, ...] = (NO_CHANGES,)
    if ending is not Ending.SUCCEEDED and task.spec(step.id).traits.uses_model:
        outdated = OF_THE_CHANGE
        change.task = replace(task, evidence=None)
    for notice in task.warnings:
        if notice.code in outdated:
            change.withdraw(notice.code, notice.step)


def holds_back(task: Task, step: Step) -> bool:
    """Whether a step must wait to start, so that it does not act on work that has yet to be judged."""
    if task.judging:
        return task.judging != step.id
    begun = step.attempts or step.went_ahead or step.effect.granted
    must_be_current = task.evidence is None or task.options.standard.level is not Level.CLAIMED
    return not begun and must_be_current and judgement.step_to_reopen(task) is not None


def reconsider_held(change: Change) -> None:
    """Have the graph look again at each step that `holds_back` may have kept from starting."""
    change.moved.extend(step.id for step in change.task.steps.values() if step.status is StepStatus.PENDING)


def advance(change: Change) -> None:
    """Once nothing else moves, reopen the last author at its check; once that has ended, let the others go on."""
    task = change.task
    if not task.workspace.traits.has_branch or task.halted or task.cancelled or task.landing:
        return
    if task.judging:
        if task.steps[task.judging].status in ENDED:
            change.task = replace(task, judging=None)
            change.moved.append(task.judging)  # so that this rule is asked again
            reconsider_held(change)
    elif not judgement.has_company(task) and (step := judgement.step_to_reopen(task)):
        _reopen(change, step)


def _reopen(change: Change, step: Step) -> None:
    task = change.task
    silent = task.evidence is not None or judgement.was_built_on(task, step)
    repairs = replace(step.progress.repairs.counts_only(), silent=silent)
    at_check = Progress(Phase.VERIFY, continues=True, repairs=repairs, reopened=True)
    progress = replace(at_check, text=step.progress.text, choice=step.progress.choice)
    change.task = replace(task, judging=step.id, reopenings=task.reopenings + 1)
    change.emit("step-reopened", step)
    transitions.requeue(change, replace(step, progress=progress))
