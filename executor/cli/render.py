"""Tasks, log entries and audit events as lines for people."""

import json
from collections.abc import Mapping
from datetime import UTC, datetime

from executor.core import costs
from executor.core.text import counted, if_any, one_line
from executor.core.units import format_duration
from executor.formats.report import ModelSpend, Report
from executor.formats.results import Attempt, AuditEvent, Evidence, LogEntry, Step, Task, Usage

ENTRY_STYLES = {"tool": "cyan", "tool_error": "red", "tool_interrupted": "yellow", "note": "yellow"} | dict.fromkeys(
    ("prompt", "thinking", "tool_result"), "dim"
)


def ms_until(time: str) -> int:
    return round((datetime.fromisoformat(time) - datetime.now(UTC)).total_seconds() * 1000)


def age(time: str) -> str:
    return format_duration(max(1000, -ms_until(time) // 1000 * 1000))


def local(time: str) -> str:
    return f"{datetime.fromisoformat(time).astimezone():%Y-%m-%d %H:%M:%S}"


def cost(used: Usage | ModelSpend | Report) -> str:
    return costs.in_words(used.cost_usd, used.estimated_cost_usd, used.unpriced_tokens)


def has_cost(used: Usage | Report) -> bool:
    return used.cost_usd is not None or bool(used.estimated_cost_usd or used.unpriced_tokens)


def usage(used: Usage) -> str:
    """Nothing, if no model was called."""
    if not used.input_tokens:
        return cost(used) if has_cost(used) else ""
    tokens = f"{used.input_tokens:,} tokens in, {used.output_tokens:,} out"
    if used.cost_usd is None and not used.estimated_cost_usd:
        return tokens + if_any(", no known price", used.unpriced_tokens)
    return f"{tokens}, {cost(used)}"


def tally(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{count} {status}" for status, count in counts.items() if count)


def title(task: Task) -> str:
    return one_line(if_any("{}: ", shown_key(task.key)) + task.title, 60)


def shown_key(key: str | None) -> str:
    """Nothing, if a schedule made it up."""
    if key is None or key.startswith("schedule:"):
        return ""
    return key


def headline(task: Task) -> str:
    partial = if_any(" (partial)", task.success and task.coverage == "partial")
    unrecorded = if_any(" (not recorded: the database refused it)", not task.recorded)
    return f"{task.id} {task.status}{partial}{unrecorded}"


def evidence(task: Task) -> str:
    """Its level with the reason; or nothing."""
    if task.evidence is None:
        return ""
    return f"{task.evidence.level}: {task.evidence.reason}"


def landing(task: Task) -> str:
    """Its target and status, with the commit or the reason; or nothing."""
    found = task.landing
    if found is None:
        return if_any("{}: once its work is done", task.status not in ("failed", "cancelled") and task.land)
    return f"{found.target}: {found.status}{if_any(' as {}', found.commit)}{if_any('. {}', found.reason)}"


def pull_request(task: Task) -> str:
    """Its address and status, or how the push of the work stands; or nothing."""
    parts = []
    if pull := task.pull_request:
        parts.append(f"{pull.url} ({pull.status})")
    if (push := task.push) and push.status != "pushed":
        parts.append(f"its push for {push.target} is {push.status}{if_any('. {}', push.reason)}")
    elif push and push.draft:
        parts.append(f"it was pushed as a draft. {push.draft}")
    return "; ".join(parts)


def holdups(task: Task) -> str:
    return ", ".join(f"task {one.id} ({one.status})" for one in task.held_up_by)


def size(found: Evidence) -> str:
    return f"{counted(found.files, 'file')}, +{found.added:,} -{found.removed:,}"


def details(task: Task) -> list[str]:
    place = task.workspace
    facts = {
        "title": task.title,
        "group": task.group,
        "key": task.key,
        "created": local(task.created_at),
        "workspace": place.path or place.kind,
        "branch": place.branch and f"{place.branch} in {place.repository}",
        "change": task.evidence and size(task.evidence),
        "evidence": evidence(task),
        "landing": landing(task),
        "pull": pull_request(task),
        "waits for": holdups(task),
        "usage": usage(task.usage),
        "output": task.output,
        "error": task.error and f"{task.error.message} ({task.error.code})",
    }
    lines = [_fact(name, value) for name, value in facts.items() if value]
    lines += (_fact("warning", notice.message) for notice in task.warnings)
    for step in task.steps:
        lines += [_fact("step", _step(step)), *(_fact("", f"  {_attempt(attempt)}") for attempt in step.attempts)]
    return lines


def _fact(name: str, value: str) -> str:
    return f"  {name:<10}" + value.replace("\n", "\n" + " " * 12)


def _step(step: Step) -> str:
    due = if_any(", not before {}", step.not_before and local(step.not_before))
    return f"{step.id}: {step.status}" + if_any(" ({})", step.reason) + due


def _attempt(attempt: Attempt) -> str:
    what = attempt.model or attempt.job
    streak = if_any(", streak {}", attempt.streak)
    used = if_any(" ({})", usage(attempt.usage))
    return f"{attempt.number}. {what} on {attempt.node}: {attempt.outcome or 'running'}{streak}{used}"


def entry(entry: LogEntry) -> str:
    """Whole. Later lines are indented, so that they cannot pass for entries."""
    tool = if_any(" {}", one_line(entry.tool or ""))
    head = f"{local(entry.time)[11:]} {entry.step}#{entry.attempt} {entry.type}{tool}"
    return f"{head}: " + entry.text.rstrip("\n").replace("\n", "\n    ")


def call(entry: LogEntry) -> str:
    """A tool call in a few words."""
    try:
        arguments = json.loads(entry.text)
        gist = next(str(arguments[key]) for key in ("command", "path", "file_path", "status") if key in arguments)
    except (ValueError, TypeError, StopIteration, RecursionError):
        gist = entry.text
    return one_line(f"{entry.tool or 'tool'} {gist}", 160)


def event(event: AuditEvent) -> str:
    place = if_any(" {}", event.step) + if_any("#{}", event.attempt)
    shown = {key: value for key, value in event.metadata.items() if value is not None and key != "definition"}
    metadata = " ".join(f"{key}={one_line(json.dumps(value, ensure_ascii=False), 100)}" for key, value in shown.items())
    return (
        f"{event.task_id} {event.seq:>3} {local(event.time)} {event.type}{place} by {event.actor} {metadata}".rstrip()
    )
