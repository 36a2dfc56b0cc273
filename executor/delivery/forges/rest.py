"""What is done in the same way on GitHub and on Gitea."""

from abc import abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from executor.core.forge import ForgeDenied, ForgeRefused, ForgeUnavailable, Issue, Labelling, Pull, Review
from executor.core.text import clean
from executor.delivery.forges.api import Gone, RepositoryApi
from executor.delivery.forges.interface import Forge
from executor.delivery.forges.payloads import (
    CommentData,
    EventData,
    IssueData,
    Payload,
    PullData,
    RepositoryData,
    ReviewData,
    marked_title,
)

_ASKING = ("CHANGES_REQUESTED", "REQUEST_CHANGES")
_NOT_SUBMITTED = ("PENDING", "REQUEST_REVIEW", "")


class RestForge(Forge):
    def __init__(self, api: RepositoryApi) -> None:
        self.api = api

    @abstractmethod
    async def _open_issues(self, label: str) -> list[IssueData]:
        """Those with the label, and perhaps others."""

    @abstractmethod
    async def _labellings(self, number: int) -> list[EventData]:
        """Each time that any label was put on."""

    @abstractmethod
    async def _reviews(self, number: int) -> list[ReviewData]: ...

    async def check_access(self) -> str:
        """The API gives the account's permissions, and an app has none there. Only git tells those of the token."""
        repository = await self._writable_repository()
        status = await self.api.transport.push_status(f"{self.api.site.url}/{repository.full_name}")
        if status in (401, 403, 404):
            await self._writable_repository()  # access may have been lost just now, and git does not say how
            raise self.api.forbidden("it cannot push")
        if status != 200:
            raise ForgeUnavailable(f"Git at {self.api.site.url} has answered with HTTP {status}. It is tried again.")
        return repository.default_branch

    async def _writable_repository(self) -> RepositoryData:
        repository = await self.api.repository()
        if repository.archived:
            raise self.api.read_only()
        if repository.permissions.pull and not repository.permissions.push:
            raise self.api.forbidden("its account can only read")
        return repository

    async def _require_issues(self) -> RepositoryData:
        repository = await self.api.repository()
        if not repository.has_issues:
            raise ForgeDenied(f"{self.api.remote} has its issues switched off. Switch them on in its settings.")
        return repository

    @contextmanager
    def _listing(self, what: str) -> Iterator[None]:
        """A whole list is missing only if it is switched off, or hidden from the token."""
        try:
            yield
        except Gone:
            raise self.api.forbidden(f"its {what} are hidden or switched off") from None

    async def labelled_issues(self, label: str) -> list[Issue]:
        with self._listing("issues"):
            found = await self._open_issues(label)
        issues = [one.issue() for one in found if one.pull_request is None]
        return sorted((one for one in issues if one.is_open and one.has_label(label)), key=lambda one: one.number)

    async def issue(self, number: int) -> Issue | None:
        try:
            return (await self.api.get(IssueData, f"/issues/{number}")).issue()
        except Gone:
            await self._require_issues()
            return None

    async def labelling(self, number: int, label: str) -> Labelling | None:
        try:
            events = await self._labellings(number)
        except Gone:
            return None
        matching = [one for one in events if one.label and one.label.name.casefold() == label.casefold()]
        if not matching:
            return None
        latest = max(matching, key=lambda one: (one.created_at, one.id))
        return Labelling(str(latest.id), latest.author, latest.created_at)

    async def close_issue(self, number: int) -> None:
        await self.api.write(Payload, "PATCH", f"/issues/{number}", state="closed")

    async def post_comment(self, number: int, body: str) -> int:
        posted = await self.api.write(CommentData, "POST", f"/issues/{number}/comments", body=clean(body))
        return posted.id

    async def edit_comment(self, comment_id: int, body: str) -> bool:
        with suppress(Gone):
            await self.api.write(CommentData, "PATCH", f"/issues/comments/{comment_id}", body=clean(body))
            return True
        return False

    async def pull(self, number: int) -> Pull | None:
        with suppress(Gone):
            return (await self.api.get(PullData, f"/pulls/{number}")).pull()
        return None

    async def set_body(self, number: int, body: str) -> None:
        await self.api.write(PullData, "PATCH", f"/pulls/{number}", body=clean(body))

    async def _create_pull(self, branch: str, target: str, title: str, body: str, **more: bool) -> Pull:
        fields = {"head": branch, "base": target, "title": title, "body": clean(body), **more}
        try:
            return (await self.api.write(PullData, "POST", "/pulls", **fields)).pull()
        except Gone:
            hint = "Check that both branches are there, and that pull requests are switched on."
            raise ForgeRefused(
                f'{self.api.remote} takes no pull request from "{branch}" to "{target}". {hint}'
            ) from None

    async def _mark_title(self, pull: PullData, *, draft: bool) -> None:
        if pull.is_marked_as_draft != draft:
            await self.api.write(
                PullData, "PATCH", f"/pulls/{pull.number}", title=marked_title(pull.title, draft=draft)
            )

    async def reviews(self, number: int) -> list[Review]:
        submitted = [one for one in await self._reviews(number) if one.state not in _NOT_SUBMITTED]
        last_approval = {one.author: place for place, one in enumerate(submitted) if one.state == "APPROVED"}
        reviews = []
        for place, one in enumerate(submitted):
            is_withdrawn = one.dismissed or last_approval.get(one.author, -1) > place
            reviews.append(Review(one.id, one.author, one.body, one.state in _ASKING and not is_withdrawn))
        return reviews
