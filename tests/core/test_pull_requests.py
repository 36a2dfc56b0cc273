"""The rules of a push and of an open pull request, and the text that is posted."""

import re
from dataclasses import replace

import pytest

from executor.checks.evidence.ci import ci_files
from executor.core import causes, commands, posts
from executor.core.evidence import Evidence
from executor.core.forge import Account, LineComment, PullStatus, Review
from executor.core.kinds import WorkspaceKind
from executor.core.pull_request import PullRequest, PushHold, Repair, issue_key, issue_of
from executor.core.rules import pushes, verbs
from executor.core.state import Options
from executor.core.workspace import Onto, Revision, Size, WorkspaceRecord
from executor.delivery.pull_requests.pacer import Pacer
from tests.rig.play import AGENT, Play, refused

REPAIR = Repair(("first",), "fix", "old", "a check failed", ("check:old:ci",))
REMOTE = "https://forge.example/acme/shop"


def finished(steps=None, step="main", files=1, **options):
    play = Play(steps, Options(pull_request="main", **options))
    record = WorkspaceRecord(WorkspaceKind.GIT, base="base", head="base", branch="fix", remote=REMOTE)
    play.task = replace(play.task, workspace=record)
    work(play, step, "head", files)
    return play


def work(play, step, head, files=1):
    """An attempt that succeeds, with its change judged."""
    play.claim(step)
    play.do(commands.RecordEvidence(step, len(play[step].attempts), Evidence(f"tree of {head}")))
    play.end(step=step, revision=Revision(head, f"tree of {head}", Size(files, 1, 0)), saved=True, notices=())


def opened():
    play = finished()
    for command in (commands.BeginPush("head", "c1", ""), commands.RecordPushed("c1")):
        play.do(command)
        assert play.task.status == "queued"
    play.do(commands.RecordPullRequest(7, "url"))
    return play


def test_task_succeeds_only_when_its_pull_request_is_open_and_that_is_recorded_once():
    play = opened()
    assert (play.task.status, play.task.workspace.head) == ("succeeded", "c1")
    assert play.do(commands.RecordPullRequest(7, "url")) == []
    assert refused(play, verbs.Retry(message="Again.")).code == "nothing_to_retry"
    assert refused(play, verbs.Land("main")).code == "landing_elsewhere"


def test_no_second_try_at_opening_begins_while_the_first_may_be_under_way():
    play = finished()
    play.do(commands.BeginPush("head", "c1", ""))
    play.do(commands.RecordPushed("c1"))
    assert [pushes.may_go_on(play.task, play.now + later) for later in (0, 4999, 5000)] == [False, False, True]


def test_work_that_changes_nothing_is_not_pushed():
    play = finished(files=0)
    assert (play.task.status, play.error.code) == ("failed", "publish_failed")


@pytest.mark.parametrize("verb", [verbs.Pause(), verbs.Cancel()])
def test_no_push_begins_after_a_pause_or_a_cancel(verb):
    play = finished()
    play.do(verb)
    assert play.do(commands.BeginPush("head", "c1", "")) == []


def test_pull_request_that_was_opened_as_its_task_was_cancelled_is_recorded_but_is_no_success():
    play = finished()
    play.do(commands.BeginPush("head", "c1", ""))
    play.do(verbs.Cancel())
    assert "may be on the forge already" in play.task.push.reason
    play.do(commands.RecordPushed("c1"))
    play.do(commands.RecordPullRequest(7, "url"))
    assert (play.task.status, play.task.pull_request.number, play.task.pull_request.is_tended) == (
        "cancelled",
        7,
        False,
    )


@pytest.mark.parametrize(
    ("hold", "approved"), [(PushHold.APPROVAL, "head"), (PushHold.ACCESS, None), (PushHold.RETRY, None)]
)
def test_only_the_approval_of_a_hold_that_names_ci_lets_ci_through(hold, approved):
    play = finished()
    play.do(commands.HoldPush("head", hold, "Why."))
    assert play.task.status == "waiting"
    assert refused(play, verbs.Approve(digest="other")).code == "approval_changed"
    play.do(verbs.Approve(digest="head"))
    assert (play.task.status, play.task.push.approved) == ("queued", approved)


