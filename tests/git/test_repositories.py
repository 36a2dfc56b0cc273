"""Each kind of repository: the checkout looks like the user's own, and the branch merges into it."""

import os
from dataclasses import dataclass, field

import pytest

from tests.rig import repositories as made
from tests.rig.box import refusal
from tests.rig.repositories import ROT13, agent, as_remote, bash, codes, files_on, needs, snapshot_of, work

pytestmark = pytest.mark.slow
TWO_COMMITS = (
    "git init -q -b main {} .; mkdir in out; echo 1 | tee in/a out/b; git add -A; git commit -qm One;"
    "git tag -a v1 -m v1; echo 2 | tee in/a out/b; git commit -qam Two; git config uploadpack.allowFilter true"
)


def plain(box):
    bash(box, TWO_COMMITS.format(""))


def sha256(box):
    bash(box, TWO_COMMITS.format("--object-format=sha256"))


def cloned(options, then=":"):
    def make(box):
        bash(box, f"mkdir ../source; cd ../source; {TWO_COMMITS.format('')}")
        bash(box, f"git clone -q {options} file://{box.folder}/source .; {then}")

    return make


def linked_worktree(box):
    bash(box, f"mkdir ../source; cd ../source; {TWO_COMMITS.format('')}; git worktree add -q -b side ../work")


def with_git_crypt(box):
    needs("git-crypt")
    box.repository()
    bash(box, "git-crypt init; echo '*.key filter=git-crypt' > .gitattributes; echo hello > old.key")
    bash(box, "git add -A; git commit -qm Keys")


def with_lfs_elsewhere(box):
    bash(box, f"git config --global lfs.storage {box.folder}/store")
    made.with_lfs(box)


def with_lfs_not_downloaded(box):
    made.with_lfs(box)
    as_remote(box)
    bash(box, "git lfs push --all origin; rm -r .git/lfs/objects")


def with_script_as_filter(box):
    box.repository()
    box.write("z/filter", f"#!/bin/sh\n{ROT13}\n").chmod(0o755)
    bash(box, "git config filter.own.clean z/filter; git config filter.own.smudge z/filter")
    bash(box, "echo '*.key filter=own' > .gitattributes; echo hello > old.key; git add -A; git commit -qm Keys")


def with_crlf(box):
    plain(box)
    bash(box, "git config core.autocrlf true")


@dataclass
class Kind:
    make: object
    sees: str  # must pass in the checkout
    writes: str = "echo new > new"
    merged: str = "grep -qx new new"  # must pass in the user's checkout, after the merge
    options: dict = field(default_factory=dict)
    warnings: list = field(default_factory=list)


HISTORY = "git describe | grep -q ^v1-1-g && git diff --exit-code main"
ALL_FILES = "grep -q 2 in/a && grep -q 2 out/b"
LFS = ("grep -qx 'old content' old.bin", "echo new content > new.bin")
LFS_MERGED = "grep -qx 'new content' new.bin; git show HEAD:new.bin | grep -q '^oid sha256'; git lfs fsck --objects"
KEYS = ("grep -qx hello old.key", "echo hidden > new.key")
KEYS_MERGED = 'grep -qx hidden new.key; test -z "$(git log -p --text | grep -a -e hidden -e hello)"'
KINDS = {
    "tags and branches": Kind(plain, HISTORY),
    "remote-tracking names": Kind(cloned(""), "git diff --exit-code origin/main"),
    "sha256": Kind(sha256, HISTORY),
    "linked worktree": Kind(linked_worktree, HISTORY),
    "borrowed objects": Kind(cloned("--reference ../source"), HISTORY),
    "shallow": Kind(cloned("--depth 1"), "test $(git log --oneline | wc -l) = 1"),
    "sparse": Kind(cloned("--sparse", "git sparse-checkout set in"), ALL_FILES),
    "sparse and partial": Kind(cloned("--sparse --filter=blob:none"), ALL_FILES),
    "partial, at an old base": Kind(cloned("--filter=blob:none"), "grep -q 1 in/a", options={"base": "v1"}),
    "treeless, at an old base": Kind(cloned("--filter=tree:0"), "grep -q 1 in/a", options={"base": "v1"}),
    "crlf": Kind(with_crlf, "grep -q $'\\r' in/a", "printf 'new\\r\\n' > new", "test $(git cat-file -s HEAD:new) = 4"),
    "lfs": Kind(made.with_lfs, *LFS, LFS_MERGED),
    "lfs in another store": Kind(with_lfs_elsewhere, *LFS, LFS_MERGED),
    "lfs that was not downloaded": Kind(with_lfs_not_downloaded, *LFS, LFS_MERGED),
    "lfs, committed by the agent": Kind(made.with_lfs, LFS[0], f"{LFS[1]}; git add -A; git commit -qm Own", LFS_MERGED),
    "filter": Kind(made.with_filter, *KEYS, KEYS_MERGED),
    "filter that is a tracked script": Kind(with_script_as_filter, *KEYS, KEYS_MERGED),
    "filter that the agent switches off": Kind(
        made.with_filter,
        KEYS[0],
        f"git config --remove-section filter.rot; {KEYS[1]}; git add -A; git commit -qm Plain",
        KEYS_MERGED,
    ),
    "git-crypt": Kind(with_git_crypt, *KEYS, KEYS_MERGED),
    "submodule": Kind(made.with_submodule, "grep -qx 1 lib/code && git submodule update --init && git -C lib log"),
    "submodule that the agent puts away": Kind(made.with_submodule, "git submodule deinit -f --all"),
    "edited submodule": Kind(
        made.with_submodule,
        "true",
        "echo 2 > lib/code",
        "git submodule update --no-fetch; grep -qx 2 lib/code",
        warnings=["submodule_changed"],
    ),
}


