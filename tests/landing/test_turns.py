"""The parts of a turn, on a real store and repository, in states that a running node is only in by accident."""

from dataclasses import replace

import pytest

from executor.core import commands
from executor.core.landing import Hold, Landing
from executor.core.state import Progress
from executor.delivery.checks import CheckFinder
from executor.delivery.turn import tip_for
from tests.rig.repositories import bash
from tests.rig.tickets import greet

pytestmark = pytest.mark.slow


class Queue:
    """The queue for `night`, worked by hand. Its node is one that takes no work of others by itself."""

    def __init__(self, box):
        self.client = box.client()
        lander = box.node(foreground=True).node._lander
        self.lease = lander._lease()
        self._queues = lander._queues
        self._ledger = lander._ledger

    def load(self, task_id, **workspace):
        (task,) = self.client.call(self._ledger.load, [task_id])
        return replace(task, workspace=replace(task.workspace, **workspace))

    def apply(self, command, *ids):
        self.client.call(self._ledger.apply, dict.fromkeys(ids, command))

    def take(self, ids):
        self.client.land_batch(ids, "night")
        self.apply(commands.TakeLanding(self.lease), *ids)

    def rounds(self, count, *ids):
        """Of a new turn."""

        async def work(opened):
            for _ in range(count):
                await opened.turn.round(await opened.turn.tasks())

        self._with(list(map(self.load, ids)), work)

    def stack(self, *tasks, **options):
        async def work(opened):
            return await opened.stacker.stack(tasks, await tip_for(opened.target, tasks[0]), (), **options)

        return self._with(tasks, work)

    def checks(self, task):
        """Those of the project, and the task's own."""

        async def work(opened):
            finder = CheckFinder(opened.target.repository, self._ledger, self.client.services.config)
            tip = await tip_for(opened.target, task)
            return await finder.of_project(task, tip.commit), await finder.of_task(task)

        return self._with([task], work)

    def _with(self, tasks, work):
        queued = [replace(task, landing=Landing("night", 0)) for task in tasks]

        async def run():
            async with self._queues.open(queued, self.lease) as opened:
                return await work(opened)

        return self.client.call(run)


@pytest.fixture
def queue(box, tickets):
    return Queue(box)


def ready(box, tickets, *work, **options):
    """With no node left that could land them."""
    node = box.node()
    ids = tickets.ready(node, *work, **options)
    node.stop()
    return ids


def test_work_that_has_left_a_batch_since_its_check_does_not_land_under_the_rest(box, tickets, queue):
    gone, staying = ready(box, tickets, "touch a", "touch b")
    queue.take([gone, staying])
    queue.rounds(1, gone, staying)
    queue.apply(commands.HoldLanding(queue.lease, Hold.PERSON, "It must wait."), gone)
    queue.rounds(1, staying)
    assert not tickets.exists()
    queue.rounds(2, staying)
    assert (tickets.landed(), tickets.runs) == ([staying], 2)


def test_of_two_batches_that_have_passed_on_one_tip_only_the_later_is_checked_again(box, tickets, queue):
    ids = ready(box, tickets, "touch a", "touch b")
    queue.take(ids)
    for task_id in ids:
        queue.rounds(1, task_id)
    queue.rounds(1, *ids)
    assert (tickets.landed(), tickets.runs) == (ids[:1], 2)
    queue.rounds(3, ids[1])
    assert (tickets.landed(), tickets.runs) == (ids, 3)


def test_a_conflict_within_the_batch_is_nobodys_yet_and_a_look_leaves_no_commit(box, tickets, queue):
    first, second = ready(box, tickets, greet("hi"), greet("hey"))
    stack = queue.stack(queue.load(first), queue.load(second), keep=False)
    assert (list(stack.commits), stack.conflicts, stack.obstacles) == ([first], {}, {})
    assert stack.head not in box.git("cat-file", "--batch-all-objects", "--batch-check")


