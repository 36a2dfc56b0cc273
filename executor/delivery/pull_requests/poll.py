"""One look at a repository's open pull requests: which have ended, and which go back to their agents."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from executor.core import causes, commands
from executor.core.causes import Cause, Word
from executor.core.errors import Invalid
from executor.core.forge import ForgeDenied, ForgeRefused, Pull, PullStatus, Review
from executor.core.pull_request import PullRequest, issue_of, repair_key
from executor.core.rules import pushes
from executor.core.state import Task
from executor.core.text import shorten
from executor.delivery.forges.interface import Forge
from executor.delivery.ledger import Ledger
from executor.delivery.pull_requests import repairs, status
from executor.delivery.pull_requests.comments import Commenter
from executor.delivery.pull_requests.conflicts import Conflicts
from executor.delivery.pull_requests.pacer import Pacer
from executor.delivery.pull_requests.writers import Writers
from executor.engine.engine import SYSTEM, Engine
from executor.engine.error_handler import ErrorHandler
from executor.engine.submissions import Submitter
from executor.engine.verbs import cancel_unfinished
from executor.settings.live import LiveConfig

STALE_MS = 300_000


def _is_stale(pull: Pull, last: Task, now: int) -> bool:
    """Whether it was read before its last repair was pushed. A forge may also be slow to show a push."""
    repair = last.options.repair
    is_fresh = now - (last.ended_at or 0) < STALE_MS
    return bool(repair and repair.head == pull.head and is_fresh and pushes.is_on_remote(last))


def pull_of(task: Task) -> PullRequest:
    assert task.pull_request
    return task.pull_request


@dataclass
class PullRequestPoll:
    """In the node whose turn it is at the repository. Each method raises ForgeUnavailable or ForgeDenied."""

    _engine: Engine
    _errors: ErrorHandler
    _config: LiveConfig
    _ledger: Ledger
    _submitter: Submitter
    _remote: str
    _forge: Forge
    _writers: Writers
    _commenter: Commenter
    _conflicts: Conflicts
    _pacer: Pacer

    async def record_ends(self) -> list[tuple[Task, Pull]]:
        """Returns those that are still open, each with the task that opened it."""
        tasks = await self._ledger.load(await self._engine.store.pull_requests.tended(self._remote))
        listed = {pull.number: pull for pull in await self._forge.open_pulls()} if tasks else {}
        self._pacer.keep_only(listed)
        still_open = []
        for task in await self._with_all_repairs(tasks):
            number = pull_of(task).number
            pull = listed.get(number) or await self._forge.pull(number)
            if pull and pull.status is PullStatus.OPEN:
                still_open.append((task, pull))
            else:
                await self._end(task, pull.status if pull else PullStatus.CLOSED)
        return still_open

    async def _with_all_repairs(self, tasks: Sequence[Task]) -> list[Task]:
        """A repair is submitted before it is recorded, and a kill may have come between."""
        keys = [repair_key(task.id, pull_of(task)) for task in tasks]
        unrecorded = await self._ledger.load(list((await self._engine.store.tasks.with_keys(keys)).values()))
        recorded = {task.id: task for task in tasks}
        for repair in unrecorded:
            if repair.options.repair:
                recorded[repair.options.repair.first] = await self._record(repair)
        return list(recorded.values())

    async def _record(self, task: Task) -> Task:
        repair = task.options.repair
        assert repair
        return await self._ledger.apply_one(repair.first, commands.RecordRepair(task.id, repair))

    async def _end(self, task: Task, ending: PullStatus) -> None:
        """The task that opened it comes last, so that a kill leaves none of this undone."""
        number = issue_of(task.key, self._remote)
        if number and ending is PullStatus.MERGED:  # a forge does this only for its default branch
            with suppress(ForgeRefused):
                if (issue := await self._forge.issue(number)) and issue.is_open:
                    await self._forge.close_issue(number)
        for repair in await self._ledger.load(pull_of(task).repairs):
            await cancel_unfinished(self._engine, repair.id, SYSTEM)
            await self._ledger.apply_one(repair.id, commands.RecordPullStatus(ending))
        await self._commenter.say(pull_of(task).number, f"This pull request has been {ending}.", only_edit=True)
        await self._ledger.apply_one(task.id, commands.RecordPullStatus(ending))

    async def tend(self, pulls: Sequence[tuple[Task, Pull]], unwanted: Collection[int]) -> None:
        """`unwanted` are the issues that have been closed, or have lost their label."""
        last_ids = [pull_of(task).repairs[-1] for task, _ in pulls if pull_of(task).repairs]
        last = {task.options.repair.first: task for task in await self._ledger.load(last_ids) if task.options.repair}
        idle = [(task, pull) for task, pull in pulls if task.id not in last or last[task.id].is_over]
        conflicting = await self._conflicting(idle)
        for task, pull in pulls:
            repair = last.get(task.id)
            try:
                if repair is None or repair.is_over:
                    is_wanted = issue_of(task.key, self._remote) not in unwanted
                    task, repair = await self._look(task, repair, pull, pull.number in conflicting, is_wanted)
            except ForgeDenied:
                raise
            except Invalid as error:
                self._errors.report(f"{pull.url} is passed over for now. {error}")
            text, is_news = status.of_pull_request(task, repair, self._ledger.as_stored)
            await self._commenter.say(pull.number, text, only_edit=not is_news)

    async def _conflicting(self, pulls: Sequence[tuple[Task, Pull]]) -> set[int]:
        try:
            return await self._conflicts.among(pulls)
        except ForgeDenied:
            raise
        except (Invalid, OSError) as error:
            self._errors.report(f"The pull requests of {self._remote} could not be tried for conflicts. {error}")
            return set()

    async def _look(
        self, task: Task, last: Task | None, pull: Pull, conflicts: bool, is_wanted: bool
    ) -> tuple[Task, Task | None]:
        """Returns the task and its last repair as they are afterwards."""
        record = pull_of(task)
        now = self._ledger.now()
        limit = self._engine.policy.pull_request_repairs
        state = (pull.head, pull.updated_at, conflicts, is_wanted, last and last.ended_at, limit)
        is_due = self._pacer.is_due(pull.number, state, pull.updated_at, now, self._config.settings.forge_poll)
        if not is_due or (last and _is_stale(pull, last, now)):
            return task, last
        answered = set(record.seen) - causes.unanswered(await self._ledger.load(record.repairs))
        reviews = [one for one in await self._writers.reviews(pull.number) if causes.review_key(one) not in answered]
        found = [one for one in await self._causes(pull, conflicts, reviews) if one.key not in answered]
        words = await self._words(pull, answered, reviews) if found else []
        step = pushes.repairer(task)
        obstacle = causes.obstacle(record, found, words, limit)
        if not is_wanted:
            obstacle = "Its issue is closed, or has lost its label."
        elif step is None:
            obstacle = "Its task has no agent step that may run again."
        if found and step and not obstacle:
            workflow, inputs = await self._ledger.unseal(task)
            masked = [replace(cause, headline=self._ledger.as_stored(cause.headline)) for cause in found]
            exact = replace(task, workflow=workflow)
            asked = repairs.submission(exact, last or task, inputs, step, pull, masked, words)
            (submitted,) = await self._submitter.submit([asked], self._config.current.masker, SYSTEM)
            return await self._record(submitted.task), submitted.task
        reason = self._ledger.as_stored(f"Not mended: {causes.why(found)}. {obstacle}") if found else None
        if reason != record.stopped:
            task = await self._ledger.apply_one(task.id, commands.StopRepairs(reason))
        self._pacer.looked(pull.number, state, now)
        return task, last

    async def _causes(self, pull: Pull, conflicts: bool, reviews: Sequence[Review]) -> list[Cause]:
        found = [causes.of_check(pull.head, check) for check in await self._forge.failed_checks(pull.head)]
        if conflicts:
            found.append(causes.of_conflict(pull.head, pull.target))
        for review in reviews:
            if review.asks_for_changes:
                found.append(causes.of_review(review, await self._forge.line_comments(pull.number, review)))
        return found

    async def _words(self, pull: Pull, answered: Collection[str], reviews: Sequence[Review]) -> list[Word]:
        """Those that have come since the last repair that was pushed. A review that is a cause is told as that."""
        words = []
        for review in reviews:
            text = ""
            if not review.asks_for_changes:
                text = causes.review_text(review, await self._forge.line_comments(pull.number, review))
            words.append(Word(causes.review_key(review), text and f"{review.author.login}: {text}"))
        for comment in await self._writers.comments(pull.number):
            if (key := causes.comment_key(comment)) not in answered:
                words.append(Word(key, f"{comment.author.login}: {shorten(comment.body, causes.MAX_TEXT)}"))
        return words