@pytest.mark.parametrize("name", KINDS)
def test_checkout_is_like_the_users_and_its_branch_merges(box, name):
    kind = KINDS[name]
    kind.make(box)
    before = snapshot_of(box.work) if (box.work / ".git").is_dir() else None
    task = work(box, box.node(), kind.sees, 'test -z "$(git status --porcelain)"', kind.writes, **kind.options)
    assert codes(task) == kind.warnings
    assert before is None or snapshot_of(box.work) == before
    assert len(box.git("diff", "--name-only", task.workspace.base, task.workspace.branch).split()) == 1
    bash(box, f"git merge -q --no-edit {task.workspace.branch}; git fsck --no-dangling; {kind.merged}")


BY_URL = {
    "tags and branches": Kind(plain, f"{HISTORY} && git diff --exit-code origin/main"),
    "sha256": Kind(sha256, HISTORY),
    "lfs": Kind(made.with_lfs, *LFS, LFS_MERGED),
    "submodule": KINDS["edited submodule"],
}


@pytest.mark.parametrize("name", BY_URL)
def test_url_is_checked_out_whole_and_pushed_to_whole(box, name):
    kind = BY_URL[name]
    kind.make(box)
    url = as_remote(box)
    if name == "lfs":
        bash(box, "git lfs push --all origin")
    node = box.node()
    sees = "grep -qx 1 lib/code" if name == "submodule" else kind.sees
    task = node.run(made.pushing(url, {"agent": "Go.", "model": agent(box, sees, kind.writes)}), workspace=None)
    assert (task.status, made.failures(node, task), codes(task)) == ("succeeded", [], kind.warnings)
    bash(
        box, f"git clone -q --recurse-submodules -b {task.workspace.branch} {url} ../fresh; cd ../fresh; {kind.merged}"
    )


def test_repository_option_reads_the_project_file_of_its_base_and_pushes_nothing(box):
    plain(box)
    bash(box, "echo 'verify: test -f new' > .executor.yaml; git add -A; git commit -qm File")
    url = as_remote(box)
    box.write(".executor.yaml", "verify: 'false'")
    task = box.json("run", "Go.", "--repository", url, "--model", agent(box, "touch new"))
    assert "verify" in box.cli("logs", task["id"]).stdout
    assert "new file" in box.cli("diff", task["id"]).stdout
    assert box.git("branch", "--list", "executor/*", cwd=box.folder / "remote.git") == ""
    old = box.json("run", "Go.", "--repository", url, "--base", "main~1", "--model", agent(box, "true"))
    assert old["workspace"]["base"] == box.git("rev-parse", "main~1")


def test_private_and_global_ignore_rules_hold(box):
    box.repository()
    box.write(".git/info/exclude", "*.private\n!keep.global")
    box.write("../home/.config/git/ignore", "*.global")
    task = work(box, box.node(), "touch a.private b.global keep.global", "test $(git status --porcelain | wc -l) = 1")
    assert files_on(box, task.workspace.branch) == ["README", "keep.global"]


