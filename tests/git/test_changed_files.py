"""A task's change file by file: its counts, its roles, and each file's own patch."""

import pytest

from executor.api.changes import file_patches
from executor.workspaces.git.change import _Splitter
from tests.rig.box import job, refusal
from tests.rig.repositories import agent, bash, with_submodule, work

BEFORE = r"""
echo type-old > type; echo same > mode; seq 50 > 'old b/name'; echo gone > gone; printf 'a\0' > binary
git add -A; git commit -qm Before
"""
AWKWARD = r"""
n=0
for name in 'a b' 'a b/a b' 'q"uo\te' $'new\nline' $'tab\there' ':colon' 'é' $'x\xfe' $'x\xff' $'z\ndiff --git a b'; do
    n=$((n + 1))
    [ "$name" = 'a b/a b' ] && mkdir 'c b' && name='c b/a b'
    echo "own-$n" > "./$name"
done
rm type gone; ln -s type-new type; chmod +x mode; mv 'old b/name' $'moved\tname'; printf 'b\0' > binary; : > empty
printf 'diff --git a/x b/x\n--- a/x\n@@ -1 +1 @@\ncr\rdiff --git a/y b/y\fdiff --git a/z b/z' > patch
echo 2 > lib/code; echo '* binary' > .gitattributes
"""


def patches_of(node, task_id, mask=str):
    task = node.call(node.services.engine.load, task_id)
    return {file.path: (file, patch) for file, patch in node.call(file_patches, node.services.workspaces, task, mask)}


def totals(files):
    return len(files), sum(file.added or 0 for file in files), sum(file.removed or 0 for file in files)


def test_each_file_gets_its_own_patch_whatever_its_name_type_or_content(box):
    with_submodule(box)
    bash(box, f"mkdir 'old b'; {BEFORE}")
    box.write("awkward.sh", AWKWARD)
    bash(box, "git add -A; git commit -qm Script")
    node = box.node()
    task = work(box, node, "bash -e awkward.sh")
    bash(box, f"git checkout -q {task.workspace.branch}")  # the user's git now obeys the agent's `* binary`
    found = patches_of(node, task.id)
    files = node.diff(task.id, stat=True).files
    assert [file for file, _ in found.values()] == files == node.diff(task.id).files
    assert totals(files) == (task.evidence.files, task.evidence.added, task.evidence.removed) == (19, 17, 3)

    names = ["a b", "c b/a b", 'q"uo\\te', "new\nline", "tab\there", ":colon", "é", "x\\xfe", "x\\xff"]
    for number, name in enumerate([*names, "z\ndiff --git a b"], 1):
        file, patch = found.pop(name)
        assert (file.status, file.added, file.removed) == ("added", 1, 0)
        assert patch.startswith("new file mode 100644\n") and patch.endswith(f"@@ -0,0 +1 @@\n+own-{number}\n")
    expected = {
        ".gitattributes": ("added", 1, 0, "+* binary\n"),
        "binary": ("modified", None, None, "Binary files a/binary and b/binary differ\n"),
        "empty": ("added", 0, 0, "..e69de29\n"),
        "gone": ("removed", 0, 1, "-gone\n"),
        "lib": ("modified", 1, 1, f"+Subproject commit {box.git('rev-parse', 'HEAD:lib')}\n"),
        "mode": ("modified", 0, 0, "old mode 100644\nnew mode 100755\n"),
        "moved\tname": ("renamed", 0, 0, 'rename to "moved\\tname"\n'),
        "patch": ("added", 4, 0, "+cr\rdiff --git a/y b/y\fdiff --git a/z b/z\n\\ No newline at end of file\n"),
        "type": ("modified", 1, 1, "+type-new\n\\ No newline at end of file\n"),
    }
    assert list(found) == list(expected)
    for name, (file, patch) in found.items():
        assert (file.status, file.added, file.removed, patch[-len(expected[name][3]) :]) == expected[name]
    assert "-type-old\nnew file mode 120000\n" in found["type"][1]
    assert [file.old_path for file in files if file.old_path] == ["old b/name"]

    lines = box.cli("diff", task.id, "--stat").stdout.splitlines()
    assert (len(lines), lines[-1]) == (20, " 19 files changed, 17 insertions(+), 3 deletions(-)")
    assert " old b/name => moved\\tname |   0" in lines


