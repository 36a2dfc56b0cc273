"""The built-in agent's tools, and what counts as its failure, through a real node."""

import codecs
import re

import pytest

from executor.agents.imitations import imitates_a_call
from executor.agents.tools.searches import exit_1_is_an_answer
from tests.agents.test_external_agents import PEERS
from tests.agents.test_mcp import configure
from tests.rig.box import default_sandbox, outcomes
from tests.rig.model import Raw, Say, call, finish, sh
from tests.rig.repositories import needs
from tests.rig.wires import delta, sse

KEY = "provider-key-0123456789"
AS_TEXT = '<tool_call>{"name": "write_file", "arguments": {"path": "f", "content": "x"}}</tool_call>'


def answers(box, *calls, **settings):
    """Each call's answer, after `!` if it is an error."""
    node = box.node(tool_failure_cutoff=0, **settings)
    task = node.run(model=box.model.script("m", *calls, finish()))
    node.stop()
    entries = [entry for entry in box.client().logs(task.id) if entry.type in ("tool_result", "tool_error")]
    return ["!" * (entry.type == "tool_error") + entry.text for entry in entries]


def failed(found):
    return [answer.startswith("!") for answer in found]


def together(calls):
    return sum(calls, Say())


@pytest.mark.parametrize(
    ("text", "imitates"),
    [
        (AS_TEXT, True),
        ('I will write it.\n<tool_call>\n{"name": "unknown_tool", "arguments": {', True),
        ("<tool_call>\n<function=shell>\n<parameter=command>ls</parameter>\n</function>", True),
        ("<tool_call>shell<arg_key>command</arg_key><arg_value>ls</arg_value></tool_call>", True),
        ('<function_calls>\n<invoke name="shell">', True),
        ('[TOOL_CALLS]shell[ARGS]{"command": "ls"}', True),
        ('<|python_tag|>{"name": "shell", "parameters": {"command": "ls"}}', True),
        ("<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>function<｜tool▁sep｜>shell", True),
        ('<|channel|>commentary to=functions.shell <|message|>{"command": "ls"}', True),
        ('```json\n[{"name": "edit_file", "arguments": {"path": "f"}}]\n```', True),
        ('`{"name": "shell", "arguments": {"command": "ls"}}`', True),
        ('[write_file(path="f", content="x")]', True),
        ("<write_file>\n<path>f</path>\n</write_file>", True),
        ('Action: shell\nAction Input: {"command": "ls"}', True),
        ('{"status": "failed", "summary": "I could not."}', True),
        ("The parser now reads <tool_call> tags, and </tool_call> ends one.", False),
        ('I fixed the case `<tool_call>{"name": "shell", "arguments": {}}`; the tests pass.', False),
        ('{"name": "Ada", "arguments": ["a", "b"]}', False),
        ("I used write_file (twice) and the shell.\n```sh\nmake test\n```", False),
        ("finish() is called last now.", False),
        ('I added {"name": "shell"} to the list.', False),
        ('The parser reads `<tool_call>{"a": 1}` now.', False),
    ],
)
def test_call_that_is_written_as_text_is_told_from_words_about_one(text, imitates):
    assert imitates_a_call(text, ["shell", "write_file", "edit_file", "finish"]) is imitates


def test_call_that_is_written_as_text_is_a_tool_error_and_never_done(box, model):
    node = box.node(tool_failure_retries=0)
    task = node.run(model=model.script("m", AS_TEXT))
    assert (task.status, task.steps[0].attempts[0].streak, "as text" in task.error.message) == ("failed", 5, True)
    assert "as text" in model.requests[1].last
    assert not node.run(model=model.script("lying", AS_TEXT, "Done.")).success
    assert node.run(model=model.script("learning", AS_TEXT, sh("true"), "Done.")).success


@pytest.mark.parametrize(
    ("text", "done"), [("<think>Hm.</think>\n", False), ("<think>Hm", False), ("<think>Hm.</think>Done.", True)]
)
def test_reply_that_is_only_thinking_is_not_done(box, model, text, done):
    assert box.node(tool_failure_retries=0).run(model=model.script("m", text)).success is done


def test_doctor_names_a_server_that_sends_calls_as_text(box, model):
    check = box.json("doctor", "--model", model.script("m", AS_TEXT), status=1)["checks"][-1]
    assert (check["status"], "as text" in check["message"], "template" in check["message"]) == ("failed", True, True)