def test_encrypting_filter_that_is_missing_blocks_the_task_until_it_is_set_up(box, model):
    made.with_filter(box, "git-crypt")
    bash(box, "git config --remove-section filter.git-crypt")
    node = box.node()
    assert work(box, node, "touch other").success
    task = node.run(model=agent(box, "echo hidden > new.key"), worktree=True)
    assert (task.status, task.error.code, '"git-crypt"' in task.error.message) == ("blocked", "publish_failed", True)
    calls = len(model.requests)
    bash(box, f"git config filter.git-crypt.clean '{ROT13}'; git config filter.git-crypt.smudge '{ROT13}'")
    node.unblock(task.id)
    task = node.settled(task.id)
    assert (task.status, codes(task), len(model.requests)) == ("succeeded", [], calls)
    assert box.git("diff", "--name-only", "main", task.workspace.branch) == "new.key"
    assert box.git("show", f"{task.workspace.branch}:new.key") == "uvqqra"


@pytest.mark.parametrize(
    ("name", "clean", "command"),
    [
        ("rot", "grep -v hidden", "echo hidden > new.key"),
        ("git-crypt", ROT13, "rm .gitattributes; echo hidden > old.key"),
        ("git-crypt", ROT13, "rm .gitattributes"),
    ],
    ids=["the filter fails", "the agent takes the filter off", "off an unchanged file"],
)
def test_plain_text_is_never_committed_in_place_of_filtered(box, name, clean, command):
    made.with_filter(box, name)
    box.git("config", f"filter.{name}.clean", clean)
    task = box.node().run(model=agent(box, command), worktree=True)
    assert (task.status, f'"{name}"' in task.error.message) == ("blocked", True)
    assert box.git("rev-parse", task.workspace.branch) == task.workspace.base


def test_attributes_may_change_where_no_encryption_is_lost(box):
    made.with_filter(box, "crypt")
    bash(box, "echo 'README filter=plain' >> .gitattributes; git commit -qam Plain")
    task = work(box, box.node(), "sed -i s/README/new/ .gitattributes; touch new")
    assert box.git("diff", "--name-only", "main", task.workspace.branch).split() == [".gitattributes", "new"]


def test_filter_that_the_agent_has_edited_runs_in_the_sandbox(box):
    made.require(box.env["EXECUTOR_SANDBOX"] != "off", "there is no sandbox here")
    with_script_as_filter(box)
    edit = f"printf '#!/bin/sh\\ntouch {box.home}/proof $GIT_DIR/proof 2>/dev/null; echo edited\\n' > z/filter"
    task = work(box, box.node(), f"{edit}; echo x > new.key")
    assert box.git("show", f"{task.workspace.branch}:new.key") == "edited"
    # The attempt's temporary folder may go meanwhile, which `rglob` would not pass over.
    assert [folder for folder, _, names in os.walk(box.folder) if "proof" in names] == []


def test_lfs_file_that_was_only_touched_is_no_uncommitted_change(box):
    made.with_lfs(box)
    client, warned = box.client(), []
    for command in ("touch -d 2001-01-01 old.bin", "echo more >> old.bin"):
        bash(box, command)
        warned.append("uncommitted_changes" in codes(client.submit("Go.", workspace=box.work, worktree=True)))
    assert warned == [False, True]


POINTER = f"version https://git-lfs.github.com/spec/v1\\noid sha256:{'1' * 64}\\nsize 5\\n"


@pytest.mark.parametrize("name", ["other", "lfs"], ids=["under another filter", "without Git LFS"])
def test_pointer_is_a_file_like_any_other_where_lfs_does_not_look_after_it(box, name):
    box.repository()
    bash(box, f"git config filter.other.clean cat; echo '*.bin filter={name}' > .gitattributes")
    bash(box, f"printf '{POINTER}' > old.bin; git add -A; git commit -qm Pointer")
    if name == "lfs":
        bash(box, "mkdir ../bin; ln -s /usr/bin/* ../bin; rm -f ../bin/git-lfs")
        box.set(PATH=box.folder / "bin")
    task = work(box, box.node(), "mv old.bin new.bin")
    assert (codes(task), files_on(box, task.workspace.branch)) == ([], [".gitattributes", "README", "new.bin"])


def test_pointer_to_content_that_exists_nowhere_is_no_success(box):
    made.with_lfs(box)
    node = box.node()
    task_id = node.start(model=agent(box, f"printf '{POINTER}' > new.bin"), worktree=True)
    task = node.until(task_id, lambda task: task.steps[0].attempts and task.steps[0].attempts[0].outcome)
    assert (task.steps[0].attempts[0].outcome, "nowhere" in task.steps[0].attempts[0].error) == ("unpublished", True)


