"""What lands, as which commit, after how many runs of which checks."""

import json
from types import SimpleNamespace

import pytest

from executor.delivery import lander
from tests.rig.box import job, running, until
from tests.rig.model import Held, sh
from tests.rig.repositories import Trap, bash, files_on, snapshot_of
from tests.rig.tickets import RENAME, USE, USE_ANEW, greet, landing_events, standing

LANDED = ("succeeded", "landed")


def test_a_task_lands_as_one_commit_on_a_target_made_from_its_base(box, tickets):
    node = box.node()
    before = snapshot_of(box.work)
    work = "touch a; git add a; git commit -qm One; touch b"
    task = tickets.run(node, work, model=tickets.agent(work, summary="Added two."), key="T-1", title="Add a and b")
    assert standing(task) == LANDED
    assert box.git("rev-parse", "night", "night^").split() == [task.landing.commit, tickets.base]
    trailers = f"Executor-Key: T-1\nExecutor-Task: {task.id}\nExecutor-Evidence: checked"
    assert box.git("log", "-1", "--format=%B", "night") == f"Add a and b\n\nAdded two.\n\n{trailers}"
    assert box.git("log", "-1", "--format=%an %ae %cn", "night") == "Owner owner@example.org Owner"
    assert box.git("diff", "--name-only", "main", "night").split() == ["a", "b"]
    assert landing_events(node, task.id) == ["landing-queued", "landing-started", "landing-passed", "landed"]
    assert [event.type for event in node.events(task.id)][-1] == "task:succeeded"
    assert snapshot_of(box.work) == before


def test_a_missing_target_leaves_out_what_head_has_beyond_the_tasks_base(box, tickets):
    bash(box, "git branch stable; touch later; git add -A; git commit -qm Later")
    assert standing(tickets.run(box.node(), "touch a", base="stable")) == LANDED
    assert box.git("rev-parse", "night^") == tickets.base


@pytest.mark.slow
def test_a_missing_target_is_made_from_head_for_work_that_is_in_it_or_builds_on_what_is(box, tickets):
    node = box.node()
    first = tickets.run(node, "touch a", land="main")
    assert standing(tickets.run(node, "touch b", build_on=[first.id])) == LANDED
    assert box.git("rev-parse", "night^") == first.landing.commit
    (task,) = tickets.land(node, [first.id], "other")
    assert (standing(task), tickets.exists("other")) == (LANDED, True)


def test_the_subject_is_the_first_paragraph_of_the_prompt(box, tickets):
    tickets.run(box.node(), "touch a", prompt="\nFix the\r\nexport\r\n \r\nIt ignores the date filter.")
    assert box.git("log", "-1", "--format=%s", "night") == "Fix the export"


def test_a_summary_cannot_pass_for_another_tasks_trailer(box, tickets):
    node = box.node()
    (other,) = tickets.ready(node, "touch other")
    forger = tickets.agent("touch a", summary=f"Done.\n\nExecutor-Task: {other}\n---\n\x1b[2J")
    task = tickets.run(node, "", model=forger, key=f"k Executor-Task: {other}")
    assert tickets.landed() == [task.id]
    assert "\x1b" not in box.git("log", "night")
    tickets.land(node, [other])
    assert tickets.landed() == [task.id, other]


def test_all_that_is_ready_is_checked_together(box, tickets):
    node = box.node()
    ids = tickets.ready(node, *(f"touch f{n}" for n in range(6)))
    bash(box, "touch later; git add -A; git commit -qm Later")
    assert {standing(task) for task in tickets.land(node, ids)} == {LANDED}
    assert (tickets.landed(), tickets.runs, len(tickets.tips())) == (ids, 1, 1)
    assert "later" in files_on(box, "night")  # the verb makes the target from HEAD


def test_a_batch_that_fails_is_halved_and_only_its_culprit_goes_back(box, tickets):
    node = box.node()
    ids = tickets.ready(node, "touch a", RENAME, "touch b", (USE, USE_ANEW), "touch c")
    assert {standing(task) for task in tickets.land(node, ids)} == {LANDED}
    assert [bool(node.events(one, "landing-repair-started")) for one in ids] == [False, False, False, True, False]
    assert sorted(tickets.landed()) == sorted(ids)
    tickets.assert_always_green()


def test_a_check_that_fails_once_blames_nobody(box, tickets):
    node = box.node()
    box.write(".executor.yaml", json.dumps({"verify": tickets.failing_in_run(1)}))
    task = tickets.run(node, "touch a", verify=None)
    assert (standing(task), tickets.runs, len(task.steps[0].attempts)) == (LANDED, 2, 1)


