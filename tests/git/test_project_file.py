"""`.executor.yaml`: where a task works, what it runs, and what is said of a wrong one."""

import json

import jsonschema
import pytest

from executor.formats import yaml_reader
from tests.rig.box import outcomes, refusal, require
from tests.rig.model import call, finish, sh
from tests.rig.repositories import agent, codes, files_on, work


def monorepo(box):
    box.write("apps/web/src/a.txt", "1")
    box.repository()
    return box.work / "apps" / "web"


def test_task_works_prepares_and_verifies_in_the_folder_of_the_nearest_project_file(box, model):
    web = monorepo(box)
    box.write(".executor.yaml", "verify: 'false'")
    box.write("apps/web/.executor.yaml", "prepare: touch prepared\nverify: grep 2 b.txt")
    reach = call("write_file", path="../../top.txt", content=""), call("write_file", path="c.txt", content="")
    name = model.script("m", sh("echo 2 >b.txt"), *reach, finish())
    task = box.node().run(model=name, workspace=web / "src", worktree=True)
    new = ["apps/web/b.txt", "apps/web/c.txt", "apps/web/prepared", "top.txt"]
    assert (task.status, box.git("diff", "--name-only", "main", task.workspace.branch).split()) == ("succeeded", new)
    assert ("is apps/web in" in model.requests[0].prompt, "apps/web/src" in model.requests[0].prompt) == (True, True)


def test_without_a_project_file_the_task_works_at_the_root_and_is_told_where_it_was_submitted(box, model):
    task = work(box, box.node(), "touch b.txt", workspace=monorepo(box))
    assert "b.txt" in files_on(box, task.workspace.branch)
    assert "submitted in the folder apps/web" in model.requests[0].prompt


def test_file_is_read_once_options_outrank_it_and_none_above_the_repository_counts(box):
    box.repository()
    box.write("../.executor.yaml", "nonsense: 1")
    client = box.client()
    none = client.start(model=agent(box, "true"), worktree=True)
    box.write(".executor.yaml", "prepare: echo from the file\nverify: echo first")
    edit = agent(box, "echo 'verify: echo agent' > .executor.yaml")
    stored, given = (
        client.start(model=edit, worktree=True),
        client.start(model=edit, worktree=True, verify="echo option"),
    )
    box.write(".executor.yaml", "verify: echo later")
    node = box.node()
    ran = [
        [e.text for e in node.logs(node.settled(one).id) if e.type == "tool" and "echo" in e.text[:4]]
        for one in (none, stored, given)
    ]
    assert ran == [[], ["echo from the file", "echo first"], ["echo from the file", "echo option"]]


def test_folder_workspace_takes_the_commands_and_ignores_carry(box):
    web = monorepo(box)
    box.write("apps/web/.executor.yaml", "verify: test -f made\ncarry: nothing")
    task = work(box, box.node(), "touch made", workspace=web / "src", worktree=False)
    assert (task.workspace.path, (web / "made").exists()) == (str(web), True)


def test_its_commands_see_no_more_than_the_agent(box):
    require(box.env["EXECUTOR_SANDBOX"] != "off" and box.folder.is_relative_to("/tmp"), "/tmp is not hidden here")
    box.repository()
    command = f"cat {box.write('../elsewhere/notes', 'private')}"
    box.write(".executor.yaml", f"verify: {command}")
    node, options = box.node(tool_failure_retries=0), {"model": agent(box, "true"), "worktree": True}
    assert [node.run(**options).success, node.run(**options, verify=command).success] == [False, True]
    unconfined = node.run({"a": {"run": "true"}}, worktree=True)
    assert (unconfined.success, node.texts(unconfined.id, "tool")) == (True, ["true"])


WRONG = {
    "prepare: make\nverfy: make test": '2: unknown key "verfy". Did you mean "verify"?',
    "verify: a\nmodel: x/y": '2: a project file cannot set "model"',
    "carry:\n  - .venv\n  - ../secrets": '3: "../secrets" is not inside the repository',
    "carry: /etc/passwd": '1: "/etc/passwd" is not inside',
    "carry: [~/.ssh]": '1: "~/.ssh" is not inside',
    "verify:\n  - make\n  - make test": '1: "verify" should be text',
    "verify: a\nverify: b": '2: "verify" is already on line 1',
    "prepare: a\nverify: make\xa0test": "2: this line has a no-break space",
    "make test": "1: there should be `key: value` lines",
    "verify: a\n\tprepare: b": "2: this is not valid YAML",
}