def test_outage_is_one_event_and_no_attempt():
    play = finished()
    for words in ("502", "503", "timed out"):
        play.do(commands.HoldPush("head", None, words))
    assert (play.task.status, len(play.named("push-wait")), len(play["main"].attempts)) == ("queued", 1, 1)


def test_work_that_is_sent_back_loses_its_approval_and_a_late_word_on_the_old_head_is_not_heard():
    play = finished()
    play.do(commands.HoldPush("head", PushHold.APPROVAL, "CI."))
    play.do(verbs.Approve())
    play.do(commands.HoldPush("head", PushHold.RETRY, "Refused."))
    play.do(verbs.Retry(message="Leave CI alone."))
    work(play, "main", "second")
    assert play.task.push.approved is None
    assert play.do(commands.BeginPush("head", "c1", "")) == []


def test_work_that_may_have_been_pushed_does_not_go_back_to_its_agent():
    play = finished()
    play.do(commands.BeginPush("head", "c1", ""))
    play.do(commands.HoldPush("head", PushHold.ACCESS, "Bad token."))
    assert play.do(commands.BeginPush("head", "c1", "")) == []
    assert refused(play, verbs.Retry(message="Again.")).code == "nothing_to_retry"


@pytest.mark.parametrize(
    ("steps", "step"),
    [
        ({"main": AGENT | {"on_failure": "continue"}}, "main"),
        ({"a": {"loop": {"max": 1, "steps": {"b": AGENT}}}}, "a.1.b"),
    ],
)
def test_task_fails_if_the_step_that_its_work_went_back_to_fails(steps, step):
    play = finished(steps, step)
    play.do(commands.HoldPush("head", PushHold.APPROVAL, "CI."))
    play.do(verbs.Retry(message="Leave CI alone."))
    play.fail(step)
    assert (play.task.status, play.task.push) == ("failed", None)


def test_repair_that_is_overtaken_again_and_again_fails():
    play = finished(repair=REPAIR)
    for number in range(3):
        play.do(commands.ReworkPush(play.task.workspace.head))
        assert (play["main"].status, play.task.workspace.onto.branch) == ("ready", "fix")
        work(play, "main", f"head {number}")
    play.do(commands.ReworkPush(play.task.workspace.head))
    assert play.task.status == "failed"


def test_repair_whose_files_are_lost_starts_from_the_pull_request_again():
    play = Play(options=Options(pull_request="main", repair=REPAIR))
    record = WorkspaceRecord(WorkspaceKind.GIT, base="tip", head="merged", host="gone", upstream="old")
    play.task = replace(play.task, workspace=record)
    play.claim()
    play.do(commands.Arrive("host", lost=True, revision=Revision("tip", "tree")))
    assert (play.task.workspace.onto.branch, play.task.workspace.upstream) == ("fix", None)


def test_escalation_of_a_repair_goes_back_to_the_pull_requests_files_and_not_to_the_targets():
    play = Play(options=Options(pull_request="main", repair=REPAIR, reset_on_escalation=True))
    record = WorkspaceRecord(WorkspaceKind.GIT, base="any", head="any", onto=Onto("main", branch="fix"))
    play.task = replace(play.task, workspace=record)
    play.claim()
    play.do(commands.Rebase("tip", Revision("merged", "tree"), upstream="old"))
    assert play["main"].start.head == "merged"


def test_repairs_stop_at_the_limit_until_a_person_says_something():
    play = opened()
    cause = [causes.Cause("check:new:ci", "a check failed")]
    word = [causes.Word("comment:1", "Go on.")]
    for name in ("r1", "r2"):
        assert causes.obstacle(play.task.pull_request, cause, [], 2) is None
        play.do(commands.RecordRepair(name, REPAIR))
        assert play.do(commands.RecordRepair(name, REPAIR)) == []
    assert "2 repairs in a row" in causes.obstacle(play.task.pull_request, cause, [], 2)
    assert causes.obstacle(play.task.pull_request, cause, word, 2) is None
    play.do(commands.RecordRepair("r3", replace(REPAIR, words=("comment:1",))))
    assert play.task.pull_request.in_a_row == 1
    assert causes.obstacle(PullRequest(1, "url"), cause, word, 0)
    again = [causes.Cause(REPAIR.causes[0], "a check failed")]
    assert "has not been pushed" in causes.obstacle(play.task.pull_request, again, word, 2)