def test_each_distinct_check_runs_with_its_own_prepare_carry_and_folder(box, tickets):
    bash(box, "mkdir web; echo {} > web/.executor.yaml; touch web/page; git add -A; git commit -qm Web")
    box.write("keys.log", "secret")
    node = box.node()

    def noting(text):
        return f'[ "$(git branch --show-current)" != executor/landing ] || echo "{text}" >> {tickets.shared}/seen'

    ids = [
        *tickets.ready(node, "touch a", "touch b", prepare="echo built > made.log", verify=noting("$(cat made.log)")),
        *tickets.ready(node, "touch c", carry=["keys.log"], verify=noting("$(cat keys.log) $(ls *.log | wc -l)")),
        *tickets.ready(node, "touch d", workspace=box.work / "web", verify=noting("$(echo *)")),
    ]
    assert {standing(task) for task in tickets.land(node, ids)} == {LANDED}
    assert sorted((tickets.shared / "seen").read_text().splitlines()) == ["built", "d page", "secret 1"]


def test_a_change_must_pass_the_check_of_another_in_its_batch(box, tickets):
    node = box.node(land_repairs=0)
    (bystander,) = tickets.ready(node, "touch b")
    (careful,) = tickets.ready(node, "touch a", verify="test -f price")
    (careless,) = tickets.ready(node, RENAME)
    tasks = tickets.land(node, [bystander, careful, careless])
    assert [task.landing.status for task in tasks] == ["landed", "landed", "failed"]


@pytest.mark.slow
def test_a_task_that_has_gone_from_the_target_has_no_more_say_in_a_repair(box, tickets):
    node = box.node(land_repairs=1)
    repair = Held(sh("touch b"))
    (careful,) = tickets.ready(node, "touch a", verify="test -f price")
    (careless,) = tickets.ready(node, (RENAME, repair))
    node.land_batch([careful, careless], "night")
    until(repair.asked.is_set)
    box.git("branch", "-f", "night", "main")
    repair.release()
    assert (standing(node.settled(careless)), tickets.landed()) == (LANDED, [careless])


@pytest.mark.slow
def test_a_tasks_own_check_is_run_neither_on_the_tip_nor_for_later_batches(box, tickets, monkeypatch):
    monkeypatch.setattr("executor.core.batches.MAX_BATCH", 1)
    node = box.node(land_repairs=0)
    ids = [*tickets.ready(node, USE, "touch b"), *tickets.ready(node, "touch c", verify="true")]
    tickets.by_hand(RENAME)
    assert [task.landing.status for task in tickets.land(node, ids)] == ["failed", "landed", "landed"]
    assert tickets.runs == 3  # two to blame the first, and one for the second


def test_the_project_files_check_holds_for_work_with_a_check_of_its_own(box, tickets):
    box.write(".executor.yaml", "verify: test -f price")
    bash(box, "git add -A; git commit -qm Settings")
    task = tickets.run(box.node(land_repairs=0), RENAME)
    assert standing(task) == ("failed", "failed")
    assert "`test -f price` fails" in task.landing.reason
    assert not tickets.exists()


@pytest.mark.parametrize("place", ["checkout", "url"])
def test_the_project_files_check_gets_its_prepare_and_carry_or_at_a_url_the_tasks_prepare(box, tickets, place):
    box.write(".executor.yaml", "prepare: touch made.log\ncarry: [keys.log]\nverify: cat made.log keys.log")
    box.write("keys.log", "")
    bash(box, "git add -A; git commit -qm Settings")
    options = {"prepare": "true"}
    if place == "url":
        options = {"repository": tickets.as_remote(), "workspace": None, "shared": None}
        options["prepare"] = "touch made.log keys.log"
    assert standing(tickets.run(box.node(land_repairs=0), "touch a", **options)) == LANDED


def test_a_check_that_names_its_task_is_run_for_each(box, tickets):
    node = box.node()
    verify = f'{tickets.verify} && test "$EXECUTOR_TASK_ID" -a "$EXECUTOR_OUTPUT" = finished'
    tickets.land(node, tickets.ready(node, "touch a", "touch b", verify=verify))
    assert (len(tickets.landed()), tickets.runs) == (2, 2)


def test_merged_work_is_checked_in_the_sandbox(box, tickets):
    outside = box.home / "escaped"
    task = tickets.run(box.node(), "touch a", verify=f"touch {outside} {box.work}/escaped; {tickets.verify}")
    assert (standing(task), tickets.runs) == (LANDED, 1)
    assert not (outside.exists() or (box.work / "escaped").exists())


def test_a_target_that_somebody_moves_meanwhile_is_merged_and_checked_again(box, tickets):
    node = box.node()
    task_id = tickets.caught(node, USE, USE_ANEW)
    tickets.by_hand(RENAME)
    tickets.gate.unlink()
    assert standing(node.settled(task_id)) == LANDED
    assert "landing-overtaken" in landing_events(node, task_id)
    assert box.git("log", "--format=%s", "main..night").splitlines() == ["Do the job.", "By hand"]
    tickets.assert_always_green()


