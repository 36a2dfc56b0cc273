"""One look at a repository's issues: which get a task, whose task is cancelled, and what their comments say."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from executor.core.errors import Invalid, suggest
from executor.core.forge import ForgeRefused, Issue
from executor.core.pull_request import issue_key
from executor.core.state import Task
from executor.core.text import listed
from executor.daemon.intake.intake import Accepted, Intake
from executor.daemon.trackers.screening import Refusal, Ticket, screen
from executor.delivery.forges.interface import Forge
from executor.delivery.pull_requests import status
from executor.delivery.pull_requests.comments import Commenter
from executor.delivery.pull_requests.pacer import Pacer
from executor.delivery.pull_requests.writers import Writers
from executor.engine.engine import Engine
from executor.engine.verbs import cancel_unfinished
from executor.formats.requests import TaskRequest
from executor.settings.live import LiveConfig
from executor.store.trackers import TrackedIssue, Tracker, put_issue
from executor.workspaces.git.remote import at_forge

AT_ONCE = 10  # issues that are read before their tasks are stored, so that a kill or a rate limit loses little
Draft = tuple[TrackedIssue, TaskRequest]


async def require_label(forge: Forge, remote: str, label: str) -> str:
    """As the forge spells it. Raises Invalid."""
    labels = await forge.labels()
    if found := [one for one in labels if one.casefold() == label.casefold()]:
        return label if label in found else found[0]
    hint = suggest(label, labels) or (f" It has {listed(labels, 20)}." if labels else " Make it there first.")
    raise Invalid("unknown_label", f'{remote} has no label "{label}".{hint}')


def _is_busy(task: Task | None) -> bool:
    return task is not None and (not task.is_over or bool(task.pull_request and task.pull_request.is_tended))


@dataclass
class IssuePoll:
    """Any number may run at once, since a task's key is its issue's. Each method raises the errors of a forge."""

    _engine: Engine
    _config: LiveConfig
    _intake: Intake
    _template: Callable[[Tracker], TaskRequest]
    _remote: str
    _forge: Forge
    _writers: Writers
    _pacer: Pacer
    accepted: list[Accepted] = field(default_factory=list)
    _listed: dict[str, dict[int, Issue]] = field(default_factory=dict)  # by tracker
    _passed_over: list[Invalid] = field(default_factory=list)  # what is wrong with one issue keeps no other out

    async def take(self, tracker: Tracker) -> None:
        """Makes the tasks that are due. Raises Invalid too."""
        issues = {issue.number: issue for issue in await self._forge.labelled_issues(tracker.label)}
        if not issues:  # a label that has been renamed must not cancel every task
            await require_label(self._forge, self._remote, tracker.label)
        self._listed[tracker.name] = issues
        rows, tasks = await self._load(list(issues))
        template = self._template(tracker)
        self._passed_over.clear()
        free = []
        for number, issue in issues.items():
            row = rows.get(number)
            is_wanted = bool(row and row.wanted and row.followed)
            is_anothers = row and row.tracker != tracker.name
            if not ((is_anothers and is_wanted) or _is_busy(tasks.get(number))):
                free.append(issue)
            if row and not (is_anothers or is_wanted):
                await self._engine.store.trackers.mark(replace(row, wanted=1, followed=1))
        for first in range(0, len(free), AT_ONCE):
            drafts: list[Draft] = []
            for issue in free[first : first + AT_ONCE]:
                try:
                    drafts += await self._consider(tracker, template, issue, rows.get(issue.number))
                except ForgeRefused as error:
                    self._passed_over.append(error)
            await self._submit(tracker, drafts)
        if self._passed_over:
            raise self._passed_over[0]

    async def _load(self, numbers: Sequence[int] = ()) -> tuple[dict[int, TrackedIssue], dict[int, Task]]:
        store = self._engine.store
        rows = await store.trackers.issues(self._remote, numbers)
        ids = await store.tasks.with_keys([row.task_key for row in rows.values() if row.task_key])
        by_key = {task.key: task for task in await store.tasks.readable(list(ids.values()))}
        return rows, {number: by_key[row.task_key] for number, row in rows.items() if row.task_key in by_key}

    async def _consider(
        self, tracker: Tracker, template: TaskRequest, issue: Issue, row: TrackedIssue | None
    ) -> list[Draft]:
        state = (tracker.id, issue.updated_at)
        now = self._engine.store.now()
        if row and not self._pacer.is_due(issue.number, state, issue.updated_at, now, self._config.settings.forge_poll):
            return []
        verdict = await screen(self._forge, self._writers, issue.number, tracker.label, row.labelling if row else None)
        if verdict is None:
            self._pacer.looked(issue.number, state, now)
            return []
        new = TrackedIssue(self._remote, issue.number, tracker.name, verdict.labelling)
        if row:
            new = replace(new, tasks=row.tasks, task_key=row.task_key)
        if isinstance(verdict, Refusal):
            await self._engine.store.trackers.put(replace(new, refusal=verdict.reason))
            return []
        key = issue_key(self._remote, issue.number, new.tasks + 1)
        return [(replace(new, tasks=new.tasks + 1, task_key=key), _request(template, verdict, key))]

    async def _submit(self, tracker: Tracker, drafts: Sequence[Draft]) -> None:
        """Together, which asks git only once; or else one by one."""
        if len(drafts) > 1:
            with suppress(Invalid):
                return await self._accept(tracker, drafts)
        for row, request in drafts:
            try:
                await self._accept(tracker, [(row, request)])
            except Invalid as error:
                if error.code == "key_conflict":  # another poll has made it, from the text as it was then
                    await self._engine.store.trackers.put(row)
                elif error.code == "bad_branch":
                    self._passed_over.append(error)
                else:
                    raise

    async def _accept(self, tracker: Tracker, drafts: Sequence[Draft]) -> None:
        rows = [put_issue(row) for row, _ in drafts]
        with at_forge():
            accepted = await self._intake.accept([one for _, one in drafts], f"tracker {tracker.name}", extra_sql=rows)
        if not any(one.new for one in accepted):
            await self._engine.store.db.write(rows)
        self.accepted += (one for one in accepted if one.new)

    async def withdraw(self, trackers: Mapping[str, Tracker]) -> None:
        """Cancels the unfinished tasks of issues that have been closed, or have lost their label."""
        rows, tasks = await self._load()
        self._pacer.keep_only({*rows, *(number for issues in self._listed.values() for number in issues)})
        for number, row in rows.items():
            tracker = trackers.get(row.tracker)
            if tracker is None or tracker.name not in self._listed or number in self._listed[tracker.name]:
                continue
            unfinished = await self._unfinished(tasks.get(number))
            if row.wanted or unfinished:
                issue = await self._forge.issue(number)  # a list that changes while it is paged may lack one
                if issue and issue.is_open and issue.has_label(tracker.label):
                    continue
                for task in unfinished:
                    await cancel_unfinished(self._engine, task.id, f"tracker {tracker.name}")
                await self._engine.store.trackers.mark(replace(row, wanted=0))

    async def _unfinished(self, task: Task | None) -> list[Task]:
        if task is None:
            return []
        repairs = await self._engine.store.tasks.readable(task.pull_request.repairs if task.pull_request else ())
        return [one for one in (task, *repairs) if not (one.is_over or one.cancelled)]

    async def comment(self, commenter: Commenter, trackers: Mapping[str, Tracker]) -> None:
        """Also lets go of each issue whose comment will not change again, and that is closed or has no tracker."""
        rows, tasks = await self._load()
        for number, row in rows.items():
            task = tasks.get(number)
            is_said = True
            if row.refusal:
                is_said = await commenter.say(number, status.of_refusal(row.refusal))
            elif task:
                is_said = await commenter.say(number, status.of_issue(task, self._config.mask))
            if is_said and not _is_busy(task) and (row.tracker not in trackers or await self._is_done_with(row)):
                await self._engine.store.trackers.mark(replace(row, followed=0))

    async def _is_done_with(self, row: TrackedIssue) -> bool:
        """An issue that has only lost its label is still open, and keeps its task from being pruned."""
        if row.wanted:
            return False
        if row.task_key is None:
            return True
        now = self._engine.store.now()
        if not self._pacer.is_due(row.number, "unwanted", 0, now, self._config.settings.forge_poll):
            return False
        issue = await self._forge.issue(row.number)
        self._pacer.looked(row.number, "unwanted", now)
        return issue is None or not issue.is_open


def _request(template: TaskRequest, ticket: Ticket, key: str) -> TaskRequest:
    prompt = f"{template.prompt}\n\n{ticket.text}"
    return TaskRequest.model_validate(template.as_sent() | {"prompt": prompt, "title": ticket.title, "key": key})
