"""What a task needs of a person, what has become of its ticket, and the one line that says why."""

from dataclasses import replace

import pytest

from executor.core import explain_cause, needs, tickets
from executor.core.commands import BeginPush, HoldPush, RecordPullRequest, RecordPullStatus, RecordPushed
from executor.core.evidence import Standard
from executor.core.forge import PullStatus
from executor.core.needs import Case
from executor.core.pull_request import PullRequest, Push, PushStatus, Repair
from executor.core.rules.verbs import Cancel, Pause, Retry
from executor.core.state import Notice, Options, Phase, TaskStatus
from tests.core.test_landing import REPAIR as SEND_BACK
from tests.core.test_landing import TAKE, landed_later, submitted
from tests.core.test_pushes import pushing
from tests.rig.git_play import CHECKED, GitPlay
from tests.rig.play import AGENT, OPTIONAL, UNDOABLE, Play
from tests.rig.play import needs as after

REPAIR = Repair(("t",), "fix", "old", "a check failed", ())
GATE = {"run": "deploy", "approval": "Go?"}
SOUND = "Its work is checked: the tests pass, and the change leaves them as they were."
OWN = "its own error"
DRAFT = Push(PushStatus.PUSHED, draft="Read it.")


def drafted():
    return pushing("queued").then(BeginPush("head", "c", "Read it."), RecordPushed("c"), RecordPullRequest(7, "url"))


def with_repairs(play, *ids):
    return play.put(pull_request=replace(play.task.pull_request, repairs=ids))


def repair(*moves, **fields):
    return Play(options=Options(repair=REPAIR)).then(*moves).put(**{"id": "r"} | fields).task


@pytest.mark.parametrize(
    ("play", "kind", "outcome", "why"),
    [
        (Play(), None, "unfinished", "It is queued."),
        (Play(retry_on="any").then("failed"), None, "unfinished", f"It is queued. {OWN}"),
        (Play().then("throttled"), None, "unfinished", "It is queued."),
        (Play().then(Pause()), "paused", "held", "It is paused."),
        (Play().then("blocked"), "blocked", "held", OWN),
        (Play().then("failed"), "failed", "failed", OWN),
        (Play().then(Cancel()), None, "cancelled", "It was cancelled."),
        (Play({"main": {"run": "x"}}).then("killed"), "reconcile", "held", "The action was cut off"),
        (Play({"main": GATE}), "approval", "held", "Go? It runs: deploy"),
        (Play({"a": AGENT, "b": {"ask": "Well?"}}), "question", "held", "Well?"),
        (
            Play({"a": {"ask": "Well?"}, "b": GATE}),
            "approval",
            "held",
            "Go? It runs: deploy Other steps that wait for you: 1.",
        ),
        (Play().then("succeeded"), None, "succeeded", "Its agent says that it is done, and has no check."),
        (Play({"main": CHECKED}).then("succeeded"), None, "succeeded", "Its check passed."),
        (Play({"main": {"run": "x"}}).then("succeeded"), None, "succeeded", "It ran to its end."),
        (
            Play({"main": OPTIONAL}).then("failed"),
            None,
            "succeeded",
            "It is partial. Steps that did not succeed: main (failed).",
        ),
        (GitPlay().work(notices=(Notice("flaky_check", ""),)), None, "succeeded", f"{SOUND} Warnings: flaky_check."),
        (submitted("queued"), None, "unfinished", "Its landing on night is queued."),
        (submitted("red"), "held", "held", "Its landing on night is held. It is red. Mend that"),
        (submitted("landed"), None, "landed", f"It landed on night as commit. {SOUND}"),
        (submitted("cancelled"), None, "cancelled", "It was cancelled."),
        (landed_later("held"), "held", "held", "Its landing on night is held. Read it."),
        (landed_later("failed"), "failed", "failed", "It has not landed on night. A person rejected it."),
        (
            pushing("queued").then(HoldPush("head", None, "502")),
            None,
            "unfinished",
            "Its work is queued to be pushed. It waits",
        ),
        (pushing("denied"), "held", "held", "Its push is held. Bad token. It goes on by itself"),
        (pushing("failed"), "failed", "failed", "Its work is in no pull request. No."),
        (pushing("open"), None, "pull_request", f"Its pull request is open. {SOUND}"),
        (with_repairs(pushing("open"), "r"), None, "pull_request", "Its pull request is open, after 1 repair."),
        (pushing("open").then(Cancel()), None, "pull_request", "Its pull request was open when it was last looked at."),
        (pushing("merged"), None, "merged", "Its pull request was merged."),
        (pushing("stopped"), "pull_request", "held", "url: Too many."),
        (drafted(), "pull_request", "held", "url is a draft. Read it."),
        (drafted().then(RecordPullStatus(PullStatus.MERGED)), None, "merged", "Its pull request was merged."),
    ],
)
def test_need_outcome_and_why(play, kind, outcome, why):
    case = Case(play.task)
    said = tickets.why(case, None, str)
    assert (needs.kind_of(case), tickets.outcome_of(case, kind), said[: len(why)]) == (kind, outcome, why)
    assert said == why or not why.endswith(("queued.", "?"))