@pytest.mark.parametrize("text", WRONG)
def test_wrong_file_is_refused_with_its_line_by_submit_and_validate(box, text):
    box.repository()
    file, client = box.write(".executor.yaml", text), box.client()
    assert f"{file}:{WRONG[text]}" in refusal(client.start, worktree=True).message
    assert f".executor.yaml:{WRONG[text]}" in box.cli("validate", ".executor.yaml", status=2).stderr
    assert client.tasks() == []


def test_file_with_the_other_suffix_is_not_passed_over(box):
    box.write(".executor.yml", "verify: 'false'")
    assert ".executor.yml is not read" in refusal(box.client().start).message
    assert "read only as .executor.yaml" in box.cli("validate", ".executor.yml").stderr


def test_file_cannot_be_a_link_out_of_the_repository(box):
    box.repository()
    (box.work / ".executor.yaml").symlink_to(box.write("../secret", "private: words"))
    assert "is not a file of the repository" in refusal(box.client().start, worktree=True).message


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_file_as_editors_save_it_is_valid_and_fits_the_schema(box, encoding):
    text = "---\r\n# Ours\r\ncarry: .venv\r\nprepare:\r\nverify: |\r\n  make\r\n  make test\r\n"
    (box.work / "other.yaml").write_bytes(text.encode(encoding))
    assert box.json("validate", "--project", "other.yaml")["valid"]
    schema = json.loads(box.cli("schema", "--project").stdout)
    jsonschema.validate(yaml_reader.read(text).data, schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"steps": {}}, schema)


@pytest.mark.parametrize(
    "verify", ["pytezt -q", "CI=1 pytezt", "cd . && pytezt", "pytezt -q | tail -1", "true\npytezt"]
)
def test_check_that_cannot_be_found_blocks_and_a_new_one_checks_the_work_that_is_there(box, model, verify):
    box.repository()
    node = box.node(escalation_model="test/strong")
    task = node.run(model=agent(box, "touch new"), worktree=True, verify=verify)
    assert (task.error.code, '"pytezt"' in task.error.message, outcomes(task)) == ("check_unusable", True, ["blocked"])
    assert f'executor unblock {task.id} --verify "COMMAND"' in node.why(task.id).commands
    node.unblock(task.id, prepare="touch prepared", verify="test -f new -a -f prepared")
    assert (node.settled(task.id).status, len(model.requests)) == ("succeeded", 2)


@pytest.mark.parametrize(
    "verify", ["./missing.sh", "sh -c pytezt", "exit 127", "pytezt || false", "f() { echo a: f: b; false; }; f"]
)
def test_other_checks_that_fail_are_retried(box, verify):
    task = box.node(tool_failure_retries=1).run(model=box.model.script("m", "Done."), verify=verify)
    assert outcomes(task) == ["failed", "failed"]


def test_submitting_warns_of_a_missing_check_only_where_it_can_tell(box):
    client = box.client()

    def warned(**options):
        return "check_unusable" in codes(client.submit("Go.", **options))

    assert [warned(verify=one) for one in ("pytezt -q", "A=1 pytezt", "cd x && pytezt")] == [True] * 3
    quiet = ("git status", "./run", "source env && pytezt", "PATH=bin pytezt", "pytezt || true", "[ -f a ]", "$CHECK")
    assert [one for one in quiet if warned(verify=one)] == []
    assert not warned(verify="pytezt", prepare="install it")


def test_retry_takes_new_commands_but_none_that_holds_a_secret(box):
    box.repository()
    node = box.node(tool_failure_retries=0)
    task = node.run(model=agent(box, "true"), worktree=True, prepare="false", verify="false")
    assert f'executor retry {task.id} --prepare "COMMAND"' in node.why(task.id).commands
    assert "secret" in refusal(node.retry, task.id, verify=f"T=ghp_{'a' * 36} make").message
    box.cli("retry", task.id, "--prepare", "touch prepared", "--verify", "test -f prepared")
    assert node.settled(task.id).success


def test_folder_of_a_project_file_that_the_base_lacks_is_made(box):
    box.repository()
    box.write("new/app/.executor.yaml", "")
    task = work(box, box.node(), "touch a", workspace=box.work / "new" / "app")
    assert files_on(box, task.workspace.branch) == ["README", "new/app/a"]