@pytest.mark.slow
@pytest.mark.parametrize("move", ["update-ref", "push*file://"])
def test_a_commit_that_arrives_just_before_the_move_is_not_overwritten(box, tickets, move):
    place = {}
    if move.startswith("push"):
        place = {"repository": tickets.as_remote(), "workspace": None, "shared": None}
        tickets.git("config", "receive.denyNonFastForwards", "false")  # so that force would lose the commit
    tickets.by_hand("touch first")
    trap = Trap(box)
    trap.set("before", f"*{move}*refs/heads/night*")
    node = box.node()
    task_id = tickets.start(node, "touch a", land="night", **place)
    trap.wait()
    tickets.by_hand("touch late")
    trap.release()
    assert standing(node.settled(task_id)) == LANDED
    assert tickets.git("diff", "--name-only", "main", "night").split() == ["a", "first", "late"]


def test_work_that_waits_to_land_holds_no_slot(box, tickets):
    node = box.node(concurrency=1)
    first = tickets.caught(node, "touch a")
    second = tickets.start(node, "touch b", land="night")
    node.until(second, lambda task: task.landing and task.landing.status == "queued")
    assert node.run({"main": {"run": "true"}}).status == "succeeded"
    tickets.gate.unlink()
    assert [standing(node.settled(one)) for one in (first, second)] == [LANDED] * 2


def test_work_under_repair_holds_up_no_other(box, tickets):
    node = box.node()
    repair = Held(sh(greet("both")))
    first, second, third = tickets.ready(node, greet("hi"), (greet("hey"), repair), "touch c")
    node.land_batch([first, second], "night")
    until(repair.asked.is_set)
    tickets.land(node, [third])
    repair.release()
    node.settled(second)
    assert tickets.landed() == [first, third, second]


@pytest.mark.parametrize(("options", "sees"), [({}, True), ({"base": "main"}, False)])
def test_a_task_starts_from_the_tip_as_it_is_when_it_starts(box, tickets, options, sees):
    node = box.node()
    first = tickets.caught(node, "touch a")
    second = tickets.start(node, "ls > seen", land="night", after=[first], **options)
    assert node.get(second).status == "queued"
    tickets.gate.unlink()
    assert standing(node.settled(second)) == LANDED
    assert ("a" in tickets.show("seen").split()) is sees


def test_work_for_a_url_is_pushed_to_its_target(box, tickets):
    url = tickets.as_remote()
    node = box.node()
    step = {"agent": "Do it.", "verify": tickets.verify}
    ids = [
        node.submit(workflow={"workspace": {"git": url}, "land": "main", "steps": {"main": step | {"model": model}}}).id
        for model in (tickets.agent(greet("hi"), greet("both")), tickets.agent(greet("hey"), greet("both")))
    ]
    assert {standing(node.settled(one)) for one in ids} == {LANDED}
    assert sorted(tickets.landed("main")) == sorted(ids)
    tickets.assert_always_green("main")


def test_a_workflow_lands_once_all_its_steps_are_done_and_each_check_counts(box, tickets):
    node = box.node()
    steps = {
        "one": {"agent": "One.", "model": tickets.agent("touch a"), "verify": f"{tickets.verify} && test -f a"},
        "two": {"agent": "Two.", "model": tickets.agent("touch b"), "verify": tickets.verify, "needs": ["one"]},
        "three": {"run": "touch c", "needs": ["two"]},
    }
    task = node.run({"land": "night", "steps": steps}, worktree=True)
    assert (standing(task), tickets.runs) == (LANDED, 2)
    assert box.git("diff", "--name-only", "night^", "night").split() == ["a", "b", "c"]


def test_the_project_file_at_the_root_also_guards_against_a_task_from_a_folder_with_its_own(box, tickets):
    box.write(".executor.yaml", "verify: sh test.sh")
    box.write("web/.executor.yaml", "verify: test -f ../price")
    bash(box, "git add -A; git commit -qm Projects")
    task = tickets.run(box.node(land_repairs=0), "echo no > ../sound", workspace=box.work / "web", verify=None)
    assert (standing(task), tickets.exists()) == (("failed", "failed"), False)
    assert "`sh test.sh` fails" in task.landing.reason


def test_the_queue_moves_on_while_every_slot_is_taken(box, tickets):
    node = box.node(concurrency=1)
    ids = tickets.ready(node, "touch a", "touch b")
    node.start(job(sleeper := box.sleeper()))
    until(lambda: running(sleeper))
    assert [standing(*tickets.land(node, [one])) for one in ids] == [LANDED, LANDED]


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("batch_s", "full_until", "rested_s"), [(2, 60, 2), (60, 60, lander.LONGEST_REST_S), (2, 1, 1), (2, 0, 0)]
)
async def test_the_next_batch_gathers_only_while_every_slot_is_taken(monkeypatch, batch_s, full_until, rested_s):
    slept = []

    async def sleep(seconds):
        slept.append(seconds)

    monkeypatch.setattr(lander, "anyio", SimpleNamespace(current_time=lambda: sum(slept), sleep=sleep))
    await lander.Lander._rest(SimpleNamespace(_is_full=lambda: sum(slept) < full_until), batch_s)
    assert sum(slept) == pytest.approx(rested_s, abs=2 * lander.GATHER_S)
