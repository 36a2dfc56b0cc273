"""Pushes one task's work, and opens or updates its pull request. After a kill, it all can be done again."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from executor.checks.evidence.ci import ci_files
from executor.core import commands, posts
from executor.core.errors import Invalid
from executor.core.forge import ForgeRefused, Pull, PullStatus
from executor.core.pull_request import CONFLICT, Push, PushHold
from executor.core.rules import pushes
from executor.core.rules.landing import objection
from executor.core.state import Task
from executor.core.text import listed
from executor.delivery.forges.interface import Forge
from executor.delivery.ledger import Ledger
from executor.delivery.pull_requests import description
from executor.workspaces.git.branch import Branch
from executor.workspaces.git.proposal import Proposal, propose
from executor.workspaces.git.remote import Remote

_UNJUDGED = "The branch also holds work that {} lacks, and that this task's evidence says nothing of."


@dataclass
class TaskPush:
    """Each method raises the errors of a forge, Invalid or OSError."""

    task: Task  # as it is stored
    _forge: Forge
    _remote: Remote
    _ledger: Ledger
    _temporary: Path

    @property
    def _push(self) -> Push:
        return self.task.push or Push()

    @property
    def _head(self) -> str:
        return self.task.workspace.head or ""

    @property
    def _target(self) -> str:
        return self.task.options.pull_request or ""

    @property
    def _branch(self) -> str:
        if repair := self.task.options.repair:
            return repair.branch
        return self.task.workspace.branch or ""

    async def _record(self, command: commands.PushCommand) -> bool:
        """Whether the push is to go on."""
        self.task = await self._ledger.apply_one(self.task.id, command)
        return pushes.is_due(self.task)

    async def run(self) -> None:
        await self._forge.check_access()
        pull = None
        if self.task.pull_request:
            pull = await self._forge.pull(self.task.pull_request.number)
            if pull is None or pull.status is not PullStatus.OPEN:
                await self._record(commands.FailPush(self._head, "Its pull request is no longer open."))
                return
        if pushes.is_on_remote(self.task):
            pull = pull or await self._find()  # a node was killed, or got no answer
            if not await self._record(commands.BeginPush(self._head, self._head, self._push.draft)):
                return
        elif not await self._push_branch(pull):
            return
        text = await self._description()
        pull = pull or await self._open(text)
        await self._update(pull, text)
        await self._record(commands.RecordPullRequest(pull.number, pull.url))

    async def _push_branch(self, pull: Pull | None) -> bool:
        repository = self._remote.repository
        tips = await self._remote.fetch([self._target, self._branch])
        tip = tips.get(self._branch, "")
        commit = self._push.commit
        if commit and not await repository.has(commit):
            commit = None
        if not (commit and tip and await repository.contains(tip, commit)):
            if tip != (self.task.workspace.upstream or ""):
                return await self._overtaken(tip)
            if not await self._begin(commit, tips):
                return False
            commit = self._push.commit or ""
            if pull and self._push.draft and not pull.is_draft:  # first, or it could be merged by itself
                await self._forge.set_draft(pull, draft=True)
            await self._remote.push(commit, self._branch, tip, tips.get(self._target, ""))
        with suppress(Invalid):  # the forge has the work, whatever becomes of the branch here
            await Branch.of(repository, self.task.id, self.task.workspace).replace_with(commit)
        return await self._record(commands.RecordPushed(commit))

    async def _overtaken(self, tip: str) -> bool:
        place = f'The branch "{self._branch}" of {self._remote.address}'
        if not tip:
            raise ForgeRefused(f"{place} has been removed. Put it back.")
        if not self.task.options.repair:
            hint = "Rename or remove it there, since it is never overwritten."
            raise ForgeRefused(f"{place} has commits that this task did not push. {hint}")
        return await self._record(commands.ReworkPush(self._head))

    async def _begin(self, commit: str | None, tips: dict[str, str]) -> bool:
        """A commit that was made before is kept, since its push may be under way still."""
        if commit:
            return await self._record(commands.BeginPush(self._head, commit, self._push.draft))
        if self._target not in tips:
            raise ForgeRefused(f'{self._remote.address} has no branch "{self._target}" any more. Put it back.')
        task = self.task
        foundations = await self._ledger.load(task.options.build_on)
        pushed = [one.workspace.upstream for one in (task, *foundations) if one.workspace.upstream]
        message = description.commit_message(task, self._ledger.as_stored)
        repository = self._remote.repository
        proposal = await propose(repository, self._temporary, task.workspace, tips[self._target], pushed, message)
        return await self._record(self._verdict(proposal))

    def _verdict(self, proposal: Proposal) -> commands.PushCommand:
        repair = self.task.options.repair
        merge_is_enough = repair and any(key.startswith(CONFLICT) for key in repair.causes)
        if repair and not (proposal.changed or merge_is_enough):
            return commands.FailPush(self._head, "Its agent changed nothing, so nothing was pushed.")
        if (paths := ci_files(proposal.changed)) and self._push.approved != self._head:
            risk = "Pushing that would run it with the repository's secrets, so it waits for your approval."
            return commands.HoldPush(self._head, PushHold.APPROVAL, f"It changes CI: {listed(paths)}. {risk}")
        reasons = [objection(self.task)]
        if proposal.has_unjudged:
            reasons.append(_UNJUDGED.format(self._target))
        return commands.BeginPush(self._head, proposal.commit, " ".join(filter(None, reasons)))

    async def _description(self) -> str:
        repair = self.task.options.repair
        tasks = [*await self._ledger.load(repair.earlier if repair else ()), self.task]
        used = await self._ledger.usage([task.id for task in tasks])
        return description.Description(tasks, used, self._ledger.as_stored).text()

    async def _find(self) -> Pull | None:
        """An earlier task may have had a branch of the same name."""
        pulls = await self._forge.pulls_from(self._branch, self.task.created_at)
        marked = (pull for pull in pulls if description.mark_of(self.task.id) in pull.body)
        return next(marked, None) or next((pull for pull in pulls if pull.status is PullStatus.OPEN), None)

    async def _open(self, text: str) -> Pull:
        title = posts.title(self._ledger.as_stored(self.task.title))
        try:
            return await self._forge.open_pull(self._branch, self._target, title, text, draft=bool(self._push.draft))
        except ForgeRefused:
            if pull := await self._find():
                return pull
            raise

    async def _update(self, pull: Pull, text: str) -> None:
        """A draft that a person has made stays one."""
        if pull.status is not PullStatus.OPEN or text in pull.body.replace("\r\n", "\n"):
            return
        pull = await self._forge.pull(pull.number) or pull  # a person may have written there during the push
        draft = bool(self._push.draft)
        if draft != pull.is_draft and (draft or description.says_draft(pull.body)):
            await self._forge.set_draft(pull, draft=draft)
        await self._forge.set_body(pull.number, description.updated(pull.body, text))
