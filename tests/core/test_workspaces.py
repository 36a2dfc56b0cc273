"""What the record of a workspace says after claims, moves, merges, commits and resets."""

from dataclasses import replace

import pytest

from executor.core.commands import Arrive, Claim, Rebase, RecordReset, RecordVerdict, Warn, Withdraw
from executor.core.evidence import Run
from executor.core.kinds import WorkspaceKind
from executor.core.landing import Landing
from executor.core.pull_request import Repair
from executor.core.rules import resets
from executor.core.rules.attempts import lane, lanes
from executor.core.rules.retry import target_of_retry
from executor.core.rules.verbs import Reconcile, Retry
from executor.core.spec import Target
from executor.core.state import Ending, Notice, Start, Verdict
from executor.core.workspace import Onto, Revision, WorkspaceRecord
from tests.rig.git_play import CHECKED, GitPlay, revision
from tests.rig.play import AGENT, Play

MERGE = Rebase("tip", revision("merged"), conflicts=("new",))


@pytest.mark.parametrize(
    ("claims", "expected"), [("owned", ("lease:l",)), ("all", ("node:n", "host:h", "")), ("targeted", ("node:n",))]
)
def test_where_a_node_takes_work_from(claims, expected):
    assert lanes("n", "h", "l", claims) == expected


def claimed(workspace, *, adopts=True):
    return Play().put(workspace=workspace).then(Claim("main", "one", "here", "lease", ("",), 0, "/w", adopts))


@pytest.mark.parametrize(("adopts", "where"), [(True, "host:here"), (False, "")])
def test_task_stays_on_the_host_of_a_node_that_takes_any_work(adopts, where):
    play = claimed(WorkspaceRecord(WorkspaceKind.SCRATCH), adopts=adopts)
    assert lane(play.task, play["main"]) == where


@pytest.mark.parametrize(
    ("kind", "before", "coming_from", "may_be_left"),
    [
        ("scratch", {"host": "here", "may_be_left": True}, None, False),
        ("scratch", {"host": "far", "may_be_left": True}, "far", True),
        ("scratch", {"host": "far"}, "far", False),
        ("scratch", {"host": "here", "coming_from": "far"}, "far", False),
        ("folder", {"host": "far"}, None, False),
    ],
)
def test_claim_says_where_the_files_are_to_come_from(kind, before, coming_from, may_be_left):
    workspace = claimed(WorkspaceRecord(WorkspaceKind(kind), **before)).task.workspace
    assert (workspace.coming_from, workspace.may_be_left) == (coming_from, may_be_left)


def test_steps_in_the_users_folder_may_run_on_two_hosts_at_once():
    play = Play({"a": AGENT, "b": AGENT | {"node": "gpu"}}).put(workspace=WorkspaceRecord(WorkspaceKind.FOLDER))
    play.claim("a")
    assert play.answer(Claim("b", "gpu", "far", "lease", ("node:gpu",), 0, "/far")) == "attempt-started"


@pytest.mark.parametrize(
    ("lost", "root", "repair", "base", "onto"),
    [
        (True, "root", None, "root", Onto(tasks=("other",))),
        (True, None, None, "base", None),
        (False, "root", Repair(("first",), "fix", "old", "why", ()), "base", None),
    ],
)
def test_base_that_was_lost_with_its_host_is_made_again(lost, root, repair, base, onto):
    play = GitPlay(build_on=("other",), repair=repair).put_workspace(host="far", root=root, upstream="old")
    play.claim()
    workspace = play.then(Arrive("host", lost)).task.workspace
    assert (workspace.base, workspace.onto, workspace.upstream) == (base, onto, "old")


@pytest.mark.parametrize(
    ("onto", "command", "pull_request", "expected"),
    [
        (None, MERGE, None, ("base", "root", ("old",), "pushed")),
        (Onto(tasks=("other",)), MERGE, None, ("tip", "base", ("new",), "pushed")),
        (Onto("night"), MERGE, None, ("tip", None, (), "pushed")),
        (Onto("night"), replace(MERGE, base="base"), None, ("base", "root", ("old",), "pushed")),
        (Onto("main"), MERGE, "main", ("tip", None, ("old", "new"), "pushed")),
        (Onto("main"), replace(MERGE, upstream="later"), "main", ("tip", None, ("old", "new"), "later")),
    ],
)
def test_what_a_merge_leaves_of_the_old_base(onto, command, pull_request, expected):
    play = GitPlay(pull_request=pull_request)
    play.put_workspace(onto=onto, root="root", conflicts=("old",), upstream="pushed")
    workspace = play.then(command).task.workspace
    assert (workspace.base, workspace.root, workspace.conflicts, workspace.upstream) == expected


def test_nothing_that_was_known_of_the_change_holds_for_a_new_base():
    play = GitPlay().put(warnings=(Notice("workspace_lost", ""),), runs=(Run("check", "passed"),))
    play.claim()
    play.judge(notices=(Notice("stray_files", ""),))
    play.put_workspace(onto=Onto("night")).then(MERGE)
    assert (play.task.evidence, play.task.runs, play.warnings) == (None, (), ["workspace_lost"])


def test_revision_of_unknown_size_keeps_the_last():
    workspace = GitPlay().task.workspace.at(revision("first"))
    assert workspace.at(Revision("second", "tree")).size == workspace.size
    assert not GitPlay().put_workspace(head="moved").task.workspace.is_unchanged


