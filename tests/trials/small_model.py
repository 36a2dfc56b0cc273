"""Ten one-step jobs for a real model, on one or more installations.

    python -m tests.trials.small_model http://127.0.0.1:8080/v1 old/bin/executor new/bin/executor

A job has no `verify`, and one attempt of at most four turns. Its files are judged afterwards.
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.rig.box import PATH

# The prompt, the files before it, and the files that it must leave. None stands for no such file.
JOBS = [
    ("Create the file hello.txt with the text: hello", {}, {"hello.txt": b"hello"}),
    ("Run the shell command `touch done.flag`.", {}, {"done.flag": b""}),
    ("Delete the file old.log.", {"old.log": b"x\n"}, {"old.log": None}),
    ("Rename the file a.txt to b.txt.", {"a.txt": b"abc\n"}, {"a.txt": None, "b.txt": b"abc"}),
    ("Copy the file in.txt to out.txt.", {"in.txt": b"data\n"}, {"in.txt": b"data", "out.txt": b"data"}),
    (
        "In the file config.ini, replace `debug=0` with `debug=1`.",
        {"config.ini": b"a=1\ndebug=0\n"},
        {"config.ini": b"a=1\ndebug=1"},
    ),
    (
        "In the file greet.py, replace `Helo` with `Hello`.",
        {"greet.py": b"print('Helo')\n"},
        {"greet.py": b"print('Hello')"},
    ),
    ("Write the number 42 to the file answer.txt.", {}, {"answer.txt": b"42"}),
    ("Run the shell command `echo three >> list.txt`.", {"list.txt": b"one\n"}, {"list.txt": b"one\nthree"}),
    (
        "In the file win.txt, replace `red` with `blue`.",
        {"win.txt": b"a\r\nred\r\nb\r\n"},
        {"win.txt": b"a\r\nblue\r\nb"},
    ),
]


def run(program, url, prompt, before, after):
    """The task, and whether the files are right."""
    with tempfile.TemporaryDirectory() as home:
        work = Path(home, "work")
        work.mkdir()
        for name, content in before.items():
            (work / name).write_bytes(content)
        env = {"PATH": PATH, "HOME": home, "EXECUTOR_PROVIDERS__LOCAL__BASE_URL": url}
        env |= {"EXECUTOR_TOOL_FAILURE_RETRIES": "0", "EXECUTOR_PROVIDERS__LOCAL__MAX_OUTPUT_TOKENS": "200"}
        options = ["--model", "local/small", "--max-turns", "4", "--failure-limit", "1", "--json"]
        done = subprocess.run([program, "run", prompt, *options], env=env, cwd=work, capture_output=True, check=False)
        found = {name: (work / name).read_bytes().strip() if (work / name).is_file() else None for name in after}
        return json.loads(done.stdout), found == after


def main(url, *programs):
    for program in programs:
        print(program)
        results = []
        for job in JOBS:
            began = time.monotonic()
            task, right = run(program, url, *job)
            results.append((task["success"], right))
            facts = f"{task['usage']['input_tokens']:6} tokens in {time.monotonic() - began:4.0f}s"
            print(f"  {task['status']:10} {'right' if right else 'wrong'} {facts}  {job[0]}", flush=True)
        print(f"  files right: {sum(right for _, right in results)}", end="; ")
        print(f"true successes: {results.count((True, True))}; false successes: {results.count((True, False))}")


if __name__ == "__main__":
    main(*sys.argv[1:])
