"""The agent hears of each warning once, and that never changes how its task ends."""

import pytest

from tests.evidence.test_levels import CHEAT, MEND, SH
from tests.rig.box import outcomes
from tests.rig.model import error, finish, sh
from tests.rig.repositories import agent, codes, files_on

JUNK = sh(f"{MEND}; touch sum.orig")
FIRST = finish(summary="Mended the sum.")
SAYS = " The agent says: "


def told(node, task):
    return [event.metadata["warnings"] for event in node.events(task.id, "agent-told")]


def reasons(task):
    return {warning.code: warning.message.partition(SAYS)[2] for warning in task.warnings}


def test_agent_that_says_why_keeps_its_output_and_its_reason_is_shown(box, model):
    SH.create(box)
    node = box.node()
    task = SH.run(box, node, model=model.script("m", JUNK, FIRST, "The ticket\nasks for it."))
    assert (outcomes(task), task.output, told(node, task)) == (["succeeded"], "Mended the sum.", [["stray_files"]])
    assert task.warnings[0].message.endswith("The agent says: The ticket asks for it.")
    assert ("sum.orig" in model.requests[2].last, len(node.events(task.id, "check-run"))) == (True, 1)


@pytest.mark.slow
def test_each_warning_keeps_the_words_that_followed_it_and_none_from_before(box, model):
    SH.create(box)
    name = model.script("m", finish(), JUNK, FIRST, sh("touch tox.ini"), finish(summary="Second."), "Third.")
    task = SH.run(box, box.node(), model=name)
    assert reasons(task) == {"stray_files": "Second.", "check_changed": "Third."}
    assert SAYS not in model.requests[3].last


@pytest.mark.slow
def test_reason_stays_when_the_files_are_judged_again(box, model):
    SH.create(box)
    steps = {"a": {"agent": "Go.", "verify": SH.verify}, "b": {"run": "touch formatted", "needs": "a"}}
    task = box.node().run(steps, model=model.script("m", JUNK, FIRST, "It is needed."), worktree=True)
    assert (len(outcomes(task)), reasons(task)) == (2, {"stray_files": "It is needed."})


@pytest.mark.slow
def test_answer_to_a_repair_is_a_reason_too(box, model):
    SH.create(box)
    name = model.script("m", sh(CHEAT), FIRST, "The test is wrong.")
    task = SH.run(box, box.node(verify_repairs=1, tool_failure_retries=0), model=name, evidence="checked")
    assert (task.status, reasons(task)) == ("failed", {"old_tests_fail": "The test is wrong."})


@pytest.mark.slow
def test_work_is_judged_and_told_though_its_files_could_not_be_read_before_the_check(box, model, monkeypatch):
    async def nothing(_):
        return None

    monkeypatch.setattr("executor.attempts.watcher.FileWatcher.glance", nothing)
    SH.create(box)
    task = SH.run(box, box.node(), model=model.script("m", JUNK, FIRST, "It is needed."))
    assert (outcomes(task), task.evidence.level) == (["succeeded"], "checked")
    assert reasons(task) == {"stray_files": "It is needed."}


@pytest.mark.slow
def test_agent_is_not_told_while_another_step_is_under_way(box, model):
    SH.create(box)
    node = box.node()
    steps = {"a": {"agent": "Go."}, "b": {"run": "true", "approval": "Go?"}}
    task = node.run(steps, model=model.script("m", JUNK, FIRST), worktree=True)
    assert (outcomes(task), codes(task), told(node, task)) == (["succeeded"], ["stray_files"], [])


def test_agent_that_mends_it_is_checked_again_and_the_junk_is_in_no_commit(box, model):
    SH.create(box)
    node = box.node()
    task = SH.run(box, node, model=model.script("m", JUNK, FIRST, sh("rm sum.orig"), finish(summary="Tidied too.")))
    assert (task.output, task.warnings, len(node.events(task.id, "check-run"))) == ("Tidied too.", [], 2)
    assert box.git("log", "--format=%s", "--all", "--", "sum.orig") == ""


def test_cheat_that_is_told_can_become_honest_work_with_a_repair_on_the_way(box, model):
    SH.create(box)
    name = model.script("m", sh(CHEAT), FIRST, sh("git checkout tests"), finish(), sh(MEND), finish())
    task = SH.run(box, box.node(), model=name)
    assert (outcomes(task), task.evidence.level, task.warnings) == (["succeeded"], "checked", [])


def test_each_warning_is_told_once_and_a_new_one_too(box, model):
    SH.create(box)
    node = box.node()
    task = SH.run(box, node, model=model.script("m", JUNK, FIRST, sh("touch b.orig tox.ini"), finish()))
    assert (told(node, task), codes(task)) == ([["stray_files"], ["check_changed"]], ["check_changed", "stray_files"])


@pytest.mark.parametrize("verify", ["true", None])
def test_no_changes_is_warned_of_and_told_only_to_an_agent_with_a_verify(box, model, verify):
    box.repository()
    task = box.node().run(model=agent(box), worktree=True, verify=verify)
    assert (task.evidence.level, codes(task), len(model.requests)) == ("claimed", ["no_changes"], 1 + bool(verify))
    assert "says" not in task.warnings[0].message