@pytest.mark.parametrize(
    "choice",
    [
        {"finish_reason": "function_call_filter: MALFORMED_FUNCTION_CALL"},
        {"finish_reason": "error", "native_finish_reason": "MALFORMED_FUNCTION_CALL"},
        {"finish_reason": "tool_calls"},
    ],
)
def test_call_that_the_provider_reports_as_malformed_is_a_tool_error(box, model, choice):
    usage = {"choices": [], "usage": {"prompt_tokens": 7, "completion_tokens": 1}}
    reply = Raw(200, sse(delta(content="I will do it."), {"choices": [choice | {"delta": {}}]}, usage, "[DONE]"))
    task = box.node(tool_failure_retries=0).run(model=model.script("m", reply))
    assert (outcomes(task), task.steps[0].attempts[0].streak, task.usage.input_tokens) == (["failed"], 5, 35)


def test_argument_that_a_tool_lacks_is_refused_and_the_right_ones_are_named(box):
    box.write("calc.py", "")
    configure(box, peer={"command": PEERS[0], "args": [PEERS[1], "mcp"]})
    found = answers(
        box,
        sh("rm calc.py", cwd="tests"),
        call("write_file", path="calc.py", content="x", append=True),
        call("peer__echo", text="a", loud=True),
        call("finish", status="done", result="It works."),
    )
    assert (failed(found), (box.work / "calc.py").read_text()) == ([True] * 4, "")
    named = [re.search(r"no argument (\w+)\. It takes: (.*)\.", answer).groups() for answer in found]
    assert named[:3] == [("cwd", "command, timeout"), ("append", "path, content"), ("loud", "text")]


@pytest.mark.parametrize(
    ("command", "is_answer"),
    [
        *((f"{program} a b", True) for program in ("grep", "rg", "diff", "cmp", "test", "git grep", "/bin/egrep")),
        ("git -C lib --no-pager diff --exit-code", True),
        ("cd src && LC_ALL=C grep -rn 'a; b && c' . 2>&1", True),
        ("pytest | grep FAILED", True),
        ("python make.py > out\ndiff <(sort out) $(echo expected)", True),
        ("cat > f <<'END'\nit's; make\nEND\ngrep x f", True),
        ("[ -f a ] && echo there", True),
        ("pytest && grep x f", False),
        ("pytest &&\n  grep x f", False),
        ("grep -q x f && pytest", False),
        ("grep x f | python check.py", False),
        ("grep x f; false", False),
        ("set -e; pytest; grep x f", False),
        ("pytest || exit 1; grep x f", False),
        ("pytest && (cd a; grep x f)", False),
        ("! grep x f", False),
        ("git commit -m diff", False),
        ("echo grep", False),
        ("./test", False),
        ("bin/test --all", False),
        ("pytest && cat f | grep x", False),
        ("grep x f;\n", True),
        ("A=1 /usr/bin/git grep x", True),
        ("A=1 B=2 git grep x", True),
    ],
)
def test_commands_whose_exit_code_1_is_an_answer(command, is_answer):
    assert exit_1_is_an_answer(command) is is_answer


def test_search_that_finds_nothing_is_a_result_unless_it_complains(box):
    box.write("a", "one\n")
    box.write("b", "two\n")
    commands = ("grep x a", "diff a b", "test -f c", "grep x missing", "cd missing && grep x a", "cat c | grep x")
    found = answers(box, *map(sh, commands))
    assert failed(found) == [False] * 3 + [True] * 3
    assert ("> two" in found[1], "exit code 1" in found[0], "No such file" in found[4]) == (True, True, True)


def test_cutoff_counts_replies_whose_calls_all_failed_and_the_stored_streak_counts_calls(box, model):
    def missing(request):
        return together(call("read_file", path=f"missing-{request.turn}-{number}") for number in range(6))

    node = box.node(tool_failure_cutoff=2, tool_failure_retries=0)
    task = node.run(model=model.script("lost", missing))
    assert (task.status, task.steps[0].attempts[0].streak, len(model.requests)) == ("failed", 12, 2)

    def partly(request):
        return sh(f"echo {request.turn}") + missing(request)

    assert node.run(model=model.script("m", missing, partly, partly, missing, finish())).success


def test_failed_replies_are_counted_across_an_interruption(box, model):
    name = model.sequence("m", sh("exit 2"), Raw(503, "down"), sh("exit 3"), finish())
    assert outcomes(box.node(tool_failure_cutoff=2, tool_failure_retries=0).run(model=name)) == ["throttled", "failed"]


@pytest.mark.parametrize("beside", [call("edit_file", path="missing", old="a", new="b"), Say(AS_TEXT)])
def test_done_beside_a_call_that_did_not_work_is_questioned(box, model, beside):
    task = box.node(tool_failure_retries=0).run(model=model.script("m", beside + finish(), finish("failed")))
    assert (task.status, "Not yet" in model.requests[1].last) == ("failed", True)