@pytest.mark.parametrize("status", [TaskStatus.FAILED, TaskStatus.CANCELLED])
def test_index_lists_nothing_of_a_task_that_has_ended(status):
    waiting = Play({"a": {"ask": "Which?"}}).task
    assert needs.awaited(waiting) is needs.NeedKind.QUESTION
    assert needs.awaited(replace(waiting, status=status)) is None


@pytest.mark.parametrize(
    ("play", "is_troubled"),
    [
        (Play(), False),
        (Play().put(pull_request=PullRequest(7, "url")), False),
        (pushing("open"), False),
        (pushing("stopped"), True),
        (with_repairs(pushing("open"), "r"), True),
        (drafted(), True),
    ],
)
def test_which_pull_requests_may_need_a_person(play, is_troubled):
    assert needs.is_troubled(play.task) is is_troubled


@pytest.mark.parametrize(
    ("opener", "repairs", "kind", "why"),
    [
        (drafted(), [repair("succeeded", push=Push(PushStatus.PUSHED))], None, "Its pull request is open. Its agent"),
        (drafted(), [repair(push=Push())], "pull_request", "url is a draft."),
        (pushing("open"), [repair("succeeded", push=DRAFT), repair()], "pull_request", "url is a draft."),
        (pushing("open"), [repair()], None, "Its pull request is open, and is being repaired."),
        (pushing("merged"), [repair("blocked")], None, "Its pull request was merged."),
    ],
)
def test_pull_request_stands_as_its_last_pushed_repair_left_it(opener, repairs, kind, why):
    case = Case(opener.task, repairs=repairs)
    assert (needs.kind_of(case), tickets.why(case, None, str)[: len(why)]) == (kind, why)


@pytest.mark.parametrize(
    ("opener", "kind"),
    [
        (with_repairs(pushing("open"), "r").task, "failed"),
        (with_repairs(pushing("open"), "r", "later").task, None),
        (pushing("merged").task, None),
        (None, None),
    ],
)
def test_failed_repair_needs_a_person_only_while_it_is_the_last_of_an_open_pull_request(opener, kind):
    case = Case(repair("failed"), opener=opener)
    assert (needs.kind_of(case), tickets.why(case, None, str)) == (kind, OWN)


def test_repair_that_was_pushed_is_no_second_pull_request():
    case = Case(repair("succeeded", pull_request=PullRequest(7, "url")))
    assert tickets.outcome_of(case, None) == "succeeded"
    assert tickets.why(case, None, str).startswith("It repaired the pull request of task t.")


@pytest.mark.parametrize(
    ("blocker", "status", "why"),
    [
        (Play().then("failed").put(key="SHOP-1").task, "failed", f"task o (SHOP-1), which has failed. {OWN}"),
        (Play().then(Cancel()).task, "cancelled", "task o, which was cancelled."),
        (None, "blocked", "task o, which is blocked."),
    ],
)
def test_task_that_another_holds_up_is_stuck_for_that_ones_cause(blocker, status, why):
    case = Case(Play().task, {"o": TaskStatus(status)})
    assert (needs.kind_of(case), tickets.why(case, blocker, str)) == ("stuck", f"It comes after {why}")