def test_a_conflict_that_is_in_no_file_is_told_in_gits_words(box, tickets, queue):
    bash(box, "mkdir old; echo 1 > old/a; echo 2 > old/b; git add -A; git commit -qm Old")
    (task_id,) = ready(box, tickets, "touch old/new")
    tickets.by_hand("mkdir left right; mv old/a left; mv old/b right")
    assert "directory rename split" in queue.stack(queue.load(task_id)).conflicts[task_id]


def test_a_branch_that_was_only_set_back_has_no_commits_by_hand(box, tickets, queue):
    task = queue.load(*ready(box, tickets, "touch a"))
    box.git("branch", "-f", task.workspace.branch, "main")
    assert list(queue.stack(task).commits) == [task.id]


def test_commits_are_waited_for_only_if_a_host_with_no_live_node_alone_has_them(box, tickets, queue):
    url = tickets.as_remote()
    (task_id,) = ready(box, tickets, "touch a")
    record = queue.load(task_id).workspace

    def obstacle(**workspace):
        stack = queue.stack(queue.load(task_id, **{"host": "offline", "origin": None, "repository": url} | workspace))
        assert len(stack.commits) + len(stack.obstacles) == 1
        return stack.obstacles.get(task_id, "")

    assert "where no node is alive" in obstacle()
    assert "cannot be had" in obstacle(host=record.host)
    assert "cannot be had" in obstacle(origin=record.origin, repository=record.repository, head="1" * 40)
    box.git("push", "-q", url, record.branch)
    assert obstacle(push=True) == ""
    assert obstacle() == ""  # the mirror has them now


def test_a_foundation_is_waited_for_if_the_target_or_its_own_commits_are_missing(box, tickets, queue):
    first, second = map(queue.load, ready(box, tickets, "touch a", "touch b"))
    second = replace(second, options=replace(second.options, build_on=(first.id,)))
    box.git("merge", "-q", first.workspace.branch)
    assert "must land on night first" in queue.stack(second).obstacles[second.id]
    bash(box, f"git reset -q --hard {tickets.base}; git branch night; git branch -D {first.workspace.branch}")
    bash(box, "git reflog expire --expire=now --all; git gc -q --prune=now")
    assert first.workspace.head not in box.git("cat-file", "--batch-all-objects", "--batch-check")
    assert "must land on night first" in queue.stack(second).obstacles[second.id]


def test_the_project_file_is_the_checkouts_and_otherwise_the_targets(box, tickets, queue):
    (task_id,) = ready(box, tickets, "touch a", prepare="echo own", timeout="9h")

    def project_commands(**workspace):
        checks, _ = queue.checks(queue.load(task_id, **workspace))
        assert all(check.timeout_ms == 9 * 3_600_000 for check in checks)
        return [[command.text for command in check.commands] for check in checks]

    tickets.by_hand(r"printf 'prepare: build\nverify: target\n' > .executor.yaml")
    assert project_commands() == [["build", "target"]]
    box.write(".executor.yaml", "verify: checkout")
    assert project_commands() == [["checkout"]]
    box.write(".executor.yaml", "prepare: build")
    assert project_commands() == []
    url = tickets.as_remote()
    assert project_commands(repository=url, origin=None) == [["build", "target"]]
    (tickets.repository / ".executor.yaml").write_text("verify: among the files of a bare repository")
    assert project_commands(repository=str(tickets.repository)) == [["build", "target"]]


def test_only_verify_is_given_the_steps_output_which_may_be_none(box, tickets, queue):
    task = queue.load(*ready(box, tickets, "touch a", prepare="true"))

    def outputs(task):
        _, (check,) = queue.checks(task)
        return [dict(command.about_task).get("EXECUTOR_OUTPUT") for command in check.commands]

    assert outputs(task) == [None, "finished"]
    assert outputs(replace(task, steps={"main": replace(task.steps["main"], progress=Progress())})) == [None, ""]
