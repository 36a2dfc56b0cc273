"""Which step answers for a change, when the change is judged again, and what its evidence then says."""

from dataclasses import replace

import pytest

from executor.core import judgement
from executor.core.commands import Outcome, RecordRun, SendBack, Settle
from executor.core.evidence import Evidence, Level, Run, Runs, Standard
from executor.core.rules.verbs import Answer, Approve, Cancel, Retry, Unblock
from executor.core.state import Ending, Notice, Passed, Phase, StepStatus
from executor.core.workspace import Size
from tests.rig.git_play import CHECKED, GitPlay, revision
from tests.rig.play import AGENT, UNDOABLE, Play

COMMAND = {"run": "format"}
MUST_CHECK = Standard(Level.CHECKED)
MUST_SPARE = Standard(protect=("docs/",))
EMPTY = Notice("no_changes", "Nothing.")
STRAYS = Notice("stray_files", "A key.")
OTHER = Notice("workspace_lost", "Gone.")
PASSED = Passed("files", Evidence("tree of head"), ())


def chain(*steps):
    """Named a, b, c and so on, each after the one before."""
    names = "abcde"
    return {names[n]: step | ({"needs": [names[n - 1]]} if n else {}) for n, step in enumerate(steps)}


def ran(*steps):
    play = Play(chain(*steps))
    for name in play.task.workflow.steps:
        play.now += 1
        play.succeed(name, choice="yes")
    return play


def ids(steps):
    return "".join(step.id for step in steps)


@pytest.mark.parametrize(
    ("steps", "authors"),
    [
        ([AGENT, COMMAND, {"ask": "Well?"}], "a"),
        ([COMMAND, {"ask": "Well?"}], "a"),
        ([COMMAND, {"loop": {"max": 1, "steps": {"inner": AGENT}}}], "b"),
    ],
)
def test_agents_answer_for_the_change_or_else_commands(steps, authors):
    task = Play(chain(*steps)).task
    assert ids(step for step in task.steps.values() if judgement.is_author(task, task.spec(step.id))) == authors


def test_last_author_is_the_only_one_left():
    play = Play(chain(AGENT, AGENT, COMMAND))
    assert [judgement.is_last_author(play.task, name) for name in "ab"] == [False, False]
    play.succeed("a")
    assert [judgement.is_last_author(play.task, name) for name in "ab"] == [False, True]


@pytest.mark.parametrize(
    ("steps", "step", "has_company"),
    [
        ({"a": AGENT, "b": COMMAND}, "a", True),
        (chain(AGENT, COMMAND), "a", False),
        ({"a": {"loop": {"max": 1, "steps": {"b": AGENT}}}}, "a.1.b", False),
    ],
)
def test_company_is_another_step_that_is_under_way(steps, step, has_company):
    assert judgement.has_company(Play(steps).task, step) is has_company


@pytest.mark.parametrize(
    ("steps", "working", "checked", "prepared"),
    [
        ([CHECKED, AGENT], "a", "a", ""),
        ([CHECKED, CHECKED], "b", "ab", ""),
        ([AGENT, CHECKED | {"choices": ["yes", "no"]}], "a", "b", ""),
        ([AGENT | {"prepare": "x"}, AGENT | {"prepare": "x"}, AGENT | {"prepare": "y"}], "c", "", "ac"),
        ([COMMAND | {"verify": "test"}], "", "", ""),
    ],
)
def test_which_steps_speak_for_the_change(steps, working, checked, prepared):
    task = ran(*steps).task
    assert ids(filter(None, [judgement.working_step(task)])) == working
    assert (ids(judgement.checked_steps(task)), ids(judgement.prepared_steps(task))) == (checked, prepared)


def test_steps_count_in_the_order_in_which_they_ended_but_one_at_work_or_judging_comes_last():
    play = Play({"a": CHECKED, "b": CHECKED})
    play.claim("a")
    play.succeed("b")
    assert ids(judgement.checked_steps(play.task)) == "ba"
    play.now += 1
    play.end(step="a")
    assert ids(judgement.checked_steps(play.task)) == "ba"
    assert ids(judgement.checked_steps(play.put(judging="b").task)) == "ab"


def test_commands_that_an_operator_has_replaced_still_name_check_files():
    play = Play(chain(CHECKED, AGENT)).then("blocked", Unblock(verify="other"), step="a")
    assert judgement.check_commands(play.task) == ["test", "other"]