def incomplete():
    play = Play({"a": AGENT, "b": OPTIONAL}, Options(require_complete=True))
    return play.then("succeeded", step="a").then("failed", step="b")


def not_applied():
    play = Play({"main": {"run": "deploy", "reconcile": "look"}}).then("killed")
    play.attempt("failed", exit_code=1)
    return play


def fell_short():
    play = GitPlay(land="night", standard=Standard(protect=("a",))).work().then(TAKE, SEND_BACK)
    return play.work(head="second", protected=("a",))


def undone(ending):
    """The step that failed has been undone, which took its error away."""
    play = Play({"main": UNDOABLE | {"verify": "test"}}, provider_wait_ms=0)
    play.claim()
    play.progress("main", Phase.VERIFY)
    play.end(ending)
    return play.then("succeeded")


def failed_in(path, message):
    play = GitPlay()
    play.attempt("failed", message=message)
    return play.put_workspace(path=path)


@pytest.mark.parametrize(
    ("play", "line"),
    [
        (Play(), None),
        (Play().then("throttled"), None),
        (Play({"main": {"ask": "Well?"}}), "Well?"),
        (not_applied(), OWN),
        (undone("throttled"), f"{OWN} (still so after 0ms)"),
        (failed_in(None, ""), ""),
        (
            fell_short(),
            "It has not landed on night. Merged with that, it failed a check. "
            "Its repair has failed. The task may not change a.",
        ),
        (submitted("cancelled"), None),
        (submitted("held"), "Read it."),
        (incomplete(), f'Step "b": {OWN}'),
        (undone("failed"), OWN),
        (Play({"a": AGENT, "b": after("a")}).then("blocked", step="a"), f'Step "a": {OWN}'),
        (Play(retry_on="any").then("failed", "throttled", "failed"), f"Both attempts ended the same way: {OWN}"),
        (Play(retry_on="any").then("failed", "failed", "blocked"), OWN),
        (
            GitPlay({"main": CHECKED, "b": OPTIONAL}, pull_request="main").then("failed", step="b").work(files=0),
            "Its work is in no pull request. The task has changed nothing, so there is nothing to push.",
        ),
        (failed_in("/state/t/", "no /state/t/a/b.py"), "no a/b.py"),
        (failed_in(None, "no /a/b.py"), "no /a/b.py"),
        (failed_in(None, "word " * 100), f"{'word ' * 16} … {('word ' * 100).strip()[-157:]}"),
        (
            failed_in(None, "`verify` failed (exit code 1): " + "x" * 200),
            f"The check failed (exit code 1): … {'x' * 160}",
        ),
        (
            submitted("repair failed"),
            f"It has not landed on night. Merged with that, it failed a check. Its repair has failed. {OWN}",
        ),
        (
            submitted("repair failed").put_workspace(conflicts=("a.py",)),
            f"It has not landed on night. It conflicted in a.py. Its repair has failed. {OWN}",
        ),
        (submitted("held").then(Retry(), "killed", "killed", Cancel()), None),
        (submitted("held").then(Retry(), "failed"), f"It has not landed on night. Its repair has failed. {OWN}"),
        (landed_later("repairing").then(Cancel()), "It has not landed on night. It was cancelled."),
    ],
)
def test_cause_in_one_line(play, line):
    cause = explain_cause.of_task(play.task, str)
    assert (cause and cause.line) == line


def test_keys_and_commands_are_masked():
    def mask(text):
        return text.replace("secret", "…")

    asking = Case(Play({"main": {"run": "use secret", "approval": "Go?"}}).task)
    assert tickets.why(asking, None, mask) == "Go? It runs: use …"
    stuck = Case(Play().task, {"o": TaskStatus.PAUSED})
    assert tickets.why(stuck, Play().put(key="secret").task, mask) == "It comes after task o (…), which is paused."


def test_task_that_has_moved_on_since_it_was_listed_is_given_its_status():
    assert needs.reason(Case(Play().task), needs.NeedKind.BLOCKED, None, str) == "It is queued."
