"""Whatever an agent does to its files and to its git, the branch holds exactly its files."""

import errno
import os
import random
import shlex
import stat
import subprocess
from pathlib import Path

import pytest

from executor.workspaces.git.command import Git, GitError
from tests.rig.box import PATH, outcomes, require
from tests.rig.repositories import agent, as_remote, bash, files_on, with_filter, work

SEEDS = int(os.environ.get("SEEDS", "8"))
NAMES = ["a", "b", "src", "sub dir", "-dash", "é\n*", ":colon", "kept.log", "new.log", "node_modules", "__pycache__"]
BASE = """git init -q -b main; mkdir -p src 'sub dir/node_modules'; echo '*.log' > .gitignore
for name in a src/a src/b kept.log 'sub dir/node_modules/a'; do echo "$name" > "$name"; done
git add -Af; git commit -qm One; git tag old; echo more >> a; git commit -qam Two"""
# Each is a shell command. {p} and {q} are paths, {d} is a folder and {n} a number.
ON_FILES = [
    *["mkdir -p {d}; echo {n} > {p}"] * 5,
    "echo {n} >> {p}",
    "tr a-z A-Z < {p} > /tmp/same; touch -r {p} /tmp/same; cp -p /tmp/same {p}",  # the size and the time stay
    "rm -rf {p}",
    "rm -rf {p}; mkdir -p {p}; echo {n} > {p}/a",
    "rm -rf {d}; echo {n} > {d}",
    "rm -rf {p}; ln -s {q} {p}",
    "mv {p} {q}",
    "chmod +x {p}",
    "mkdir -p {d}; echo {n} > {p}; git init -q {d}",
    "mkdir -p {d}; echo {n} > {p}; (cd {d} && git init -q && git add -Af && $COMMIT)",
    "mkdir -p env{n}/lib; touch env{n}/pyvenv.cfg env{n}/lib/a",
    "echo b >> .gitignore",
    "echo src/ >> .gitignore",
    "echo '!node_modules' >> .gitignore",
    "rm .gitignore",
]
ON_GIT = [
    *["git add -A; $COMMIT"] * 3,
    "git add -Af; $COMMIT",
    "git add -A; $COMMIT --amend",
    "git reset -q --hard HEAD~1",
    "git reset -q --soft old",
    "git checkout -q -b other{n}",
    "git checkout -q old",
    "git checkout -q --orphan orphan{n}; $COMMIT",
    "git stash -q -u",
    "git rm -rq --cached .",
    "git ls-files -z | xargs -0 git update-index --assume-unchanged --",
    "git ls-files -z | xargs -0 git update-index --skip-worktree --",
    "echo '*' > .git/info/exclude",
    "echo '* -text filter=x' > .git/info/attributes; git config filter.x.clean 'echo wrong'",
    "git config core.fileMode false; git config core.symlinks false",
    "git config core.worktree /tmp",
    "git sparse-checkout set src",
    "git replace HEAD old",
    "touch .git/index.lock .git/HEAD.lock",
    "echo damaged > .git/index",
    "echo damaged > .git/HEAD",
    "echo '[' > .git/config",
    "rm -rf .git/objects/??",
    "rm -f .git/objects/info/alternates",
    "rm -rf .git",
    "rm -rf .git; git init -q; git add -A; $COMMIT",
]


def random_script(chance, last):
    lines = ["COMMIT='git -c user.name=A -c user.email=a@b commit -q --allow-empty -m Own'"]
    for _ in range(chance.randint(4, 16)):
        folder, name, other = (f"./{chance.choice(NAMES)}" for _ in range(3))
        path = chance.choice([name, f"{folder}/{name[2:]}"])
        values = {"p": path, "q": other, "d": folder, "n": str(chance.randrange(99))}
        command = chance.choice(chance.choice([ON_FILES, ON_FILES, ON_GIT]))
        lines.append(command.format(**{key: shlex.quote(value) for key, value in values.items()}))
    if last and chance.random() < 0.3:  # any later command that opened it would hang
        lines.append("rm -rf src/a; mkfifo src/a")
    return "{\n" + "\n".join(lines) + "\n} 2>/dev/null; true"