@pytest.mark.parametrize(
    ("outcome", "has_company", "unsaved", "warnings"),
    [
        ({"saved": True}, False, False, ["branch_not_updated", "submodule_changed", "other"]),
        ({"saved": True, "notices": (Notice("new", ""),)}, True, True, ["other", "new"]),
        ({"notices": ()}, False, True, ["submodule_changed", "other"]),
    ],
)
def test_attempt_says_whether_the_branch_has_all_the_files(outcome, has_company, unsaved, warnings):
    play = GitPlay({"main": AGENT, "other": AGENT})
    play.put(warnings=tuple(Notice(code, "") for code in ("branch_not_updated", "submodule_changed", "other")))
    play.claim()
    if has_company:
        play.claim("other")
    play.end(**outcome)
    assert (play.task.workspace.unsaved, play.warnings) == (unsaved, warnings)


def test_action_that_turns_out_to_have_happened_still_has_its_files_committed():
    play = GitPlay({"main": {"run": "deploy"}}).then("killed", Reconcile(True))
    assert (play["main"].status, play["main"].progress.phase) == ("ready", "verify")


def test_commit_that_fails_after_a_failure_is_tried_again():
    assert GitPlay().then("unpublished")["main"].reason == "publish_wait"


def test_first_verdict_of_a_live_attempt_stands():
    play = GitPlay()
    play.claim()
    answers = [play.answer(RecordVerdict("main", number, Verdict(Ending.FAILED, "No."))) for number in (2, 1, 1)]
    assert answers == ["", "attempt-judged", ""]


def test_warning_is_given_and_withdrawn_once():
    play = GitPlay().then(Warn(Notice("code", "Mind.", "other")))
    commands = [*[Warn(Notice("code", "Mind.", "main"))] * 2, *[Withdraw("code", "main")] * 2]
    assert [play.answer(one) for one in commands] == ["warning", "", "warning-withdrawn", ""]
    assert [notice.step for notice in play.task.warnings] == ["other"]


@pytest.mark.parametrize(
    ("steps", "ending", "task", "workspace", "onto"),
    [
        ({"main": CHECKED}, "failed", {}, {}, Onto("night")),
        ({"main": CHECKED}, "killed", {}, {}, None),
        ({"main": CHECKED}, "failed", {}, {"unsaved": True}, None),
        ({"main": CHECKED}, "failed", {}, {"follows_target": False}, None),
        ({"main": CHECKED}, "failed", {"landing": Landing("night", 0)}, {}, None),
        ({"main": {"run": "make"}}, "failed", {}, {}, None),
        ({"main": CHECKED, "other": AGENT}, "failed", {}, {}, None),
    ],
)
def test_retry_of_a_lone_agent_starts_from_the_latest_target(steps, ending, task, workspace, onto):
    play = GitPlay(steps, land="night", failure_limit=1).then(ending)
    play.put(**task).put_workspace(**{"follows_target": True, "unsaved": False} | workspace)
    assert target_of_retry(play.task) == (onto and onto.target)
    if not task:
        assert play.then(Retry()).task.workspace.onto == onto


def escalating(*, reset=True, unsaved=False):
    """The first attempt has left a commit, and the second has begun."""
    play = GitPlay(reset_on_escalation=reset, escalate=Target("a/strong"), retry_on="any").put_workspace(
        unsaved=unsaved
    )
    play.set(retries=0)
    play.work(ending="failed").claim()
    return play


@pytest.mark.parametrize(
    ("given", "start", "is_due"),
    [
        ({}, Start("base", 1_000_000), True),
        ({"unsaved": True}, Start(None, 1_000_000), True),
        ({"reset": False}, None, False),
    ],
)
def test_escalation_goes_back_to_the_steps_first_files_only_if_asked(given, start, is_due):
    step = escalating(**given)["main"]
    assert (step.start, step.progress.reset_due) == (start, is_due)


def test_reset_is_recorded_once():
    play = escalating()
    answers = [play.answer(RecordReset("main", number, revision("base"), "head", "ref")) for number in (1, 2, 2)]
    assert (answers, play.task.workspace.head, play["main"].progress.abandoned) == (
        ["", "files-reset", ""],
        "base",
        "head",
    )


@pytest.mark.parametrize(("began", "begins"), [(Start("base", 0), "tip"), (Start("work", 0), "merged"), (None, None)])
def test_first_files_follow_a_merge(began, begins):
    play = GitPlay().put_step(start=began).put_workspace(onto=Onto("night")).then(MERGE)
    assert play["main"].start == (begins and Start(begins, 0))


@pytest.mark.parametrize(
    ("head", "other_ended", "obstacle"),
    [("base", 0, None), (None, 0, "lacked"), ("base", 1, '"other"'), ("base", None, '"other"')],
)
def test_reset_never_takes_away_more_than_the_steps_own_changes(head, other_ended, obstacle):
    play = GitPlay({"main": AGENT, "other": AGENT})
    start = Start(head, play.now)
    play.claim()
    play.claim("other")
    if other_ended is not None:
        play.now += other_ended
        play.end(step="other")
    found = resets.obstacle(play.task, "main", start)
    assert obstacle in found if obstacle else found is None
