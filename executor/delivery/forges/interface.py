"""One repository on a forge, as trackers and pull requests need it."""

from abc import ABC, abstractmethod

from executor.core.forge import Account, Comment, FailedCheck, Issue, Labelling, LineComment, Pull, Review


class Forge(ABC):
    """Each method raises ForgeUnavailable, ForgeDenied or ForgeRefused. Lists are whole; no write is repeated."""

    @abstractmethod
    async def check_access(self) -> str:
        """Raises ForgeDenied unless the token can push to the repository. Returns its default branch."""

    @abstractmethod
    async def can_write(self, account: Account) -> bool:
        """Whether it can write to the repository now."""

    @abstractmethod
    async def labels(self) -> list[str]:
        """All that an issue here can have, an organisation's too."""

    @abstractmethod
    async def labelled_issues(self, label: str) -> list[Issue]:
        """The open ones that really have the label, oldest first. Pull requests are not among them."""

    @abstractmethod
    async def issue(self, number: int) -> Issue | None:
        """None if it has been deleted or moved, while the repository is still there."""

    @abstractmethod
    async def labelling(self, number: int, label: str) -> Labelling | None:
        """The latest time that the label was put on."""

    @abstractmethod
    async def may_have_changed(self, issue: Issue, labelling: Labelling) -> bool:
        """Whether its title or body may differ from those that were labelled. `issue` was read after `labelling`."""

    @abstractmethod
    async def close_issue(self, number: int) -> None: ...

    @abstractmethod
    async def comments(self, number: int) -> list[Comment]:
        """On an issue or a pull request, oldest first."""

    @abstractmethod
    async def post_comment(self, number: int, body: str) -> int:
        """Returns its id."""

    @abstractmethod
    async def edit_comment(self, comment_id: int, body: str) -> bool:
        """False if it has been deleted."""

    @abstractmethod
    async def open_pulls(self) -> list[Pull]: ...

    @abstractmethod
    async def pull(self, number: int) -> Pull | None:
        """None if it has been deleted, while the repository is still there."""

    @abstractmethod
    async def pulls_from(self, branch: str, since: int) -> list[Pull]:
        """In any status, from that branch of this repository and never of a fork. Older ones may be left out."""

    @abstractmethod
    async def open_pull(self, branch: str, target: str, title: str, body: str, *, draft: bool) -> Pull: ...

    @abstractmethod
    async def set_body(self, number: int, body: str) -> None:
        """Of a pull request."""

    @abstractmethod
    async def set_draft(self, pull: Pull, *, draft: bool) -> None: ...

    @abstractmethod
    async def failed_checks(self, commit: str) -> list[FailedCheck]:
        """Those whose latest result is a failure. One that was cancelled or skipped has not failed."""

    @abstractmethod
    async def reviews(self, number: int) -> list[Review]:
        """Those that have been submitted, oldest first."""

    @abstractmethod
    async def line_comments(self, number: int, review: Review) -> list[LineComment]: ...
