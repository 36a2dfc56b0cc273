"""GitHub, GitHub Enterprise Cloud and GitHub Enterprise Server."""

from contextlib import suppress
from typing import TypeVar
from urllib.parse import quote

from pydantic import AliasPath, Field

from executor.core.forge import (
    Account,
    Comment,
    FailedCheck,
    ForgeRefused,
    ForgeUnavailable,
    Issue,
    Labelling,
    LineComment,
    Pull,
    Review,
)
from executor.delivery.forges.api import Gone, RepositoryApi
from executor.delivery.forges.github_checks import CheckRuns
from executor.delivery.forges.paging import linked_pages
from executor.delivery.forges.payloads import (
    CommentData,
    EventData,
    IssueData,
    LabelData,
    LineCommentData,
    Payload,
    PullData,
    ReviewData,
    RoleData,
    StatusData,
    Text,
    Time,
    marked_title,
)
from executor.delivery.forges.rest import RestForge

T = TypeVar("T")
EDITS = """query($owner: String!, $name: String!, $number: Int!) {
  repository(owner: $owner, name: $name) {
    issue(number: $number) {
      lastEditedAt
      timelineItems(itemTypes: [RENAMED_TITLE_EVENT], last: 1) { nodes { ... on RenamedTitleEvent { createdAt } } }
    }
  }
}"""
VIEWER = "query { viewer { login } }"
TO_DRAFT = "mutation($id: ID!) { convertPullRequestToDraft(input: {pullRequestId: $id}) { clientMutationId } }"
TO_READY = "mutation($id: ID!) { markPullRequestReadyForReview(input: {pullRequestId: $id}) { clientMutationId } }"
_OLDEST_FIRST = {"sort": "created", "direction": "asc"}  # so that something new changes only the last page


class _Renaming(Payload):
    at: Time = Field(validation_alias="createdAt")


class _Edits(Payload):
    edited_at: Time | None = Field(validation_alias=AliasPath("repository", "issue", "lastEditedAt"))
    renamings: list[_Renaming] = Field(validation_alias=AliasPath("repository", "issue", "timelineItems", "nodes"))


class _Viewer(Payload):
    login: Text = Field(validation_alias=AliasPath("viewer", "login"))


class GitHub(RestForge):
    def __init__(self, api: RepositoryApi) -> None:
        super().__init__(api)
        self._check_runs = CheckRuns(api)
        self._own_login = ""

    async def can_write(self, account: Account) -> bool:
        if not account.login:
            return False
        if account.is_bot and await self._is_own_app(account):
            return True
        with suppress(Gone):
            role = await self.api.get(RoleData, f"/collaborators/{quote(account.login, safe='')}/permission")
            return role.can_write
        return False

    async def _is_own_app(self, bot: Account) -> bool:
        """An app is no collaborator. Only GraphQL tells whose its token is."""
        if not self._own_login:
            self._own_login = (await self._graphql(_Viewer, VIEWER)).login
        return bot.login.casefold() == self._own_login.casefold()

    async def labels(self) -> list[str]:
        await self._require_issues()
        return [label.name for label in await linked_pages(self.api, LabelData, "/labels")]

    async def _open_issues(self, label: str) -> list[IssueData]:
        only = {} if "," in label else {"labels": label}  # a comma would make two labels of it
        return await linked_pages(self.api, IssueData, "/issues", state="open", **_OLDEST_FIRST, **only)

    async def _labellings(self, number: int) -> list[EventData]:
        events = await linked_pages(self.api, EventData, f"/issues/{number}/events")
        return [one for one in events if one.kind == "labeled"]

    async def may_have_changed(self, issue: Issue, labelling: Labelling) -> bool:
        """Times are whole seconds, so an edit in that of the labelling may have come after it."""
        owner, _, name = (await self.api.repository()).full_name.partition("/")
        try:
            edits = await self._graphql(_Edits, EDITS, owner=owner, name=name, number=issue.number)
        except Gone:
            return True
        times = [edits.edited_at or 0, *(one.at for one in edits.renamings)]
        return max(times) >= labelling.at

    async def comments(self, number: int) -> list[Comment]:
        return [one.comment() for one in await linked_pages(self.api, CommentData, f"/issues/{number}/comments")]

    async def open_pulls(self) -> list[Pull]:
        with self._listing("pull requests"):
            found = await linked_pages(self.api, PullData, "/pulls", state="open", **_OLDEST_FIRST)
        return [one.pull() for one in found]

    async def pulls_from(self, branch: str, since: int) -> list[Pull]:
        head = f"{(await self.api.repository()).owner_login}:{branch}"
        with self._listing("pull requests"):
            found = await linked_pages(self.api, PullData, "/pulls", state="all", head=head, **_OLDEST_FIRST)
        return [one.pull() for one in found if one.head.ref == branch and not one.is_from_fork]

    async def open_pull(self, branch: str, target: str, title: str, body: str, *, draft: bool) -> Pull:
        try:
            return await self._create_pull(branch, target, marked_title(title, draft=False), body, draft=draft)
        except ForgeRefused as error:
            if not draft or "draft pull request" not in error.message.lower():  # which some plans do not have
                raise
        return await self._create_pull(branch, target, marked_title(title, draft=True), body)

    async def set_draft(self, pull: Pull, *, draft: bool) -> None:
        current = await self.api.get(PullData, f"/pulls/{pull.number}")
        if not draft:
            if current.draft:
                await self._graphql(Payload, TO_READY, id=current.node_id)
            await self._mark_title(current, draft=False)
        elif not current.pull().is_draft:
            try:
                await self._graphql(Payload, TO_DRAFT, id=current.node_id)
            except ForgeRefused:
                await self._mark_title(current, draft=True)

    async def failed_checks(self, commit: str) -> list[FailedCheck]:
        statuses = await linked_pages(self.api, StatusData, f"/commits/{commit}/status", "statuses")
        return [one.check() for one in statuses if one.has_failed] + await self._check_runs.failed(commit)

    async def _reviews(self, number: int) -> list[ReviewData]:
        return await linked_pages(self.api, ReviewData, f"/pulls/{number}/reviews")

    async def line_comments(self, number: int, review: Review) -> list[LineComment]:
        """From the pull request's list, since that of the review need not give the lines."""
        found = await linked_pages(self.api, LineCommentData, f"/pulls/{number}/comments")
        return [one.at(one.line or one.original_line) for one in found if one.pull_request_review_id == review.id]

    async def _graphql(self, shape: type[T], query: str, **variables: object) -> T:
        api = self.api
        fields = {"query": query, "variables": variables}
        reply = await api.transport.post("POST", api.site.graphql_url, fields, writes=query.startswith("mutation"))
        if reply.status != 200 or not reply.problem or not reply.problem.errors:
            return api.parse(shape, reply, "data")
        said = api.transport.quote(reply.problem.text)
        kinds = reply.problem.kinds
        if kinds & {"FORBIDDEN", "INSUFFICIENT_SCOPES"}:
            raise api.forbidden(said)
        if "NOT_FOUND" in kinds:
            raise Gone(f"{api.remote} no longer has what was asked for: {said}.")
        if "UNPROCESSABLE" in kinds or "draft pull request" in said.lower():
            raise ForgeRefused(f"{api.remote} has refused a request: {said}.")
        raise ForgeUnavailable(f"{api.site.url} could not answer a query: {said}. It is tried again.")
