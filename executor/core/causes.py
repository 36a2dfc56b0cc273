"""Why a pull request goes back to its agent, and whether it may."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from executor.core.forge import Comment, FailedCheck, LineComment, Review
from executor.core.pull_request import CONFLICT, PullRequest
from executor.core.state import Task, TaskStatus
from executor.core.text import counted, if_any, one_line, shorten

MAX_TEXT = 8000
_HOW_TO_GO_ON = "A comment or a review by someone who can write to the repository lets it go on."


@dataclass(frozen=True)
class Cause:
    key: str  # the same for as long as it is the same cause
    headline: str  # such as: the check "lint" failed
    text: str = ""


@dataclass(frozen=True)
class Word:
    """What a person who can write to the repository has said."""

    key: str
    text: str


def of_check(head: str, check: FailedCheck) -> Cause:
    name = one_line(check.name, 100)
    text = shorten(check.detail, MAX_TEXT) + if_any("\nSee {}", check.url)
    return Cause(f"check:{head}:{name}", f'the check "{name}" failed', text.strip())


def of_conflict(head: str, target: str) -> Cause:
    return Cause(f"{CONFLICT}:{head}", f"it conflicted with {target}")


def review_key(review: Review) -> str:
    return f"review:{review.id}"


def comment_key(comment: Comment) -> str:
    return f"comment:{comment.id}"


def of_review(review: Review, lines: Sequence[LineComment]) -> Cause:
    return Cause(review_key(review), f"{review.author.login} asked for changes", review_text(review, lines))


def review_text(review: Review, lines: Sequence[LineComment]) -> str:
    """Others may answer inside a review, and their words are left out."""
    own = (f"On {one.path}{if_any(':{}', one.line)}: {one.body}" for one in lines if one.author == review.author)
    return shorten("\n\n".join(filter(None, (review.body.strip(), *own))), 4 * MAX_TEXT)


def why(causes: Sequence[Cause]) -> str:
    return one_line("; ".join(cause.headline for cause in causes), 300)


def unanswered(repairs: Sequence[Task]) -> set[str]:
    """The keys of the causes and words that have gone to an agent since the last repair that was pushed."""
    unpushed = takewhile(lambda task: task.status is not TaskStatus.SUCCEEDED, reversed(repairs))
    asked = filter(None, (task.options.repair for task in unpushed))
    return {key for repair in asked for key in (*repair.causes, *repair.words)}


def obstacle(pull: PullRequest, found: Sequence[Cause], words: Sequence[Word], limit: int) -> str | None:
    """Why these causes get no repair now."""
    if not limit:
        return "Repairs are turned off."
    if any(word.key not in pull.seen for word in words):
        return None
    if all(cause.key in pull.seen for cause in found):
        return f"Its repair has not been pushed. {_HOW_TO_GO_ON}"
    if pull.in_a_row >= limit:
        return f"It has had {counted(pull.in_a_row, 'repair')} in a row. {_HOW_TO_GO_ON}"
    return None
