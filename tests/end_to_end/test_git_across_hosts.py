"""Git workspaces on nodes with state folders of their own, also as the first release left them."""

import json
import os
from pathlib import Path

import pytest

from tests.end_to_end.test_many_hosts import gpu
from tests.end_to_end.test_upgrade import released_command, released_daemon
from tests.rig import repositories as made
from tests.rig.box import outcomes
from tests.rig.release import unpack_release
from tests.rig.repositories import bash, codes, files_on

pytestmark = [pytest.mark.postgres_only, pytest.mark.slow]


def chain(*steps):
    """Each is a command and a node."""
    return {
        f"s{n}": {"run": command, "node": node, "needs": [f"s{n - 1}"] if n else []}
        for n, (command, node) in enumerate(steps)
    }


def test_tags_ignore_rules_lfs_content_and_submodules_go_there_and_back(box):
    made.with_submodule(box)
    made.needs("git-lfs")
    bash(box, "git lfs install; git lfs track '*.bin'; echo old > old.bin; git add -A; git commit -qm LFS")
    box.git("tag", "-am", "v1", "v1")
    box.write(".git/info/exclude", "private")
    cpu, _ = box.node(), gpu(box)
    steps = chain(
        ("echo here > here.bin; echo 2 > lib/code", "one"),
        ("set -e; git describe main; cat *.bin lib/code; echo 3 > lib/code; echo far | tee far.bin private", "gpu"),
        ("cat far.bin lib/code", "one"),
    )
    task = cpu.run(steps, branch="fix")
    assert (task.steps[1].output.split()[1:], task.output.split()) == (["here", "old", "2", "far"], ["far", "3"])
    assert (codes(task), "private" in files_on(box, "fix")) == (["submodule_changed"], False)
    assert bash(box, "git merge -q fix; git submodule update -q --no-fetch; cat far.bin lib/code").split() == [
        "far",
        "3",
    ]


def test_each_delivery_holds_only_what_is_new(box):
    box.repository()
    cpu, _ = box.node(), gpu(box)
    steps = chain(("head -c 300000 /dev/urandom > big", "gpu"), *((f"echo {n} > small", "gpu") for n in range(3)))
    assert cpu.run(steps, worktree=True).success
    assert sum(map(os.path.getsize, box.work.glob(".git/objects/pack/*"))) < 330_000


def test_work_has_not_succeeded_while_the_repositorys_host_is_down(box):
    box.repository()
    box.set(lease="1s")
    cpu, far = box.node(), gpu(box)
    steps = chain(("true", "gpu"), ("touch new", "gpu"))
    steps["s1"]["approval"] = "Go?"
    task = cpu.run(steps, worktree=True)
    cpu.stop()
    far.approve(task.id)
    far.until(task.id, lambda task: outcomes(task, 1)[:2] == ["unpublished"] * 2)
    assert len(far.sql("SELECT id FROM transfers")) == 1
    box.node()
    assert (codes(far.settled(task.id)), files_on(box, task.workspace.branch)) == ([], ["README", "new"])


def test_task_whose_host_is_gone_goes_on_from_what_it_had_pushed(box):
    box.repository()
    gone, flow = (
        box.node(node="gone", state_dir=box.folder / "gone"),
        made.pushing(made.as_remote(box), {"run": "touch a"}),
    )
    flow["steps"]["b"] = {"run": "touch b", "needs": "main", "approval": "Go?"}
    task = gone.run(flow, workspace=None)
    gone.stop()
    here = box.node()
    here.approve(task.id)
    here.retry(task.id, node="one")
    assert here.settled(task.id).success
    assert files_on(box, task.workspace.branch, cwd=box.folder / "remote.git") == ["README", "a", "b"]


def test_taken_name_is_found_out_on_another_host_before_the_step_runs(box):
    box.repository()
    cpu = box.node()
    task_id = cpu.start(chain(("true", "gpu")), branch="fix")
    box.git("branch", "fix")
    task = gpu(box).settled(task_id)
    assert (task.status, 'has the branch "fix"' in task.error.message) == ("blocked", True)


def test_tasks_and_checkouts_of_the_first_release_diff_retry_move_and_prune(box):
    made.with_submodule(box)
    bash(box, f"git config filter.rot.clean '{made.ROT13}'; git config filter.rot.smudge '{made.ROT13}'")
    bash(box, "echo '*.key filter=rot' > .gitattributes; echo hello > old.key; git add -A; git commit -qm Keys")
    release, url = unpack_release(box.folder / "release"), made.as_remote(box)
    daemon = released_daemon(box, release)
    later = {"run": "cat a old.key lib/code; touch b", "needs": "a", "approval": "Go?"}
    nested = "git init -q app; cd app; touch f; git add f; git -c user.name=A -c user.email=a@b commit -qm F"
    flows = {
        "finished": {"steps": {"a": {"run": "echo a > a"}}},
        "nested": {"steps": {"a": {"run": nested}}},
        "failed": {"steps": {"a": {"run": "echo a >> a; test $EXECUTOR_ATTEMPT = 2"}}},
        "waiting": {"steps": {"a": {"run": "echo a > a"}, "b": later}},
        "moving": {"steps": {"a": {"run": "echo a > a"}, "b": later | {"node": "gpu", "run": "cat a; touch b"}}},
        "pushing": {
            "workspace": {"git": url, "push": True},
            "steps": {"a": {"run": "echo a > a"}, "b": later | {"run": "touch b"}},
        },
    }
    ids = {
        name: released_command(
            box, release, "submit", "--worktree", "-f", box.write(f"../{name}.json", json.dumps(flow))
        )
        for name, flow in flows.items()
    }
    box.spawn("wait", *ids.values(), **release).wait(100)
    daemon.stop()
    node, _ = box.node(), gpu(box)
    assert "+a" in node.diff(ids["finished"]).diff
    assert [(file.path, file.added) for file in node.diff(ids["finished"], stat=True).files] == [("a", 1)]
    node.retry(ids["failed"])
    for name in ("waiting", "moving", "pushing"):
        node.approve(ids[name])
    tasks = {name: node.settled(task_id) for name, task_id in ids.items()}
    assert {name: (task.status, task.warnings) for name, task in tasks.items()} == dict.fromkeys(ids, ("succeeded", []))
    assert tasks["waiting"].output.split() == ["a", "hello", "1"]
    assert box.git("show", f"{tasks['failed'].workspace.branch}:a").split() == ["a", "a"]
    for name, place in (("waiting", box.work), ("moving", box.work), ("pushing", box.folder / "remote.git")):
        assert box.git("diff", "--name-only", "main", tasks[name].workspace.branch, cwd=place).split() == ["a", "b"]
    pruned = box.json("db", "prune", "--older-than", "0")
    assert (pruned["pruned"], list(pruned["kept"])) == (5, [ids["nested"]])
    assert Path(tasks["nested"].workspace.path, "app", "f").exists()
