"""Gitea, and Forgejo, which has kept its API."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from executor.core.forge import Account, Comment, FailedCheck, Issue, Labelling, LineComment, Pull, Review
from executor.delivery.forges.api import Forbidden, Gone, ServerError
from executor.delivery.forges.gitea_access import can_write, teams_of
from executor.delivery.forges.paging import numbered_pages
from executor.delivery.forges.payloads import (
    CommentData,
    EventData,
    IssueData,
    LabelData,
    LineCommentData,
    Many,
    Payload,
    PullData,
    ReviewData,
    StatusData,
    marked_title,
)
from executor.delivery.forges.rest import RestForge

CLOCK_SKEW_MS = 3_600_000  # by which the forge's clock may be behind ours
_CANCELLED = "Has been cancelled"  # how Actions describes a job for which it has no other state than failure


class Gitea(RestForge):
    async def can_write(self, account: Account) -> bool:
        return bool(account.login) and await can_write(self.api, account.login)

    async def labels(self) -> list[str]:
        return list(dict.fromkeys(await self._label_names()))

    async def _label_names(self) -> list[str]:
        """Two labels can have one name."""
        repository = await self._require_issues()
        with self._listing("issues"):
            labels = await numbered_pages(self.api, LabelData, "/labels")
        if await teams_of(self.api) is not None:
            with suppress(Gone):  # a private organisation is hidden from a mere collaborator
                labels += await numbered_pages(self.api, LabelData, f"~/orgs/{repository.owner_login}/labels")
        return [label.name for label in labels]

    async def _open_issues(self, label: str) -> list[IssueData]:
        """Gitea splits its filter at commas, minds the case, and wants an issue to have all labels of that name."""
        names: list[str] = []
        with suppress(Forbidden):
            names = [name for name in await self._label_names() if name.casefold() == label.casefold()]
        labels = names[0] if len(names) == 1 and "," not in label else ""
        return await numbered_pages(self.api, IssueData, "/issues", state="open", type="issues", labels=labels)

    async def _timeline(self, number: int) -> list[EventData]:
        async with self._about(number):
            return await numbered_pages(self.api, EventData, f"/issues/{number}/timeline", has_total=False)

    async def _labellings(self, number: int) -> list[EventData]:
        events = await self._timeline(number)
        return [one for one in events if one.kind == "label" and one.body == "1"]  # a removal has no body

    async def may_have_changed(self, issue: Issue, labelling: Labelling) -> bool:
        """The API has no trace of an edit to the body but `updated_at`, which the labelling and each comment move too.

        So anything in a later second counts. Within the labelling's own second, only a new title can be seen.
        """
        if issue.updated_at > labelling.at:
            return True
        try:
            events = await self._timeline(issue.number)
        except Gone:
            return True
        return any(one.kind == "change_title" and one.id > int(labelling.id) for one in events)

    async def comments(self, number: int) -> list[Comment]:
        async with self._about(number):
            found = await self.api.get(Many[CommentData], f"/issues/{number}/comments")  # which has no pages
        return [one.comment() for one in found]

    async def post_comment(self, number: int, body: str) -> int:
        async with self._about(number):
            return await super().post_comment(number, body)

    @asynccontextmanager
    async def _about(self, number: int) -> AsyncIterator[None]:
        """Asked for a part of an issue that is gone, Gitea reports a fault of its own. This raises Gone then."""
        try:
            yield
        except ServerError:
            await self.api.get(Payload, f"/issues/{number}")
            raise

    async def open_pulls(self) -> list[Pull]:
        with self._listing("pull requests"):
            found = await numbered_pages(self.api, PullData, "/pulls", state="open")
        return [one.pull() for one in sorted(found, key=lambda one: one.number)]

    async def pulls_from(self, branch: str, since: int) -> list[Pull]:
        """There is no filter for the branch. The newest come first. Unlike `ref`, `label` outlasts the branch."""

        def is_too_old(pull: PullData) -> bool:
            return pull.created_at < since - CLOCK_SKEW_MS

        with self._listing("pull requests"):
            found = await numbered_pages(self.api, PullData, "/pulls", is_enough=is_too_old, state="all")
        ours = [one for one in found if one.head.label == branch and not one.is_from_fork]
        return [one.pull() for one in sorted(ours, key=lambda one: one.number)]

    async def open_pull(self, branch: str, target: str, title: str, body: str, *, draft: bool) -> Pull:
        return await self._create_pull(branch, target, marked_title(title, draft=draft), body)

    async def set_draft(self, pull: Pull, *, draft: bool) -> None:
        await self._mark_title(await self.api.get(PullData, f"/pulls/{pull.number}"), draft=draft)

    async def failed_checks(self, commit: str) -> list[FailedCheck]:
        statuses = await numbered_pages(self.api, StatusData, f"/commits/{commit}/status", "statuses", has_total=False)
        failed = [one for one in statuses if one.has_failed and one.description != _CANCELLED]
        return [one.check() for one in sorted(failed, key=lambda one: one.id)]

    async def _reviews(self, number: int) -> list[ReviewData]:
        return await numbered_pages(self.api, ReviewData, f"/pulls/{number}/reviews")

    async def line_comments(self, number: int, review: Review) -> list[LineComment]:
        found = await self.api.get(Many[LineCommentData], f"/pulls/{number}/reviews/{review.id}/comments")
        return [one.at(one.position or one.original_position) for one in sorted(found, key=lambda one: one.id)]
