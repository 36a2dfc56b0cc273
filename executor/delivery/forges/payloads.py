"""The JSON that GitHub and Gitea have in common, and what it means."""

import re
from datetime import datetime
from typing import Annotated, TypeVar

from pydantic import AliasChoices, BaseModel, BeforeValidator, ConfigDict, Field

from executor.core.forge import Account, Comment, FailedCheck, Issue, LineComment, Pull, PullStatus
from executor.core.text import clean, on_text

T = TypeVar("T")
DRAFT_PREFIX = "WIP: "
MAX_TITLE_LENGTH = 255
WRITING = ("write", "admin", "owner")  # the permissions that let an account push
_DRAFT_PREFIXES = re.compile(r"\s*(?:(?:WIP:|\[WIP\])\s*)+", re.IGNORECASE)
_GHOST_ID = -1  # Gitea's stand-in for a deleted account; its other negative ids are bots


def _milliseconds(value: object) -> object:
    return on_text(lambda text: int(datetime.fromisoformat(text).timestamp() * 1000), value)


Text = Annotated[str, BeforeValidator(lambda value: "" if value is None else on_text(clean, value))]
Time = Annotated[int, BeforeValidator(_milliseconds)]
Many = Annotated[list[T], BeforeValidator(lambda value: [] if value is None else value)]  # Go's empty list is null


def marked_title(title: str, *, draft: bool) -> str:
    """With the prefix by which Gitea knows a draft, or without it."""
    if prefix := _DRAFT_PREFIXES.match(title):
        title = title[prefix.end() :] or "Untitled"
    if draft:
        title = DRAFT_PREFIX + title
    return clean(title)[:MAX_TITLE_LENGTH]


class Payload(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class _Detail(Payload):
    message: Text = ""
    field: Text = ""
    code: Text = ""
    type: Text = ""


class Problem(Payload):
    message: Text = ""
    errors: Many[_Detail | Text] = []

    @property
    def text(self) -> str:
        details = [one if isinstance(one, str) else one.message or f"{one.field} {one.code}" for one in self.errors]
        return ": ".join(filter(str.strip, [self.message, *details]))

    @property
    def kinds(self) -> set[str]:
        """Of GraphQL's errors."""
        return {one.type for one in self.errors if isinstance(one, _Detail)}


class UserData(Payload):
    id: int = 0
    login: Text
    type: Text = ""


class Authored(Payload):
    user: UserData | None = Field(None, validation_alias=AliasChoices("user", "actor"))
    original_author: Text = ""  # Gitea shows what it has imported under the account that imported it

    @property
    def author(self) -> Account:
        if self.user is None or self.user.id == _GHOST_ID or self.original_author:
            return Account("")
        return Account(self.user.login, is_bot=self.user.type == "Bot" or self.user.id < 0)


class Permissions(Payload):
    push: bool = False
    pull: bool = False


class RepositoryData(Payload):
    full_name: Text
    default_branch: Text
    archived: bool = False
    has_issues: bool = True
    permissions: Permissions = Field(default_factory=Permissions)

    @property
    def owner_login(self) -> str:
        return self.full_name.partition("/")[0]


class RoleData(Payload):
    permission: Text

    @property
    def can_write(self) -> bool:
        return self.permission in WRITING


class LabelData(Payload):
    id: int = 0
    name: Text


class IssueData(Authored):
    id: int
    number: int
    title: Text
    body: Text = ""
    html_url: Text
    labels: Many[LabelData | Text]
    state: Text
    updated_at: Time
    pull_request: Payload | None = None

    def issue(self) -> Issue:
        labels = tuple(one if isinstance(one, str) else one.name for one in self.labels)
        is_open = self.state == "open"
        return Issue(self.number, self.title, self.body, self.html_url, self.author, labels, is_open, self.updated_at)


class CommentData(Authored):
    id: int
    body: Text = ""

    def comment(self) -> Comment:
        return Comment(self.id, self.author, self.body)


class EventData(CommentData):
    kind: Text = Field("", validation_alias=AliasChoices("event", "type"))
    label: LabelData | None = None
    created_at: Time


class ReviewData(CommentData):
    state: Text
    dismissed: bool = False


class LineCommentData(CommentData):
    pull_request_review_id: int | None = None
    path: Text
    line: int | None = None
    original_line: int | None = None
    position: int | None = None  # on GitHub a place in the diff; on Gitea the line
    original_position: int | None = None

    def at(self, line: int | None) -> LineComment:
        return LineComment(self.author, self.path, line or None, self.body)


class Identified(Payload):
    id: int


class BranchData(Payload):
    label: Text = ""
    ref: Text
    sha: Text = ""
    repo: Identified | None = None


class PullData(Identified):
    node_id: Text = ""
    number: int
    html_url: Text
    state: Text
    title: Text
    body: Text = ""
    draft: bool = False
    head: BranchData
    base: BranchData
    created_at: Time
    updated_at: Time
    merged_at: Time | None = None

    @property
    def is_from_fork(self) -> bool:
        return self.head.repo is None or self.head.repo != self.base.repo

    @property
    def is_marked_as_draft(self) -> bool:
        return bool(_DRAFT_PREFIXES.match(self.title))

    def pull(self) -> Pull:
        status = PullStatus.OPEN
        if self.state != "open":
            status = PullStatus.MERGED if self.merged_at else PullStatus.CLOSED
        title = marked_title(self.title, draft=False)
        is_draft = self.draft or self.is_marked_as_draft
        target = self.base.ref
        return Pull(
            self.number, self.html_url, status, title, self.body, is_draft, target, self.head.sha, self.updated_at
        )


class StatusData(Identified):
    state: Text = Field(validation_alias=AliasChoices("state", "status"))
    context: Text
    description: Text = ""
    target_url: Text = ""

    @property
    def has_failed(self) -> bool:
        return self.state in ("failure", "error")

    def check(self) -> FailedCheck:
        return FailedCheck(self.context, self.description, self.target_url)
