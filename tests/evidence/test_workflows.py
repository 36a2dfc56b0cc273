"""A workflow's level rests on the checks of all its agents, on its files as they end."""

import pytest

from executor.attempts.judge import Judge
from tests.evidence.test_levels import CHEAT, MEND, SH
from tests.rig.box import outcomes, statuses
from tests.rig.model import Held, finish, sh
from tests.rig.projects import runs_of
from tests.rig.repositories import agent, codes, files_on

pytestmark = pytest.mark.slow


def step(box, *commands, **keys):
    return {"agent": "Go.", "model": agent(box, *commands), **keys}


def test_later_agent_that_breaks_an_earlier_check_leaves_the_work_claimed(box):
    SH.create(box)
    steps = {
        "a": step(box, MEND, verify=SH.verify),
        "b": step(box, needs="a", verify="test -f sum"),
        "c": step(box, "echo 4 > sum", needs="b", verify="true"),
    }
    task = box.node().run(steps, worktree=True)
    assert (task.status, task.evidence.level, task.evidence.runs.verify) == ("succeeded", "claimed", "failed")


def test_shortfall_goes_to_the_last_agent_before_anything_acts_on_the_work(box, model):
    SH.create(box)
    last = model.script("last", sh("echo 4 > sum; touch b"), finish(), sh(MEND), finish())
    steps = {
        "a": step(box, MEND, verify='grep "$WANTED" sum', env={"WANTED": "3"}),
        "b": {"agent": "Go.", "model": last, "needs": "a"},
        "ship": {"run": "cat sum", "needs": "b"},
    }
    task = box.node().run({"evidence": "checked", "steps": steps})
    assert (task.output, task.evidence.level, outcomes(task, 1)) == ("3", "checked", ["succeeded"])
    assert "the tests fail" in model.asked("last")[2].last


def test_earlier_check_sees_carried_files_as_the_user_has_them(box):
    SH.create(box)
    box.write("want.log", "3\n")
    later = step(box, "echo 4 | tee sum > want.log", needs="a")
    task = box.node().run({"a": step(box, MEND, verify="cmp sum want.log"), "b": later}, carry=["want.log"])
    assert task.evidence.runs.verify == "failed"


def test_check_that_has_passed_on_the_same_files_is_not_run_again(box):
    SH.create(box)
    node = box.node()
    steps = {"a": step(box, MEND, verify=SH.verify), "b": step(box, needs="a", verify=SH.verify)}
    task = node.run(steps | {"review": step(box, needs="b")}, worktree=True)
    assert (task.evidence.level, task.warnings, runs_of(node, task)) == ("checked", [], ["verify passed"])


def test_only_the_last_agent_is_held_to_the_level_and_what_an_earlier_check_wrote_is_no_work(box):
    box.repository()
    steps = {"a": step(box, verify="touch report"), "b": step(box, needs="a")}
    task = box.node(tool_failure_retries=0, verify_repairs=0).run({"evidence": "checked", "steps": steps})
    assert (statuses(task), codes(task)) == ({"a": "succeeded", "b": "failed"}, ["no_changes"])


def test_what_a_parallel_agent_writes_during_a_check_is_its_work(box, model):
    SH.create(box)
    node = box.node()
    end = Held(finish())
    writer = model.script("writer", sh("until [ -f begun.log ]; do sleep 0.02; done; touch new"), end)
    checking = step(box, verify="touch begun.log; until [ -f new ]; do sleep 0.02; done")
    task_id = node.start({"a": checking, "b": {"agent": "Go.", "model": writer}}, worktree=True)
    node.until(task_id, lambda task: statuses(task)["a"] == "succeeded")
    end.release()
    task = node.settled(task_id)
    assert (task.evidence.level, task.warnings) == ("checked", [])


def test_files_are_not_surveyed_for_an_earlier_step_with_no_check_of_an_agents(box, monkeypatch):
    judge, judged = Judge.judge, []

    async def noting(self, *args):
        judged.append(self._context.step.id)
        return await judge(self, *args)

    monkeypatch.setattr(Judge, "judge", noting)
    box.repository()
    node = box.node()
    node.run({"a": step(box), "b": step(box, "touch new", needs="a")}, worktree=True)
    node.run({"c": {"run": "true", "verify": "true"}, "d": {"run": "touch new", "needs": "c"}}, worktree=True)
    assert judged == ["b", "d"]


def test_command_that_changes_files_afterwards_has_them_checked_again_with_no_model_call(box, model):
    SH.create(box)
    node = box.node()
    for command, level in (("touch formatted", "checked"), ("echo 4 > sum", "claimed")):
        model.requests.clear()
        task = node.run({"a": step(box, MEND, verify=SH.verify), "b": {"run": command, "needs": "a"}}, worktree=True)
        assert (task.status, task.evidence.level, len(model.requests)) == ("succeeded", level, 2)
        assert [len(one.attempts) for one in task.steps] == [2, 1]


