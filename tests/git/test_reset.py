"""An escalation that starts from the step's first files."""

import pytest

from tests.rig.box import outcomes
from tests.rig.model import Held, finish, sh
from tests.rig.repositories import Trap, bash, codes, files_on

pytestmark = pytest.mark.slow
WRONG = "echo wrong >> README; touch wrong-$EXECUTOR_ATTEMPT"


@pytest.fixture
def ladder(box, model):
    """A weak model that leaves wrong edits twice, and a strong one that looks around and adds a file."""
    box.repository()
    weak = model.script("weak", sh(WRONG), finish("failed"))
    strong = model.script("strong", sh("git status --short; ls; touch right"), finish())
    box.set(model=weak, escalation_model=strong, retry_on="any", tool_failure_retries=1)


def abandoned(box):
    return box.git("for-each-ref", "--format=%(refname)", "refs/executor/abandoned").split()


def test_changes_of_failed_attempts_are_kept_under_a_ref_and_taken_away(box, model, ladder):
    task_id = box.json("run", "Go.", "--reset-on-escalation")["id"]
    client = box.client()
    branch, (ref,) = client.get(task_id).workspace.branch, abandoned(box)
    assert (files_on(box, branch), box.git("show", f"{branch}:README")) == (["README", "right"], "A project.")
    assert (files_on(box, ref), client.texts(task_id, "tool_result")[-1]) == (
        ["README", "wrong-1", "wrong-2"],
        "README\n",
    )
    assert client.events(task_id, "files-reset")[0].metadata["ref"] == ref
    assert "Files changed so far: README, wrong-1" in model.asked("weak")[2].prompt  # a retry keeps them
    told = model.asked("strong")[0].prompt
    assert all(words in told for words in ("taken away", "wrong-1, wrong-2", box.git("rev-parse", ref)[:12]))


@pytest.mark.parametrize(
    ("project", "workflow", "option", "resets"),
    [(None, None, None, False), (True, None, None, True), (True, False, None, False), (True, True, False, False)],
)
def test_option_outranks_the_workflow_which_outranks_the_project_file(box, ladder, project, workflow, option, resets):
    box.write(".executor.yaml", f"reset_on_escalation: {str(project).lower()}" if project else "")
    flow = {"reset_on_escalation": workflow, "steps": {"a": {"agent": "Go."}}}
    task = box.node().run(flow, worktree=True, reset_on_escalation=option)
    assert ("wrong-1" not in files_on(box, task.workspace.branch), bool(abandoned(box))) == (resets, resets)


def test_work_of_earlier_steps_stays_and_prepare_runs_again(box, ladder):
    steps = {"a": {"run": "touch earlier"}, "b": {"agent": "Go.", "needs": "a", "prepare": "echo x >> prepared"}}
    branch = box.node().run(steps, reset_on_escalation=True).workspace.branch
    assert (files_on(box, branch), box.git("show", f"{branch}:prepared")) == (
        ["README", "earlier", "prepared", "right"],
        "x",
    )


def test_work_of_a_parallel_step_is_never_taken_away(box, ladder):
    task = box.node().run({"a": {"agent": "Go."}, "b": {"run": "touch beside"}}, reset_on_escalation=True)
    assert {"beside", "right", "wrong-1"} < set(files_on(box, task.workspace.branch))
    assert (codes(task), abandoned(box)) == (["not_reset"], [])


def test_commit_of_a_person_is_never_taken_away(box, model, ladder):
    node = box.node(escalation_enabled=False)
    task = node.run(reset_on_escalation=True)
    node.stop()
    branch = task.workspace.branch
    bash(box, f"git switch -q {branch}; touch mine; git add mine; git commit -qm Mine; git switch -q main")
    node = box.node()
    node.retry(task.id)
    assert (codes(node.settled(task.id)), "mine" in files_on(box, branch)) == (["not_reset"], True)


def test_after_a_retry_on_a_newer_tip_the_first_files_are_that_tips(box, ladder):
    box.git("branch", "night")
    node = box.node(escalation_enabled=False)
    task = node.run(reset_on_escalation=True, land="night", verify="true")
    node.stop()
    bash(box, "git switch -q night; touch newer; git add newer; git commit -qm Newer; git switch -q main")
    node = box.node()
    node.retry(task.id)
    assert (node.settled(task.id).landing.status, files_on(box, "night")) == ("landed", ["README", "newer", "right"])


def test_escalation_of_a_landings_repair_keeps_the_work_that_is_being_repaired(box, model):
    box.repository()
    box.git("branch", "night")
    held = Held(finish())
    weak = model.sequence("weak", sh("echo task > README; touch work"), held, sh("touch wrong"), finish("failed"))
    strong = model.script("strong", sh("echo both > README"), finish())
    node = box.node(tool_failure_retries=0)
    task_id = node.start(
        model=weak, escalate=strong, retry_on="any", reset_on_escalation=True, land="night", verify="true"
    )
    held.asked.wait(30)
    bash(box, "git switch -q night; echo other > README; git commit -qam Other; git switch -q main")
    held.release()
    assert (node.settled(task_id).landing.status, files_on(box, "night")) == ("landed", ["README", "work"])


def test_escalation_that_changes_nothing_is_not_credited_with_the_failed_work(box, model, ladder):
    model.script("strong", finish())
    task = box.node().run(reset_on_escalation=True, verify="true")
    assert (task.evidence.files, task.evidence.level, "no_changes" in codes(task)) == (0, "claimed", True)


def test_files_that_only_the_failed_attempts_ignore_rules_hid_go_too(box, model, ladder):
    box.write(".git/info/exclude", "cache")
    hide = "mkdir -p out/in; touch out/f out/in/f cache; echo in > out/.gitignore; echo out > .gitignore"
    model.script("weak", sh(hide), finish("failed"))
    node = box.node()
    task = node.run(reset_on_escalation=True)
    assert files_on(box, task.workspace.branch) == ["README", "right"]
    assert node.texts(task.id, "tool_result")[-1].split() == ["README", "cache"]


def test_escalation_that_is_interrupted_keeps_its_own_work(box, model, ladder):
    model.sequence("strong", sh("touch right"), finish("blocked"), finish())
    node = box.node()
    task = node.run(reset_on_escalation=True)
    node.unblock(task.id)
    assert (node.settled(task.id).success, files_on(box, task.workspace.branch)) == (True, ["README", "right"])


def test_kill_after_any_commit_of_the_store_changes_nothing(box, ladder):
    client = box.client()
    task_id = client.start(reset_on_escalation=True, failure_limit=20)
    while box.work_until_killed(client, task_id, ".", box.folder / "seen"):
        pass
    task = client.get(task_id)
    assert (outcomes(task)[-1], files_on(box, task.workspace.branch)) == ("succeeded", ["README", "right"])
    assert (len(abandoned(box)), len(client.events(task_id, "files-reset"))) == (1, 1)


@pytest.mark.parametrize("command", ["update-ref refs/executor/abandoned*", "read-tree -u --reset*"])
@pytest.mark.parametrize("moment", ["before", "after"])
def test_kill_in_the_middle_of_it_loses_nothing(box, ladder, moment, command):
    trap, client = Trap(box), box.client()
    task_id = client.start(reset_on_escalation=True)
    trap.set(moment, f"*{command}")
    daemon = box.serve()
    trap.wait()
    daemon.crash()
    trap.cut_off()
    trap.release()
    task = box.node().settled(task_id)
    assert (task.success, files_on(box, task.workspace.branch)) == (True, ["README", "right"])
    assert {tuple(files_on(box, ref)) for ref in abandoned(box)} == {("README", "wrong-1", "wrong-2")}