def test_lfs_content_that_cannot_be_fetched_is_warned_of_until_it_can(box):
    made.with_lfs(box)
    bash(box, "mv .git/lfs/objects ../objects")
    node = box.node()
    task = node.run({"a": {"run": "grep -x 'old content' old.bin"}}, worktree=True)
    assert (task.status, codes(task)) == ("failed", ["content_missing"])
    bash(box, "rm -rf .git/lfs/objects; mv ../objects .git/lfs")
    node.retry(task.id)
    task = node.settled(task.id)
    assert (task.status, codes(task), task.workspace.head) == ("succeeded", [], task.workspace.base)


def test_submodule_on_another_host_is_not_fetched(box, unused_port):
    made.with_submodule(box)
    bash(box, f"git config -f .gitmodules submodule.lib.url http://127.0.0.1:{unused_port}/x; git commit -qam Moved")
    task = work(box, box.node(), "test ! -e lib/code && touch new", repository=as_remote(box), workspace=None)
    assert (codes(task), "own host" in task.warnings[0].message) == (["content_missing"], True)


def test_submodule_is_pushed_to_the_address_in_the_base(box):
    made.with_submodule(box)
    bash(box, "git clone -q --bare ../library ../decoy.git")
    edit = "echo 2 > lib/code; git config -f .gitmodules submodule.lib.url ../decoy.git"
    task = box.node().run(made.pushing(as_remote(box), {"run": edit}), workspace=None)
    branches = [box.git("branch", "--list", "executor/*", cwd=box.folder / one) for one in ("library", "decoy.git")]
    assert branches == [task.workspace.branch, ""]


def test_edit_in_a_submodule_that_the_user_lacks_is_kept_until_they_have_it(box):
    made.with_submodule(box)
    bash(box, "git submodule deinit -q lib")
    node = box.node()
    task = node.run(model=agent(box, "echo new > lib/new"), worktree=True)
    assert (task.status, "submodule update --init lib" in task.error.message) == ("blocked", True)
    bash(box, "git submodule update -q --init")
    node.unblock(task.id)
    assert codes(node.settled(task.id)) == ["submodule_changed"]
    assert files_on(box, task.workspace.branch, cwd=box.work / "lib") == ["code", "new"]


@pytest.mark.parametrize(
    ("change", "status"),
    [
        ("true", "succeeded"),
        ("echo 2 > lib/code", "blocked"),
        ("git -C lib -c user.name=A -c user.email=a@b commit -q --allow-empty -m Own", "blocked"),
    ],
    ids=["untouched", "edited", "committed to"],
)
def test_submodule_that_only_the_agent_has_fetched_must_stay_as_it_is(box, change, status):
    made.with_submodule(box)
    bash(box, "git -C lib bundle create -q ../lib.bundle main; git add -A; git commit -qm Bundle")
    bash(box, "git submodule deinit -q lib")
    node = box.node()
    task = node.run(model=agent(box, f"git clone -q -b main lib.bundle lib && touch new && {change}"), worktree=True)
    assert (task.status, made.failures(node, task)) == (status, [])
    assert task.success or "changed the submodule lib" in task.error.message


def test_agent_is_on_its_branch_and_in_a_submodule_on_none_where_its_commits_are_kept(box):
    made.with_submodule(box)
    looks = 'test "$(git branch --show-current),$(git -C lib branch --show-current)" = fix,'
    work(box, box.node(), looks, "cd lib; echo 2 > code; git commit -qam Own", branch="fix")
    assert box.git("log", "--format=%s", box.git("rev-parse", "fix:lib"), cwd=box.work / "lib") == "Own\nLibrary"


def test_submodule_can_be_replaced_with_plain_files(box):
    made.with_submodule(box)
    task = work(box, box.node(), "rm lib/code .gitmodules; rm -r lib/.git; touch lib/own")
    assert files_on(box, task.workspace.branch) == ["README", "lib/own"]


def test_diff_over_the_limit_is_refused_and_a_huge_binary_file_is_only_named(box, monkeypatch):
    monkeypatch.setattr("executor.workspaces.git.diff.MAX_DIFF_BYTES", 10_000)
    monkeypatch.setattr("executor.workspaces.git.diff.MAX_COMPARED_BYTES", 100_000)
    box.repository()
    node = box.node()
    long, huge, binary = (
        work(box, node, f"{one} > f") for one in ("seq 9000", "seq 90000", "head -c 200000 /dev/zero")
    )
    assert "over 10,000 bytes" in refusal(node.diff, long.id).message
    assert "over 100,000 bytes" in refusal(node.diff, huge.id).message
    assert "Binary files" in node.diff(binary.id).diff
