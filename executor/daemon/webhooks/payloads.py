"""What a webhook says. It is written to the outbox in the same commit as its event."""

import json
from collections.abc import Mapping

from executor.core import judgement, summary
from executor.core.rules.change import Change, Event
from executor.core.state import Task
from executor.core.text import abridged, if_any, on_text
from executor.core.units import format_time
from executor.settings import Configuration
from executor.store import outbox
from executor.store.database import Statement

NEEDS_PERSON = ("blocked", "waiting", "recovery-required", "pull-request-stopped")
# The landing of a task that has succeeded changes no status, so its own events stand for those of the task.
_WITH_NO_CHANGE_OF_STATUS = {"landing-held": "needs-person", "landing-failed": "failed"}
_PHRASES = {
    "blocked": "is blocked",
    "waiting": "waits for you",
    "recovery-required": "has an unknown outcome",
    "approval-requested": "waits for approval",
    "landed": "has landed",
    "landing-held": "is held from landing",
    "landing-failed": "has not landed",
    "pull-request-opened": "has opened its pull request",
    "pull-request-merged": "has had its pull request merged",
    "pull-request-closed": "has had its pull request closed",
    "pull-request-stopped": "has a pull request that is no longer repaired",
}


def for_change(config: Configuration, change: Change, first_seq: int) -> list[Statement]:
    if not config.settings.webhook_url:
        return []
    chosen = ((seq, event) for seq, event in enumerate(change.events, first_seq) if _wanted(config, change.task, event))
    return [_for_event(config, change, seq, event) for seq, event in chosen]


def _wanted(config: Configuration, task: Task, event: Event) -> bool:
    names = config.settings.webhook_events
    name = event.type.removeprefix("task:")
    if task.landing and not task.landing.decides and _WITH_NO_CHANGE_OF_STATUS.get(name) in names:
        return True
    asked_again = name == "approval-requested" and event.metadata["cause"] == "expired"
    return name in names or "all" in names or ("needs-person" in names and (name in NEEDS_PERSON or asked_again))


def _for_event(config: Configuration, change: Change, seq: int, event: Event) -> Statement:
    task = change.task
    name = event.type.removeprefix("task:")
    mask = config.masker.mask
    words = f"Task {task.id} ({task.title}) {_PHRASES.get(name, name.replace('-', ' '))}"
    detail = abridged(mask(summary.detail(task)), 400)
    words += if_any(": {}", detail) or "."
    standing = judgement.standing(task)
    words += if_any(" Its work is {}.", standing)
    metadata = {key: on_text(mask, value) for key, value in event.metadata.items()}
    data = {"task_id": task.id, "seq": seq, "step": event.step, "attempt": event.attempt, "metadata": metadata}
    data |= {"title": task.title, "group": task.group, "status": task.status}
    data["evidence"] = standing and standing.as_json()
    data["landing"] = task.landing and task.landing.as_json(mask)
    data["pull_request"] = task.pull_request and task.pull_request.as_json()
    data["warnings"] = [notice.code for notice in task.warnings]
    return _webhook(f"msg_{task.id}_{seq}", event.type, change.now, f"{words}\nexecutor why {task.id}", data)


def for_failed_schedule(config: Configuration, name: str, due: int, problem: str) -> list[Statement]:
    return _for_failure(config, "schedule", name, due, f"Schedule {name} could not submit its task: {problem}", problem)


def for_failed_tracker(config: Configuration, name: str, time: int, problem: str) -> list[Statement]:
    return _for_failure(config, "tracker", name, time, f"Tracker {name} cannot do its work: {problem}", problem)


def _for_failure(config: Configuration, kind: str, name: str, time: int, words: str, problem: str) -> list[Statement]:
    """No task came of it, so there is no event that would tell anyone."""
    if not (config.settings.webhook_url and {"failed", "all"}.intersection(config.settings.webhook_events)):
        return []
    webhook_id = f"msg_{name.replace('.', '_')}_{time}"
    return [_webhook(webhook_id, f"{kind}:failed", time, words, {kind: name, "message": problem})]


def _webhook(webhook_id: str, kind: str, time: int, words: str, data: Mapping[str, object]) -> Statement:
    body = {"type": kind, "timestamp": format_time(time), "text": escape_mentions(words), "data": data}
    return outbox.put(webhook_id, json.dumps(body))


def escape_mentions(text: str) -> str:
    """Slack reads <…> as a mention or a link; Mattermost reads a bare @name, and Markdown's ](…)."""
    escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return escaped.replace("@", "@\u200b").replace("](", "]\u200b(")


def unescape_mentions(escaped: str) -> str:
    """The text that `escape_mentions` was given."""
    text = escaped.replace("]\u200b(", "](").replace("@\u200b", "@")
    return text.replace("&gt;", ">").replace("&lt;", "<").replace("&amp;", "&")