@pytest.mark.parametrize(
    ("step", "evidence", "standard", "is_reopened"),
    [
        (CHECKED, Evidence("tree of head"), MUST_CHECK, False),
        (CHECKED, Evidence("earlier"), Standard(), True),
        (AGENT, None, Standard(), True),
        (AGENT, Evidence("earlier"), Standard(), False),
        (AGENT, Evidence("earlier"), MUST_SPARE, True),
        (COMMAND, None, Standard(), False),
        (COMMAND, None, MUST_SPARE, True),
    ],
)
def test_change_is_judged_again_only_where_that_could_tell_something(step, evidence, standard, is_reopened):
    play = GitPlay({"main": step}, standard=standard).work().put(evidence=evidence)
    assert bool(judgement.step_to_reopen(play.task)) is is_reopened
    assert judgement.step_to_reopen(play.put_step(status=StepStatus.FAILED).task) is None


def test_change_is_not_judged_while_an_author_is_to_come():
    play = GitPlay(chain(CHECKED, CHECKED)).work("a", judged=False)
    assert play.statuses == {"a": "succeeded", "b": "ready"}


@pytest.mark.parametrize(
    ("step", "evidence", "words"),
    [
        (COMMAND, None, "claimed: it has no agent step whose check could be run"),
        (CHECKED, None, "claimed: it has not passed a check"),
        (CHECKED, Evidence("tree of head", Runs("passed")), "checked: the tests pass"),
        (CHECKED, Evidence("earlier", Runs("passed")), "claimed: files changed after the check had run"),
        (AGENT, Evidence("earlier"), "claimed: no check was run"),
    ],
)
def test_standing_is_of_the_files_on_the_branch(step, evidence, words):
    standing = judgement.standing(GitPlay({"main": step}).work().put(evidence=evidence).task)
    assert (str(standing).startswith(words), standing.size) == (True, Size(1, 1, 0))


def test_work_has_no_standing_before_it_is_on_the_branch_or_while_more_is_done():
    unstarted = GitPlay().then(Cancel()).task
    assert (judgement.standing(unstarted), judgement.weigh(unstarted).size) == (None, Size(0, 0, 0))
    assert judgement.standing(GitPlay(chain(CHECKED, COMMAND)).work("a").task) is None
    assert judgement.standing(GitPlay(pull_request="main").work().task).level == "checked"


@pytest.mark.parametrize(
    ("standard", "has_run", "head", "falls_short"),
    [
        (Standard(), True, "head", False),
        (MUST_SPARE, True, "head", True),
        (MUST_SPARE, True, "base", False),
        (MUST_CHECK, True, "base", True),
        (MUST_CHECK, False, "base", False),
    ],
)
def test_change_that_could_not_be_judged_meets_no_standard(standard, has_run, head, falls_short):
    play = GitPlay(standard=standard)
    if has_run:
        play.work(judged=False)
    assert bool(judgement.shortfall(play.put_workspace(head=head).task)) is falls_short


def test_success_is_audited_with_its_level_and_a_shortfall_is_the_error():
    assert GitPlay().work().named("succeeded")[0].metadata["evidence"] == "checked"
    play = GitPlay(standard=MUST_SPARE).work(protected=("docs/a",))
    assert play.named("failed")[0].metadata == {"code": "incomplete", "message": "The task may not change docs/a."}
    assert GitPlay(standard=MUST_CHECK).work(ending="failed", judged=False).error.code == "attempt_failed"
    assert GitPlay(chain(CHECKED, {"ask": "Well?"})).work("a").named("waiting")[0].metadata == {}


@pytest.mark.parametrize(
    ("standard", "judged", "order", "is_silent"),
    [(Standard(), False, "aabc", False), (Standard(), True, "abca", True), (MUST_CHECK, True, "abac", True)],
)
def test_later_steps_wait_for_a_first_judgement_and_for_each_that_could_fail_the_task(
    standard, judged, order, is_silent
):
    """The step `b` changes the files."""
    play = GitPlay(chain(CHECKED, COMMAND, COMMAND), standard=standard).work("a", judged=judged)
    seen = "a"
    silences = []
    while ready := [name for name, status in play.statuses.items() if status == "ready"]:
        (name,) = ready
        seen += name
        silences += [play["a"].progress.repairs.silent] if name == "a" else []
        play.work(name, "formatted" if judged and name == "b" else play.task.workspace.head, judged=name == "a")
    assert (seen, silences, play.task.status, play.task.judging) == (order, [is_silent], "succeeded", None)


def test_judgement_waits_for_steps_that_are_under_way():
    play = GitPlay({"a": CHECKED, "b": COMMAND}).work("a", judged=False)
    assert (play.statuses, play.task.judging) == ({"a": "succeeded", "b": "ready"}, None)


@pytest.mark.parametrize("ending", ["throttled", "blocked"])
def test_step_that_has_begun_does_not_wait_for_a_judgement(ending):
    play = GitPlay({"a": CHECKED, "b": COMMAND | {"effect": "repeatable"}}).work("a", judged=False)
    play.claim("b")
    play.end(ending, "b")
    play.answer(Unblock())
    assert play.statuses == {"a": "succeeded", "b": "ready"}