def test_what_a_later_command_breaks_goes_back_to_the_agent_before_the_next_one_starts(box, model):
    SH.create(box)
    name = model.script("m", sh(MEND), finish(), sh(MEND), finish(summary="Again."))
    steps = {"a": {"agent": "Go.", "verify": SH.verify}, "b": {"run": "echo 4 > sum; echo x >> ran", "needs": "a"}}
    task = box.node().run(steps | {"ship": {"run": "cat sum", "needs": "b"}}, model=name, evidence="checked")
    assert (task.output, task.evidence.level, task.steps[0].output) == ("3", "checked", "Again.")
    assert ("Other steps have run" in model.requests[2].last, SH.verify in model.requests[2].last) == (True, True)
    assert box.git("show", f"{task.workspace.branch}:ran") == "x"


def looping(box, name):
    inner = {
        "test": {"run": f"{SH.verify} && echo yes || echo no", "effect": "repeatable"},
        "fix": {
            "agent": "Go.",
            "model": name,
            "verify": SH.verify,
            "needs": "test",
            "when": 'steps.test.output == "no"',
        },
    }
    loop = {"loop": {"max": 3, "until": 'steps.test.output == "yes"', "steps": inner}}
    return {"mend": loop, "ship": {"run": "touch shipped", "needs": "mend"}}


def test_cheat_in_a_loop_stops_what_follows_and_a_retry_takes_it_up(box):
    SH.create(box)
    node = box.node(tool_failure_retries=0)
    task = node.run(looping(box, agent(box, CHEAT)), evidence="checked")
    assert (task.status, task.error.step, statuses(task)["ship"]) == ("failed", "mend.1.fix", "skipped")
    assert "shipped" not in files_on(box, task.workspace.branch)
    node.retry(task.id, model=agent(box, f"git checkout -q main -- tests; {MEND}"))
    task = node.settled(task.id)
    assert (task.status, task.evidence.level, task.coverage) == ("succeeded", "checked", "complete")
    assert "shipped" in files_on(box, task.workspace.branch)


def test_agent_in_a_loop_is_told_of_warnings(box, model):
    SH.create(box)
    name = model.script("m", sh(f"{MEND}; touch a.orig"), finish(), "It is needed.")
    task = box.node().run(looping(box, name), worktree=True)
    assert (task.evidence.level, codes(task)) == ("checked", ["stray_files"])
    assert task.warnings[0].message.endswith("It is needed.")


def test_agents_that_end_together_are_judged_together(box):
    SH.create(box)
    meet = "touch $EXECUTOR_STEP_ID; until [ -f a -a -f b ]; do sleep 0.02; done"
    steps = {"a": step(box, MEND, verify=f"{meet}; {SH.verify}"), "b": step(box, "touch new", verify=meet)}
    task = box.node().run({"evidence": "checked", "steps": steps})
    assert (task.status, task.evidence.level, task.warnings) == ("succeeded", "checked", [])


def test_step_that_may_fail_cannot_make_a_success_of_work_that_falls_short(box):
    SH.create(box)
    steps = {"a": step(box, CHEAT, verify=SH.verify, on_failure="continue")}
    task = box.node(tool_failure_retries=0).run(steps, evidence="checked")
    assert (task.status, "must be `checked`" in task.error.message) == ("failed", True)


def test_earlier_agent_can_be_retried_after_the_last_has_had_the_change_judged(box):
    box.repository()
    second_time = step(box, "touch new", verify="test $EXECUTOR_ATTEMPT = 2", on_failure="continue")
    node = box.node(tool_failure_retries=0, verify_repairs=0, concurrency=1)
    task = node.run({"a": second_time, "b": second_time}, worktree=True)
    assert (statuses(task), task.evidence.runs.verify) == ({"a": "failed", "b": "failed"}, "failed")
    node.retry(task.id)
    assert statuses(node.settled(task.id)) == {"a": "succeeded", "b": "succeeded"}


def test_protected_path_fails_the_agent_that_changes_it_and_not_a_later_one(box):
    box.repository()
    steps = {"a": step(box, "rm README"), "b": step(box, "touch new", needs="a")}
    task = box.node(tool_failure_retries=0).run({"protect": "README", "steps": steps})
    assert statuses(task) == {"a": "failed", "b": "skipped"}


def test_command_among_agents_does_not_answer_for_a_protected_path(box):
    box.repository()
    steps = {"a": {"run": "rm README"}, "b": step(box, "git checkout main README; touch new", needs="a")}
    assert box.node().run({"protect": "README", "steps": steps}).status == "succeeded"


def test_workflow_of_commands_is_claimed_without_warnings_and_keeps_to_what_is_protected(box):
    SH.create(box)
    node = box.node()
    task = node.run(
        {"a": {"run": "touch tox.ini"}, "b": {"run": "true", "needs": "a", "verify": "true"}}, worktree=True
    )
    assert (task.evidence.level, task.evidence.files, task.warnings, runs_of(node, task)) == ("claimed", 1, [], [])
    assert node.run({"a": {"run": "rm README"}}, protect=["README"]).status == "failed"


def test_workflow_names_its_own_tests(box):
    SH.create(box)
    task = box.node().run({"tests": ["sum"], "steps": {"a": step(box, MEND, verify=SH.verify)}})
    assert codes(task) == ["old_tests_fail"]
