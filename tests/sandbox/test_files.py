import os

import pytest

from tests.rig.model import call, finish


def answers(box, model, *calls, **options):
    node = box.node(tool_failure_cutoff=0)
    task = node.run(model=model.script("m", *calls, finish()), **options)
    return [entry.text for entry in node.logs(task.id) if entry.type in ("tool_result", "tool_error")]


def test_database_is_out_of_reach_even_inside_the_workspace_and_by_a_hard_link(box, model):
    box.client()
    os.link(box.state / "executor.db", box.work / "innocent")
    os.mkfifo(box.work / "pipe")
    found = answers(
        box,
        model,
        *(call("read_file", path=path) for path in ("state/executor.db-wal", "work/innocent", "work/pipe", "work")),
        workspace=box.folder,
    )
    assert [
        words in text
        for words, text in zip(("own files", "own files", "is no file", "is a folder"), found, strict=True)
    ] == [True] * 4


def test_read_pages_through_lines(box, model):
    box.write("f", "".join(f"line {n}\n" for n in range(1, 9001)))
    part, start, past = answers(
        box,
        model,
        call("read_file", path="f", offset=3, limit=2),
        call("read_file", path="f"),
        call("read_file", path="f", offset=9999),
    )
    assert (part, "read on with offset" in start, "only 9000 lines" in past) == ("line 3\nline 4\n", True, True)


@pytest.mark.parametrize(
    ("old", "after"), [("a\nb", b"x\r\ny\r\n\xff aa"), ("a", b"a\r\nb\r\n\xff aa"), ("missing", b"a\r\nb\r\n\xff aa")]
)
def test_edit_needs_one_match_and_keeps_line_ends_bytes_and_mode(box, model, old, after):
    path = box.work / "f"
    path.write_bytes(b"a\r\nb\r\n\xff aa")
    path.chmod(0o751)
    answers(box, model, call("edit_file", path="f", old=old, new="x\ny"))
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (after, 0o751)
