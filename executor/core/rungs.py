"""On which rung of the ladder each attempt stood. It is read from the audit events, which every release has stored."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from executor.core.costs import NOTHING, Shares, add_up
from executor.core.log import Usage
from executor.core.rules.change import Event
from executor.core.state import FAILURES, Attempt, Ending, Job, Reason, Step, StepStatus, Task

FIRST_TRY = "first try"
RERUN = "rerun"  # after a time-out, a kill or the like, which uses up no retry
ESCALATION = "escalation"
YOUR_RETRY = "your retry"
LANDING_REPAIR = "landing repair"
PULL_REQUEST_REPAIR = "pull request repair"
UNKNOWN = "unknown"  # of a task that cannot be read
REPAIRS = (LANDING_REPAIR, PULL_REQUEST_REPAIR)
_RETRY = "retry"
_ORDER = (FIRST_TRY, RERUN, _RETRY, ESCALATION, YOUR_RETRY, *REPAIRS, UNKNOWN)
_LASTING = (YOUR_RETRY, *REPAIRS)  # the retries and the escalation that follow one of these belong to it

_STARTED = "task:attempt-started"
_RETRIED = "task:retried"
_AUTOMATIC_RETRY = "task:execution-tool-failure-retry"
_ESCALATED = "task:execution-escalation-retry"
_UNBLOCKED = "task:unblocked"
_SENT_BACK = {"task:landing-repair-started": LANDING_REPAIR, "task:step-reopened": PULL_REQUEST_REPAIR}
_TURNS = (_RETRIED, _AUTOMATIC_RETRY, _ESCALATED, _UNBLOCKED, *_SENT_BACK)
Named = Mapping[tuple[str, int], Sequence[str]]  # the rungs that events have named, by step and its attempts until then


@dataclass(frozen=True, slots=True)
class Try:
    """An attempt that began afresh, with those that continued it."""

    rung: str
    model: str | None
    usage: Usage
    succeeded: bool | None  # None if it has not ended, or was cut short


def retry(number: int) -> str:
    return f"{_RETRY} {number}"


def retry_number(rung: str) -> int:
    """Zero if it is no automatic retry."""
    word, _, number = rung.partition(" ")
    return int(number) if word == _RETRY else 0


def height(rung: str) -> tuple[int, int]:
    """Sorts rungs from the first try upwards."""
    number = retry_number(rung)
    return _ORDER.index(_RETRY if number else rung), number


def event_types(task: Task) -> tuple[str, ...]:
    """Those that `ladders` needs. Most tasks have only first tries, and need none."""
    if not any(_begins_a_try(attempt) for step in task.steps.values() for attempt in step.attempts[1:]):
        return ()
    if task.retried:  # that event does not say how many attempts had been made
        return (*_TURNS, _STARTED)
    return _TURNS


def ladders(task: Task, events: Mapping[int, Event], shares: Shares) -> list[list[Try]]:
    """The tries of each step that has run. `events` are by `seq`, and in that order."""
    named = _named(events) if events else {}
    return [_tries(task, step, named, shares) for step in task.steps.values() if step.attempts]


def highest(found: Sequence[Sequence[Try]]) -> Try | None:
    """The try that stands for a task: an agent's rather than a command's, and never a repair."""
    own = ([one for one in ladder if one.rung not in REPAIRS] for ladder in found)
    last = [ladder[-1] for ladder in own if ladder]
    return max(reversed(last), key=lambda one: (bool(one.model), height(one.rung)), default=None)


def _begins_a_try(attempt: Attempt) -> bool:
    return attempt.job is Job.ACTION and not attempt.continues


def _named(events: Mapping[int, Event]) -> Named:
    found: dict[tuple[str, int], list[str]] = {}
    made: dict[str, int] = {}
    for seq, event in events.items():
        if event.step:
            made[event.step] = event.attempt or 0
        for step, rung in _named_by(event, events.get(seq - 1)):
            found.setdefault((step, made.get(step, 0)), []).append(rung)
    return found


def _named_by(event: Event, before: Event | None) -> Iterator[tuple[str, str]]:
    """Each step that the event sends to a rung."""
    step = event.step or ""
    facts = event.metadata
    if event.type == _AUTOMATIC_RETRY and isinstance(number := facts.get("retry"), int):
        yield step, retry(number)
    elif event.type == _ESCALATED:
        yield step, ESCALATION
    elif event.type == _RETRIED and isinstance(steps := facts.get("steps"), list):
        yield from ((one, YOUR_RETRY) for one in steps)
    elif event.type == _UNBLOCKED and (facts.get("reason") == Reason.BREAKER or facts.get("model")):
        yield step, YOUR_RETRY
    elif event.type in _SENT_BACK and "message" in facts:  # without one, it is only reopened to be judged
        by_person = before is not None and before.type == _RETRIED
        yield step, YOUR_RETRY if by_person else _SENT_BACK[event.type]


def _runs(step: Step, named: Named) -> list[tuple[str, list[Attempt]]]:
    """Each try's rung and attempts."""
    first, *later = step.attempts
    runs = [(FIRST_TRY, [first])]
    rung = RERUN
    for attempt in later:
        for next_rung in named.get((step.id, attempt.number - 1), ()):
            if next_rung in _LASTING or rung not in _LASTING:
                rung = next_rung
        if _begins_a_try(attempt):
            runs.append((rung, []))
            rung = rung if rung in _LASTING else RERUN
        runs[-1][1].append(attempt)
    return runs


def _tries(task: Task, step: Step, named: Named, shares: Shares) -> list[Try]:
    runs = _runs(step, named)
    last_own = next(run for rung, run in reversed(runs) if rung not in REPAIRS)
    found = []
    for rung, run in runs:
        succeeded = _verdict(task, step, run)
        if succeeded and rung not in REPAIRS and run is not last_own:  # a person has sent it back
            succeeded = False
        usage = add_up([shares.get((step.id, attempt.number), NOTHING) for attempt in run])
        found.append(Try(PULL_REQUEST_REPAIR if task.options.repair else rung, run[0].model, usage, succeeded))
    return found


def _verdict(task: Task, step: Step, run: Sequence[Attempt]) -> bool | None:
    is_latest = run[-1] is step.attempts[-1]
    is_repair = task.landing is not None and task.landing.step == step.id  # which succeeds again however that ends
    if is_latest and step.status is StepStatus.SUCCEEDED and not is_repair:
        return True
    outcome = next((attempt.outcome for attempt in reversed(run) if attempt.job is Job.ACTION), None)
    if outcome is Ending.SUCCEEDED:
        return True
    if outcome in FAILURES:
        return False
    return None
