"""Replays a repository's commits as the work of a scripted agent, and prints the level and warnings of each.

python -m tests.benchmarks.replay CLONE --verify CMD [--prepare CMD] [--last REF] [--count 30]
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from tests.rig.model import ScriptedModel, finish, sh

PASSED_ON = ("PATH", "HOME", "LANG", "SSL_CERT_FILE", "NODE_EXTRA_CA_CERTS", "RUSTUP_HOME")


def commits(clone, last, count):
    """Those on the first-parent line, the oldest first, each with its subject."""
    log = ["git", "log", "--first-parent", "--reverse", f"-{count}", "--format=%h %s", last]
    return [line.split(" ", 1) for line in subprocess.check_output(log, cwd=clone, text=True).splitlines()]


def replay(args, model, state):
    env = {name: os.environ[name] for name in PASSED_ON if name in os.environ}
    settings = {"STATE_DIR": state, "SANDBOX": "require", "PROVIDERS__TEST__BASE_URL": model.url}
    settings |= {"VERIFY_REPAIRS": "0", "TOOL_FAILURE_RETRIES": "0"}
    env |= {f"EXECUTOR_{name}": value for name, value in settings.items()} | {"XDG_CONFIG_HOME": state}
    options = ["--evidence", "proven", "--verify", args.verify, *(["--prepare", args.prepare] if args.prepare else [])]
    for commit, subject in commits(args.clone, args.last, args.count):
        name = model.script(commit, sh(f"git read-tree -u --reset {commit}"), finish())
        command = [Path(sys.executable).with_name("executor"), "run", "Replay.", "--json", "--model", name]
        done = subprocess.run(
            [*command, "--base", f"{commit}^", *options], cwd=args.clone, env=env, capture_output=True, check=False
        )
        yield commit, subject, json.loads(done.stdout)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("clone")
    parser.add_argument("--verify", required=True)
    parser.add_argument("--prepare")
    parser.add_argument("--last", default="HEAD")
    parser.add_argument("--count", type=int, default=30)
    levels = Counter()
    with tempfile.TemporaryDirectory() as state:
        for commit, subject, task in replay(parser.parse_args(), ScriptedModel(), state):
            evidence = task["evidence"]
            levels.update([evidence["level"], *["warned"] * bool(task["warnings"])])
            print(f"{commit} {subject[:70]}\n    {evidence['level']}: {evidence['reason']}", flush=True)
            for warning in task["warnings"]:
                print(f"    {warning['code']}: {warning['message']}", flush=True)
    print(dict(levels))