def test_step_that_was_approved_does_not_wait_for_a_judgement():
    play = GitPlay({"a": CHECKED, "b": COMMAND | {"approval": "Go?"}}).work("a", judged=False)
    assert play.then(Approve()).statuses == {"a": "succeeded", "b": "ready"}


def test_held_step_starts_when_another_has_put_the_judged_files_back():
    steps = {"a": CHECKED, **{name: COMMAND | {"needs": ["a"]} for name in "bc"}, "d": COMMAND | {"needs": ["b"]}}
    play = GitPlay(steps, standard=MUST_CHECK).work("a").work("b", "changed", judged=False)
    assert play["d"].status == "pending"
    assert (play.work("c", judged=False)["d"].status, play.named("step-reopened")) == ("ready", [])


@pytest.mark.parametrize(("order", "is_silent"), [("ab", True), ("ba", False)])
def test_agent_is_not_told_of_warnings_once_another_step_has_acted_on_its_work(order, is_silent):
    play = GitPlay({"a": CHECKED, "b": COMMAND})
    for name in order:
        play.now += 1
        play.work(name, judged=False)
    assert (play.task.judging, play["a"].progress.repairs.silent) == ("a", is_silent)


@pytest.mark.parametrize(
    ("steps", "other", "is_built_on"),
    [
        (chain(AGENT, COMMAND), "b", False),
        ({"a": AGENT, "b": COMMAND | {"approval": "Go?"}}, "b", True),
        ({"a": AGENT, "b": {"loop": {"max": 1, "steps": {"c": COMMAND}}}}, "b.1.c", False),
    ],
)
def test_work_is_built_on_by_an_attempt_or_an_approval_outside_loops(steps, other, is_built_on):
    play = Play(steps)
    play.succeed("a")
    play.now += 1
    play.answer(Approve())
    if "." in other:
        play.claim(other)
    assert judgement.was_built_on(play.put_step(other, since=play.now).task, play["a"]) is is_built_on


@pytest.mark.parametrize("ending", ["failed", "cancelled"])
def test_nothing_is_judged_in_a_task_that_has_stopped(ending):
    play = GitPlay({"a": CHECKED, "b": COMMAND}).work("a", judged=False)
    play.then(Cancel() if ending == "cancelled" else ending, step="b")
    assert (play.task.status, play.named("step-reopened")) == (ending, [])


def test_only_another_steps_success_lets_a_change_be_judged_more_often():
    for ending, reopenings in (("succeeded", 0), ("blocked", 2)):
        assert GitPlay().put(reopenings=2).work(ending=ending).task.reopenings == reopenings


def judged_and_failed(steps, step, ending="failed"):
    play = GitPlay(steps, standard=MUST_CHECK)
    play.set(retries=0, failure_limit=1)
    play.work(step, judged=False).claim(step)
    play.end(ending, step, check_failed=True)
    return play


@pytest.mark.parametrize("ending", ["failed", "killed"])
@pytest.mark.parametrize(
    ("steps", "step"),
    [
        (chain(CHECKED, COMMAND), "a"),
        (chain(CHECKED | {"on_failure": "continue"}, COMMAND), "a"),
        (chain({"loop": {"max": 1, "steps": {"in": CHECKED}}}, COMMAND), "a.1.in"),
    ],
)
def test_failed_judgement_stops_the_task_and_a_retry_takes_it_up(steps, step, ending):
    play = judged_and_failed(steps, step, ending)
    assert play.task.status in ("failed", "blocked")
    play.then(Retry())
    assert (play[step].status, play["b"].status, play.task.judging) == ("ready", "pending", step)
    assert play.work(step).work("b", judged=False).task.status == "succeeded"


def test_retry_after_a_failed_judgement_that_undid_steps_runs_those_first():
    play = GitPlay(chain(UNDOABLE, CHECKED), standard=MUST_CHECK)
    play.set(retries=0)
    play.work("a", judged=False).work("b", judged=False).attempt("failed", "b", check_failed=True)
    play.succeed("a")
    assert (play.then(Retry()).statuses, play.task.judging) == ({"a": "ready", "b": "pending"}, None)


def test_evidence_replaces_the_warnings_about_the_change_and_only_news_is_audited():
    play = GitPlay().put(warnings=(OTHER,))
    play.claim()
    events = [play.judge(notices=notices) for notices in [(EMPTY,), (EMPTY,), (EMPTY, STRAYS), ()]]
    assert ([len(one) for one in events], play.warnings) == ([2, 0, 2, 1], ["workspace_lost"])
    play.end("blocked")
    assert play.judge(head="late") == []