@pytest.mark.parametrize("limit", [{"max_turns": 2}, {"max_total_tokens": 200}, {"timeout": "10m"}], ids=str)
def test_telling_is_left_out_when_no_turn_budget_or_time_remains(box, model, monkeypatch, limit):
    monkeypatch.setattr("executor.attempts.review.MIN_TELLING_S", 600)  # of the usual hour
    SH.create(box)
    node = box.node()
    task = SH.run(box, node, model=model.script("m", JUNK, FIRST), **limit)
    assert (outcomes(task), codes(task), told(node, task)) == (["succeeded"], ["stray_files"], [])


ENDINGS = {
    "gives up": ([finish("failed", "I cannot.")], {}),
    "asks for a person": ([finish("blocked", "I cannot.")], {}),
    "breaks the check for good": ([finish()], {}),
    "runs out of turns": ([sh("true")], {"max_turns": 4}),
    "runs out of budget": ([sh("true")], {"max_total_tokens": 400}),
    "runs out of time": ([sh("sleep 600")], {"timeout": "12s"}),
    "is throttled": ([error(429)], {}),
    "is refused": ([error(400)], {}),
}


@pytest.mark.slow
@pytest.mark.parametrize("ending", ENDINGS)
def test_whatever_becomes_of_a_told_agent_what_had_passed_stands_and_nothing_is_lost(box, model, ending):
    SH.create(box)
    replies, options = ENDINGS[ending]
    name = model.script("m", JUNK, FIRST, sh("echo 4 > sum; mkdir new; touch new/file; rm README"), *replies)
    node = box.node()
    task = SH.run(box, node, model=name, **options)
    assert "only in the branch's history" in str(node.texts(task.id, "note"))
    assert (outcomes(task), task.output, task.evidence.level) == (["succeeded"], "Mended the sum.", "checked")
    assert (codes(task), "I cannot." in task.warnings[0].message) == (["stray_files"], ending[:4] in ("give", "asks"))
    has_spoken = ending in ("gives up", "asks for a person", "breaks the check for good")
    assert (SAYS in task.warnings[0].message) is has_spoken
    branch = task.workspace.branch
    assert (box.git("show", f"{branch}:sum"), box.git("show", f"{branch}~:sum")) == ("3", "4")
    assert {"README", "new/file"}.intersection(files_on(box, branch)) == {"README"}


def test_told_agent_that_gives_up_with_no_change_has_nothing_taken_back(box, model):
    SH.create(box)
    node = box.node()
    task = SH.run(box, node, model=model.script("m", JUNK, FIRST, finish("failed", "I cannot.")))
    assert (outcomes(task), "branch's history" in str(node.texts(task.id, "note"))) == (["succeeded"], False)


def test_once_step_is_not_told(box, model):
    box.repository()
    task = box.node().run({"a": {"agent": "Go.", "effect": "once"}}, model=agent(box, "touch a.orig"), worktree=True)
    assert (outcomes(task), codes(task), len(model.requests)) == (["succeeded"], ["stray_files"], 2)


def test_later_work_that_passed_stands_when_the_agent_gives_up_at_a_second_warning(box, model):
    SH.create(box)
    second = (sh("touch tox.ini"), finish(summary="Second."), sh("rm README"), finish("failed"))
    task = SH.run(box, box.node(), model=model.script("m", JUNK, FIRST, *second))
    assert (task.output, {"README", "tox.ini"} <= set(files_on(box, task.workspace.branch))) == ("Second.", True)


def test_work_that_cannot_be_put_back_is_no_success(box, model, monkeypatch):
    async def refuse(*_):
        raise OSError("not now")

    monkeypatch.setattr("executor.attempts.judge.Judge.put_back", refuse)
    SH.create(box)
    name = model.script("m", JUNK, FIRST, sh("echo 4 > sum"), finish("failed", "I cannot."))
    task = SH.run(box, box.node(), model=name)
    assert (task.status, "I cannot." in task.error.message) == ("failed", True)


@pytest.mark.slow
def test_work_that_can_be_neither_checked_again_nor_put_back_is_no_success(box, model, monkeypatch):
    async def refuse(*_):
        raise OSError("not now")

    def once_told(request):
        monkeypatch.setattr("executor.attempts.workspace.AttemptWorkspace.before_check", refuse)
        monkeypatch.setattr("executor.attempts.judge.Judge.put_back", refuse)
        return sh("echo 4 > sum")

    SH.create(box)
    task = SH.run(box, box.node(failure_limit=1), model=model.script("m", JUNK, FIRST, once_told, finish()))
    assert (outcomes(task), "could not be put back: not now" in task.error.message) == (["timed_out"], True)


def test_choice_stands_if_no_file_changes(box, model):
    SH.create(box)
    name = model.script("m", JUNK, finish(choice="ship"), finish(summary="It is needed.", choice="hold"))
    task = SH.run(box, box.node(), model=name, prompt={"a": {"agent": "Go.", "choices": ["ship", "hold"]}})
    assert (task.output, codes(task)) == ("ship", ["stray_files"])


def test_telling_survives_a_kill(box, model):
    SH.create(box)
    client = box.client()
    task_id = client.start(model=model.script("m", JUNK, FIRST, "It is needed."), verify=SH.verify, worktree=True)
    assert box.work_until_killed(client, task_id, "agent-told")
    task = box.node().settled(task_id)
    assert (task.output, task.evidence.level, len(model.requests)) == ("Mended the sum.", "checked", 3)
    assert task.warnings[0].message.endswith("It is needed.")