@pytest.mark.parametrize(
    ("encoding", "bom", "end"),
    [
        ("utf-8", codecs.BOM_UTF8, "\r\n"),
        ("utf-16-le", codecs.BOM_UTF16_LE, "\r\n"),
        ("utf-16-be", codecs.BOM_UTF16_BE, "\n"),
        ("utf-16-le", b"", "\n"),
        ("utf-32-le", codecs.BOM_UTF32_LE, "\n"),
        ("cp1252", b"", "\r\n"),
        ("utf-8", b"", "\r"),
    ],
)
def test_file_tools_keep_encoding_mark_line_ends_and_mode(box, encoding, bom, end):
    def saved(text):
        return bom + text.replace("\n", end).encode(encoding)

    for name in ("edited", "written"):
        (box.work / name).write_bytes(saved("café = 1\nx = 2\n"))
        (box.work / name).chmod(0o751)
    read, *_ = answers(
        box,
        call("read_file", path="edited")
        + call("edit_file", path="edited", old="café = 1\nx", new="thé = 1\ny\nx")
        + call("write_file", path="written", content="thé = 1\ny\nx = 2\n"),
    )
    assert read.startswith("café = 1\nx = 2\n")
    files = [box.work / "edited", box.work / "written"]
    assert {(path.read_bytes(), path.stat().st_mode & 0o777) for path in files} == {
        (saved("thé = 1\ny\nx = 2\n"), 0o751)
    }


def test_bytes_that_the_tools_cannot_read_or_write_are_never_damaged(box):
    before = {
        "japanese": "# 設定ファイル\nx = 1\n".encode("shift_jis"),
        "latin": b"caf\xe9\n",
        "stray": "é ü\n".encode() + b"\xff\nx = 1\n",
        "mixed": b"a\r\nb\nc\r\n",
        "logo.png": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)),
    }
    for name, content in before.items():
        (box.work / name).write_bytes(content)
    found = answers(
        box,
        call("edit_file", path="japanese", old="x = 1", new="x = 2")
        + call("edit_file", path="stray", old="é ü", new="ö")
        + call("write_file", path="mixed", content="a\nb\nc\nd\n")
        + call("read_file", path="logo.png")
        + call("edit_file", path="latin", old="café", new="咖啡")
        + call("write_file", path="stray", content="ö\n\ufffd\nx = 2\n")
        + call("edit_file", path="logo.png", old="PNG", new="GIF"),
    )
    assert failed(found) == [False] * 4 + [True] * 3
    assert ("not text: 272 bytes, image/png" in found[3], "IHDR" in found[3]) == (True, False)
    changed = {"japanese": before["japanese"][:-2] + b"2\n", "stray": b"\xc3\xb6\n\xff\nx = 1\n"}
    assert {name: (box.work / name).read_bytes() for name in before} == before | changed | {
        "mixed": b"a\r\nb\nc\r\nd\r\n"
    }


def test_mask_is_never_written_back(box):
    path = box.write("settings", f"key = {KEY}\ndebug = 0\n")
    seen = "key = [masked]\ndebug = 1\n"
    found = answers(
        box,
        call("write_file", path="settings", content=seen),
        call("read_file", path="settings"),
        call("write_file", path="copy", content=seen),
        sh(f"cat > settings <<END\n{seen}END"),
        call("edit_file", path="settings", old="key = [masked]\ndebug = 0\n", new=seen),
        call("edit_file", path="settings", old="debug = 0", new="other = [masked]"),
        call("edit_file", path="settings", old="debug = 0", new="debug = 1"),
        providers__test__api_key=KEY,
    )
    assert failed(found) == [True, False, True, True, True, True, False]
    assert all("stands for a secret" in answer for answer in found if answer.startswith("!"))
    assert (path.read_text(), (box.work / "copy").exists()) == (f"key = {KEY}\ndebug = 1\n", False)
    assert KEY not in str([request.body for request in box.model.requests])


def test_the_word_itself_may_be_written_where_nothing_was_masked(box):
    first = call("write_file", path="doc", content="Keys show as [masked].\n")
    second = call("edit_file", path="doc", old="Keys", new="Not [masked] alone: keys")
    assert failed(answers(box, first, call("read_file", path="doc"), second)) == [False] * 3