@pytest.mark.parametrize("size", [1, 2, 5, 11, 12, 13, 1000])
def test_patch_is_split_alike_wherever_its_chunks_end(size):
    patch = b"diff --git a b\n+diff --git c d\ndiff --git e f\nmode\n"
    splitter = _Splitter(1000)
    for start in range(0, len(patch), size):
        splitter.feed(patch[start : start + size])
    assert splitter.finish() == [b"a b\n+diff --git c d", b"e f\nmode"]


def test_large_files_are_listed_and_hide_no_other_patch(box, monkeypatch):
    monkeypatch.setattr("executor.workspaces.git.diff.MAX_DIFF_BYTES", 10_000)
    monkeypatch.setattr("executor.workspaces.git.diff.MAX_COUNTED_BYTES", 100_000)
    monkeypatch.setattr("executor.workspaces.git.change.MAX_FILE_PATCH_BYTES", 8000)
    box.repository()
    node = box.node()
    large = "seq 1700 > a.lock; seq 90000 > b.huge; head -c 200000 /dev/zero > c.bin"
    task = work(box, node, f"{large}; seq 1300 > d.fits; seq 1301 > e.no-room; echo hunter2 > f.small")
    assert "over 10,000 bytes" in refusal(node.diff, task.id).message
    stat = node.diff(task.id, stat=True)
    assert (stat.diff, [file.added for file in stat.files]) == ("", [1700, None, None, 1300, 1301, 1])
    found = patches_of(node, task.id, lambda text: text.replace("hunter2", "[masked]"))
    assert {name: patch and patch.splitlines()[-1] for name, (_, patch) in found.items()} == {
        "a.lock": None,
        "b.huge": None,
        "c.bin": "Binary files /dev/null and b/c.bin differ",
        "d.fits": "+1300",
        "e.no-room": None,
        "f.small": "+[masked]",
    }


def test_secret_that_is_cut_short_in_one_file_takes_nothing_of_the_next(box):
    box.repository()
    node = box.node()
    key = "printf -- '-----BEGIN RSA %s KEY-----\\nMIIEsecret\\n' PRIVATE > a"
    task = node.run(job(f"{key}; echo plain > b"), worktree=True)
    found = patches_of(node, task.id, node.services.config.mask)
    assert "MIIEsecret" not in found["a"][1]
    assert found["b"][1].startswith("new file mode") and found["b"][1].endswith("+plain\n")


def test_roles_are_those_of_the_evidence_also_for_a_failed_task(box):
    box.repository()
    box.write(".executor.yaml", "tests: ['...', 'golden/']\ncheck_files: ['...', rules.cfg]\n")
    bash(box, "mkdir tests tools; echo 'sh tools/inner' > tools/judge; echo 'exit 1' > tools/inner")
    bash(box, "echo 1 > tests/test_moved.py; git add -A; git commit -qm Project")
    node = box.node(tool_failure_retries=0, verify_repairs=0)
    edits = "echo '# more' | tee -a tools/inner tools/other golden/a rules.cfg code.py conftest.py Makefile"
    options = {"worktree": True, "verify": "sh tools/judge"}
    task = node.run(model=agent(box, f"mkdir golden; {edits}; mv tests/test_moved.py away.py"), **options)
    assert task.status == "failed"
    assert {file.path: file.role for file in node.diff(task.id, stat=True).files} == {
        "Makefile": "check",
        "away.py": "test",
        "code.py": None,
        "conftest.py": "check",
        "golden/a": "test",
        "rules.cfg": "check",
        "tools/inner": "check",
        "tools/other": None,
    }
    printed = box.cli("diff", task.id, "--stat").stdout.splitlines()
    assert [" ".join(line.split()) for line in printed[2:7:2]] == [
        "code.py | 1 + (new)",
        "golden/a | 1 + (test, new)",
        "tools/inner | 1 + (check file)",
    ]


def test_stat_of_no_change_is_empty_and_of_a_folder_is_refused(box):
    box.repository()
    node = box.client()
    waiting = node.start(job("true"), worktree=True)
    assert (node.diff(waiting, stat=True).files, patches_of(node, waiting)) == ([], {})
    assert refusal(node.diff, node.start(job("true")), stat=True).code == "not_git"