@pytest.mark.parametrize(
    ("step", "ending", "outcome", "has_evidence", "warnings"),
    [
        (AGENT, "failed", {"revision": revision("head")}, True, ["no_changes", "stray_files"]),
        (AGENT, "failed", {"saved": False}, True, ["no_changes", "stray_files"]),
        (AGENT, "failed", {}, False, []),
        (AGENT, "succeeded", {}, True, ["stray_files"]),
        (COMMAND, "failed", {}, True, ["stray_files"]),
    ],
)
def test_what_was_said_of_files_goes_when_they_have_changed(step, ending, outcome, has_evidence, warnings):
    play = GitPlay({"main": step})
    play.claim()
    play.judge(notices=(EMPTY, STRAYS))
    play.end(ending, **{"revision": revision("changed"), "saved": True} | outcome)
    assert (bool(play.task.evidence), play.warnings) == (has_evidence, warnings)


def test_only_the_latest_run_of_each_check_is_remembered_and_only_from_a_live_attempt():
    play = GitPlay()
    play.claim()
    runs = [Run("a", "failed"), Run("b", "passed"), Run("a", "passed")]
    play.then(*(RecordRun("main", 1, "verify", run) for run in runs), RecordRun("main", 2, "verify", Run("c", None)))
    assert list(play.task.runs) == runs[1:]


def at_check():
    play = GitPlay()
    play.claim()
    play.progress("main", Phase.VERIFY, text="Done.")
    return play


def test_only_a_failure_uses_up_a_repair_and_work_that_had_passed_is_remembered():
    play = at_check()
    told = SendBack("main", 1, ("stray_files",), passed=PASSED)
    assert [play.answer(one) for one in (replace(told, attempt=2), told, told)] == ["", "agent-told", ""]
    play.progress("main", Phase.VERIFY)
    assert play.answer(SendBack("main", 1, failure="1 failed")) == "repair-started"
    repairs = play["main"].progress.repairs
    assert (repairs.used, repairs.told, repairs.passed) == (1, ("stray_files",), PASSED)


def test_evidence_of_work_that_had_passed_outlasts_an_interruption():
    play = at_check()
    play.judge()
    play.do(SendBack("main", 1, ("stray_files",), passed=PASSED))
    play.do(Settle("main", 1, Outcome(Ending.SHUTDOWN, revision=revision("changed"), saved=True)))
    assert play.task.evidence is not None


@pytest.mark.parametrize(
    ("facts", "standard", "words"),
    [
        ({"conflicted": ("a",)}, Standard(), "There are still conflict markers in a."),
        ({"empty": True}, Standard(needs_change=True), "The task is to make a change, but nothing was changed."),
        ({}, Standard(needs_change=True), ""),
    ],
)
def test_markers_and_an_empty_change_fall_short_at_any_level(facts, standard, words):
    assert Evidence("tree", Runs("passed"), **facts).shortfall(standard) == words


def test_protected_path_explains_why_the_old_tests_were_not_run():
    assert "protected paths" in Evidence("tree", Runs("passed"), needs_old_tests=True, protected=("a",)).reason


def test_question_that_was_answered_does_not_wait_for_a_judgement():
    play = GitPlay({"a": CHECKED, "b": {"ask": "Well?", "verify": "test"}}).work("a", judged=False)
    assert play.then(Answer("Yes.")).statuses == {"a": "succeeded", "b": "ready"}


def test_step_in_a_loop_that_has_failed_is_judged_and_the_loop_stays_as_it_ended():
    loop = {"loop": {"max": 1, "steps": chain(CHECKED, COMMAND)}, "on_failure": "continue"}
    play = GitPlay({"all": loop}).work("all.1.a", judged=False).then("failed", step="all.1.b")
    play.work("all.1.a", "changed", "failed").work("all.1.a")
    assert (play.task.status, [event.step for event in play.named("step-failed")]) == ("succeeded", ["all.1.b", "all"])


def test_judgement_that_is_under_way_is_not_retried():
    assert GitPlay().work(judged=False).answer(Retry()) == "refused: nothing_to_retry"


def test_held_step_starts_when_a_retry_puts_the_judgement_off():
    steps = {"a": CHECKED, "b": COMMAND | {"needs": ["a"]}, "c": AGENT | {"on_failure": "continue"}, "d": COMMAND}
    play = GitPlay(steps).then("failed", step="c").work("a", judged=False)
    assert (play["b"].status, play.then(Retry())["b"].status) == ("pending", "ready")


def test_failed_judgement_is_retried_though_later_steps_have_gone_ahead():
    play = GitPlay({"a": CHECKED | {"on_failure": "continue"}, "b": COMMAND | {"wants": ["a"]}})
    play.work("a").work("b", "changed", judged=False).set(retries=0)
    play.work("a", "changed", "failed").then(Retry())
    assert (play["a"].status, play.warnings) == ("ready", [])