@pytest.mark.slow
def test_the_word_itself_may_be_written_if_the_prompt_has_it(box):
    box.write("settings", f"key = {KEY}\n")
    calls = call("read_file", path="settings"), call("write_file", path="doc", content="Keys show as [masked].")
    node = box.node(providers__test__api_key=KEY)
    node.run("Say in doc that keys show as [masked].", model=box.model.script("m", *calls, finish()))
    assert "key = [masked]" in box.model.requests[1].last
    assert (box.work / "doc").read_text() == "Keys show as [masked]."


def test_no_program_waits_for_an_editor_a_pager_or_a_password(box):
    box.repository()
    waits = box.write("../waits", "#!/bin/sh\nsleep 60\n")
    waits.chmod(0o755)
    box.write("waits", waits.read_text()).chmod(0o755)
    for key in ("core.editor", "sequence.editor", "core.askPass", "core.pager"):
        box.git("config", key, "./waits")
    git = "git -c user.name=A -c user.email=a@example.org"
    commands = (
        f"{git} commit --allow-empty",
        f"{git} commit --amend",
        f"{git} rebase -i --root",
        "printf 'protocol=https\\nhost=example.invalid\\n' | git credential fill",
        "$EDITOR README",
        "echo text | $PAGER",
    )
    found = answers(box, *map(sh, commands), tool_timeout=20, EDITOR="./waits", VISUAL="./waits", PAGER="./waits")
    assert failed(found) == [True, False, False, True, True, False]
    assert not [answer for answer in found if "timed out" in answer]


def test_vim_ends_at_once_unless_it_is_scripted(box):
    needs("vim")
    box.write("f", "old\n")
    opened, scripted = answers(box, sh("vim f"), sh("vim -c s/old/new/ -c wq f"), tool_timeout=20)
    assert ("no terminal" in opened, "timed out" in opened, failed([opened, scripted])) == (True, False, [True, False])
    assert box.lines("f") == ["new"]


def test_editor_that_a_step_sets_or_an_operator_passes_on_stays(box, model):
    node = box.node(pass_env="GIT_ASKPASS", GIT_ASKPASS="helper")
    steps = {"a": {"agent": "Go.", "env": {"EDITOR": "own"}}}
    task = node.run(steps, model=model.script("m", sh("echo $EDITOR $GIT_ASKPASS $PAGER"), finish()))
    assert node.texts(task.id, "tool_result") == ["own helper cat\n"]


@pytest.mark.parametrize("sandbox", [default_sandbox(), "off"])
def test_output_that_is_cut_is_kept_whole_for_the_tools_to_read(box, sandbox):
    def kept(request):
        return re.search(r"100,001 lines are in (\S+)", str(request.messages))[1]

    box.write("key", KEY)
    found = answers(
        box,
        sh("seq 60000; cat key; echo; seq 60001 100000; false"),
        lambda request: (
            call("read_file", path=kept(request), offset=50_000, limit=2)
            + sh(f"wc -l < {kept(request)}; grep -c provider-key {kept(request)}")
            + call("read_file", path=kept(request).replace(".txt", "0.txt"))
        ),
        sandbox=sandbox,
        providers__test__api_key=KEY,
    )
    assert (len(found[0]) < 31_000, "\n50000\n" in found[0], found[1]) == (True, False, "50000\n50001\n")
    assert (found[2].split()[:2], "Run the command again" in found[3]) == (["100001", "0"], True)


@pytest.mark.parametrize("sandbox", [default_sandbox(), "off"])
def test_file_tools_share_the_shells_tmp_and_no_link_leads_out_of_it(box, sandbox):
    folder = f"/tmp/{box.folder.name}-{id(box)}"
    secret = box.write("../secret", "Of the user.")
    found = answers(
        box,
        sh(f"mkdir {folder}; echo from the shell > {folder}/a; ln -s /etc/passwd {folder}/out"),
        call("read_file", path=f"{folder}/a") + call("write_file", path=f"{folder}/b", content="from the tool"),
        call("read_file", path=f"{folder}/out") + call("read_file", path=str(secret)),
        call("write_file", path=str(secret), content="x") + sh(f"cat {folder}/b; rm -r {folder}"),
        sandbox=sandbox,
    )
    assert failed(found) == [False] * 3 + [True] * 3 + [False]
    assert "no part of your work" in found[2]
    assert (found[1], found[-1], secret.read_text()) == ("from the shell\n", "from the tool", "Of the user.")


def test_with_no_sandbox_and_no_shell_the_machines_tmp_stays_out_of_reach(box, model):
    node = box.node(sandbox="off")
    name = model.script("m", call("read_file", path="/tmp/no-such-file-of-anybody"), finish())
    task = node.run({"a": {"agent": "Go.", "tools": ["read_file"]}}, model=name)
    assert "outside the workspace" in node.texts(task.id, "tool_error")[0]