def expected(root, tracked):
    """Worked out without git, for the few ignore rules that the scripts write."""
    rules = (root / ".gitignore").read_text().split() if (root / ".gitignore").is_file() else []
    found = {}
    for folder, inner, files in os.walk(root):
        links = [name for name in inner if Path(folder, name).is_symlink()]
        inner[:] = [name for name in inner if name != ".git"]
        for path in (Path(folder, name) for name in files + links if name != ".git"):
            parts = path.relative_to(root).parts
            folders = parts[:-1]
            mode = path.lstat().st_mode
            environments = {"node_modules", "__pycache__"}
            left_out = (
                ("*.log" in rules and any(part.endswith(".log") for part in parts))
                or ("b" in rules and "b" in parts)
                or ("src/" in rules and "src" in folders)
                or environments.intersection(parts if stat.S_ISLNK(mode) else folders)
                or (folders and folders[0].startswith("env"))
            )
            if "/".join(parts) in tracked or not left_out:
                if stat.S_ISLNK(mode):
                    found["/".join(parts)] = ("120000", os.readlink(path).encode())
                elif stat.S_ISREG(mode):
                    found["/".join(parts)] = ("100755" if mode & 0o100 else "100644", path.read_bytes())
    return found


def committed(box, ref):
    found = {}
    for entry in box.git("ls-tree", "-r", "-z", ref).split("\0")[:-1]:
        details, path = entry.split("\t", 1)
        mode, _, blob = details.split()
        content = subprocess.run(["git", "cat-file", "-p", blob], cwd=box.work, env=box.env, capture_output=True)
        found[path] = (mode, content.stdout)
    return found


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(SEEDS))
def test_branch_holds_exactly_the_files(box, seed):
    """Five tasks of two agents each. For more: SEEDS=200 pytest -m slow tests/git/test_commits.py"""
    bash(box, BASE)
    chance, node, tracked = random.Random(seed), box.node(), files_on(box, "main")
    scripts = [[random_script(chance, last) for last in (False, True)] for _ in range(5)]
    tasks = [
        node.start(
            {
                "one": {"agent": "Go.", "model": agent(box, first)},
                "two": {"agent": "Go.", "model": agent(box, second), "needs": "one"},
            },
            worktree=True,
        )
        for first, second in scripts
    ]
    for task, script in zip(map(node.settled, tasks), scripts, strict=True):
        assert (task.status, task.warnings) == ("succeeded", []), "\n".join(script)
        assert committed(box, task.workspace.branch) == expected(Path(task.workspace.path), tracked), "\n".join(script)
        box.git("merge-base", "--is-ancestor", "main", task.workspace.branch)
    box.git("fsck", "--full")


COMMIT = "git add -A; git commit -qm"
HISTORIES = {
    "commits": (f"echo 1 > f; {COMMIT} First; echo 2 > f; {COMMIT} Second", ["Second", "First"]),
    "a commit and more": (f"echo 1 > f; {COMMIT} First; echo 2 > f", ["Do the job.", "First"]),
    "another branch": (f"git checkout -qb other; echo 2 > f; {COMMIT} First", ["First"]),
    "the base amended": ("echo 2 > f; git add -A; git commit -q --amend -m Amended", ["Do the job."]),
    "an ignored file": (f"echo 2 | tee f a.log; git add -f a.log; {COMMIT} First; rm a.log", ["Do the job."]),
    "an environment": (f"mkdir e; touch e/pyvenv.cfg; echo 2 > f; {COMMIT} First", ["Do the job."]),
    "an environment that has gone": (f"mkdir e; echo 2 | tee f e/pyvenv.cfg; {COMMIT} First; rm -r e", ["Do the job."]),
    "compiled files": (
        f"mkdir __pycache__; echo 2 | tee f __pycache__/a; git add -f .; {COMMIT} First",
        ["Do the job."],
    ),
    "packages that are no longer ignored": (
        f"mkdir node_modules; echo 2 | tee f node_modules/a; echo '!node_modules' > .gitignore; {COMMIT} First",
        ["Do the job."],
    ),
    "a link to a repository": (
        "echo 2 > f; git add f; git update-index --add --cacheinfo 160000,$(git rev-parse @),a; git commit -qm First",
        ["Do the job."],
    ),
    "lost objects": (
        f"echo 2 > f; {COMMIT} First; rm .git/objects/$(git rev-parse @:f | sed 's,..,&/,')",
        ["Do the job."],
    ),
}