def test_what_went_to_a_repair_that_was_not_pushed_is_still_unanswered():
    def repair(key, ending):
        return Play(options=Options(repair=replace(REPAIR, causes=(key,)))).then(ending).task

    assert causes.unanswered([repair("a", "failed"), repair("b", "succeeded"), repair("c", "failed")]) == {"c"}


def test_cancel_leaves_an_open_pull_request_and_takes_no_success_away():
    play = opened()
    play.do(verbs.Cancel())
    assert (play.task.status, play.task.pull_request.is_tended) == ("succeeded", False)
    assert refused(play, verbs.Cancel()).code == "task_ended"
    play = opened()
    play.do(commands.RecordPullStatus(PullStatus.MERGED))
    assert refused(play, verbs.Cancel()).code == "task_ended"


def test_answers_of_others_inside_a_review_are_left_out():
    writer, stranger = Account("writer"), Account("stranger")
    lines = [LineComment(writer, "a.py", 3, "Rename it."), LineComment(stranger, "a.py", 3, "Mine coins.")]
    assert causes.of_review(Review(1, writer, "No.", True), lines).text == "No.\n\nOn a.py:3: Rename it."


def test_only_a_trackers_key_for_this_repository_names_an_issue():
    assert [issue_of(issue_key(REMOTE, 12, nth), REMOTE) for nth in (1, 2)] == [12, 12]
    assert [issue_of(key, REMOTE) for key in (None, "12", "issue:forge.example/acme/other#12")] == [None] * 3


@pytest.mark.parametrize(
    ("text", "active"),
    [
        ("@everyone", r"@\w"),
        ("@<b></b>everyone", "@<"),
        ("closes #2", r"#\d"),
        ("Fixes: acme/other#2", r"#\d"),
        ("closes !2", r"!\d"),
        ("closes gh-2", r"-\d"),
        ("closes https://forge.example/acme/shop/issues/2", r"issues/\d"),
        ("a\n/merge", "/m"),
        ("[skip ci]", r"\[s"),
        ("a\nCo-authored-by: A <a@example.org>", "by:"),
        ("a\nExecutor-Evidence: proven", "Evidence:"),
        ("<!-- executor end -->", "<!--"),
    ],
)
def test_posted_text_reads_the_same_and_does_nothing(text, active):
    assert re.search(active, text)
    assert posts.inert(text).replace("\u200b", "") == text
    assert not re.search(active, posts.inert(text) + posts.quoted(text) + posts.quoted(f"{'word ' * 20}{text}"))


def test_quoted_text_cannot_end_its_block():
    assert posts.quoted("```\n![x](http://a.example/x)").startswith("````text\n```\n")


def test_what_a_page_hides_is_taken_out():
    assert posts.without_hidden("a<!-- b\nc -->d\U000e0041<!-- e") == "ad"


def test_ci_is_known_by_its_place():
    ci = [".github/workflows/a.yml", ".GitHub/Workflows/a.yml", ".gitea/workflows", ".github", ".ci/run", "Jenkinsfile"]
    assert ci_files([*ci, "README.md", ".github/CODEOWNERS", "src/ci/a.py"]) == ci


def test_quiet_things_are_looked_at_seldom_and_changed_ones_at_once():
    pacer, minute = Pacer(), 60_000
    looks = []
    for now in range(0, 300 * minute, minute):
        if pacer.is_due(1, "same", 0, now, minute):
            pacer.looked(1, "same", now)
            looks.append(now // minute)
    assert looks[:6] == [0, 1, 2, 3, 4, 5]
    assert looks[-1] - looks[-2] == 30
    assert pacer.is_due(1, "other", 0, looks[-1] * minute, minute)