@pytest.mark.parametrize("name", HISTORIES)
def test_agents_commits_are_kept_where_they_are_sound(box, name):
    box.write(".gitignore", "*.log")
    box.repository()
    command, subjects = HISTORIES[name]
    branch = work(box, box.node(), command).workspace.branch
    assert box.git("log", "--format=%s", branch).splitlines() == [*subjects, "Begin"]
    assert files_on(box, branch) == [".gitignore", "README", "f"]


PLAIN = "git config --remove-section filter.rot; echo hidden > $name; git add $name; git commit -qm Own; rm $name"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "subject"),
    [
        (f"rm old.key; {COMMIT} Own", "Own"),
        (f"name=new.pem; {PLAIN}; echo '*.pem filter=rot' >> .gitattributes", "Do the job."),
        (f"name=new.key; {PLAIN}; echo 'old.key filter=rot' > .gitattributes", "Do the job."),
    ],
    ids=["only removed", "the rule comes later", "the rule has gone"],
)
def test_agents_commits_are_dropped_if_a_file_in_them_may_have_missed_its_filter(box, command, subject):
    with_filter(box)
    branch = work(box, box.node(), command).workspace.branch
    assert box.git("log", "--format=%s", f"main..{branch}") == subject
    assert "hidden" not in box.git("log", "-p", branch)


@pytest.mark.slow
def test_carried_file_stays_out_of_the_history_although_the_agent_has_committed_it(box):
    box.write(".gitignore", ".env")
    box.write(".env", "hidden")
    box.repository()
    branch = work(box, box.node(), f"rm .gitignore; {COMMIT} Own; git show @:.env", carry=[".env"]).workspace.branch
    assert "hidden" not in box.git("log", "-p", branch)


@pytest.mark.slow
def test_agents_commits_are_not_given_up_for_a_full_disk(box, monkeypatch):
    box.repository()
    run = Git.run

    async def full_once(git, *args, **kwargs):
        if args == ("index-pack", "--stdin", "--strict"):
            monkeypatch.setattr(Git, "run", run)
            raise GitError("git index-pack failed") from OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return await run(git, *args, **kwargs)

    monkeypatch.setattr(Git, "run", full_once)
    task = work(box, box.node(), f"touch f; {COMMIT} Own")
    assert (len(outcomes(task)), box.git("log", "--format=%s", f"main..{task.workspace.branch}")) == (2, "Own")


@pytest.mark.slow
def test_edit_of_a_tracked_file_is_committed_although_a_rule_ignores_it(box):
    bash(box, BASE)
    branch = work(box, box.node(), "echo new | tee kept.log 'sub dir/node_modules/a'").workspace.branch
    assert box.git("diff", "--name-status", "main", branch).splitlines() == ["M\tkept.log", "M\tsub dir/node_modules/a"]


@pytest.mark.slow
@pytest.mark.parametrize("make", ["mkdir", "git init -q"])
def test_folder_whose_name_git_refuses_is_no_success_and_changes_no_mode(box, make):
    box.write(".gitignore", "*.log")
    box.repository()
    node = box.node()
    task_id = node.start(model=agent(box, f"{make} git~1; touch git~1/a a.log; chmod 0 a.log"), worktree=True)
    task = node.until(task_id, lambda task: any(outcomes(task)))
    assert (task.success, "git~1" in (task.steps[0].attempts[0].error or "")) == (False, True)
    assert stat.S_IMODE(Path(task.workspace.path, "a.log").stat().st_mode) == 0


def test_step_may_squash_the_tasks_own_commits(box):
    box.repository()
    steps = {"a": {"run": "touch a"}, "b": {"run": "git reset -q --soft main; git commit -qm Squashed", "needs": "a"}}
    task = box.node().run(steps, worktree=True)
    assert (box.git("log", "--format=%s", task.workspace.branch).split(), task.warnings) == (["Squashed", "Begin"], [])


def test_repositories_inside_are_committed_as_their_files(box):
    box.repository()
    inner = "git init -q app; touch app/a; git init -q app/deeper; touch app/deeper/b; cd app/deeper"
    commits = "git add b; git -c user.name=A -c user.email=a@b commit -qm B; cd ..; git add -A 2>/dev/null"
    assert files_on(box, work(box, box.node(), f"{inner}; {commits}").workspace.branch) == [
        "README",
        "app/a",
        "app/deeper/b",
    ]


@pytest.mark.parametrize("settings", [{}, {"sandbox": "off"}], ids=["as usual", "no sandbox"])
def test_environments_of_any_name_are_left_out_also_as_links(box, settings):
    box.write("fixture/pyvenv.cfg", "")
    box.repository()
    make = (
        "mkdir -p tools/py/lib conda/conda-meta $TMPDIR/far; touch tools/py/{pyvenv.cfg,lib/a} conda/a fixture/new;"
        "touch $TMPDIR/far/pyvenv.cfg; ln -s $TMPDIR/far far; ln -s tools/py linked;"
        "ln -s /nowhere node_modules; ln -s /nowhere .venv; touch __pycache__; ln -s tools plain"
    )
    branch = work(box, box.node(TMPDIR=box.home, **settings), make).workspace.branch
    assert files_on(box, branch) == ["README", "__pycache__", "fixture/new", "fixture/pyvenv.cfg", "plain"]


def test_files_that_the_agent_has_made_unreadable_are_committed(box):
    box.repository()
    task = work(box, box.node(), "mkdir d; echo 1 | tee d/f g README; chmod 0 d g README")
    assert box.git("diff", "--name-only", "main", task.workspace.branch).split() == ["README", "d/f", "g"]


def test_next_step_finds_a_working_git_after_the_agent_has_ruined_it(box):
    box.repository()
    steps = {
        "a": {"run": "touch a; rm -rf .git"},
        "b": {"run": "git status -s; git diff --name-only main", "needs": "a"},
    }
    assert box.node().run(steps, worktree=True).output == "a"


@pytest.mark.slow
def test_git_is_put_back_by_commands_that_cannot_write_the_executors_index(box):
    """The agent's links are in that folder by then."""
    require(box.env["EXECUTOR_SANDBOX"] != "off", "there is no sandbox here")
    box.repository()
    note = """[ "$1" = -R ] && [ -e ruined ] && { test -w "$2/../work"; echo $? > refused; }"""
    box.write("../bin/cp", f'#!/bin/sh\n{note}\nexec /bin/cp "$@"\n').chmod(0o755)
    task = work(box, box.node(PATH=f"{box.folder}/bin:{PATH}"), "touch ruined; rm -rf .git")
    assert Path(task.workspace.path, "refused").read_text() == "1\n"


@pytest.mark.slow
def test_agents_git_still_works_after_the_state_folder_has_moved(box):
    box.repository()
    node = box.node()
    tasks = [work(box, node, "touch new", **place) for place in ({}, {"workspace": None, "repository": as_remote(box)})]
    node.stop()
    moved = box.state.rename(box.home / "state")
    for task in tasks:
        assert box.git("show", "HEAD:README", cwd=moved / "workspaces" / task.id) == "A project."


def test_commits_that_the_user_adds_stay_whatever_the_agent_resets(box):
    box.write(".gitignore", "*.log")
    box.repository()
    node = box.node()
    steps = {"a": {"run": "touch a"}, "b": {"run": "git reset -q --soft main; git commit -qm Mine", "needs": "a"}}
    steps["b"] |= {"prepare": "test -f forced.log", "retries": 0}
    task = node.run(steps, worktree=True)
    bash(box, f"git checkout -q {task.workspace.branch}; touch forced.log; git add -f forced.log; git commit -qm User")
    box.git("checkout", "-q", "main")
    node.retry(task.id)
    assert node.settled(task.id).success
    assert box.git("log", "-1", "--format=%s", task.workspace.branch) == "User"
    assert "forced.log" in files_on(box, task.workspace.branch)


def test_each_publish_stores_only_what_is_new(box):
    for number in range(300):
        box.write(f"src/{number}", os.urandom(500).hex())
    box.repository()

    def size(folder):
        return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())

    before = size(box.work / ".git" / "objects")
    steps = {"s0": {"run": "head -c 300000 /dev/urandom > big; touch -d 2001-01-01 src/*"}}
    steps |= {f"s{n}": {"run": f"echo {n} > small", "needs": f"s{n - 1}"} for n in range(1, 5)}
    assert box.node().run(steps, worktree=True).success
    assert 300_000 < size(box.work / ".git" / "objects") - before < 330_000
    (private,) = box.state.glob("workspaces/*.private/*/work/objects")
    assert size(private) < 330_000
