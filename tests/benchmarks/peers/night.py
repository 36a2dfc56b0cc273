"""The coding night: its repository, what the model does for each ticket, and the way to land that needs only git."""

import argparse
import json
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

PACKAGES = 40  # one for each ticket
MODULES = 48  # in each; with its `__init__.py` and its tests, that makes 2,000 files
FUNCTIONS = 20  # in each
TARGET = "night"
WITH_TEST = " Test that."
PIPED = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
FUNCTION = '''
def price_{package}_{module}_{number}(amount, count):
    """The price of so many, less the discount for item {number}."""
    return amount * count - {number}
'''
TEST = """import os
import unittest

from shop.p{package} import m0


class Prices(unittest.TestCase):
    def test_discount(self):
        self.assertEqual(m0.price_{package}_0_1(5, 2), 9)

    def test_growth(self):
        for count in range(1, int(os.environ.get("CASES", 2))):
            self.assertLess(m0.price_{package}_0_0(5, count), m0.price_{package}_0_0(5, count + 1))
"""


def files():
    yield ".gitignore", "__pycache__/\n"
    yield "shop/__init__.py", ""
    yield "tests/__init__.py", ""
    for package in range(PACKAGES):
        yield f"shop/p{package}/__init__.py", ""
        yield f"tests/test_p{package}.py", TEST.format(package=package)
        for module in range(MODULES):
            functions = (FUNCTION.format(package=package, module=module, number=n) for n in range(FUNCTIONS))
            yield f"shop/p{package}/m{module}.py", "\n".join(functions)


def check(heavy):
    """It takes about a tenth of a second or, in a heavy night, a second."""
    return f"CASES={100_000 if heavy else 2} python3 -m unittest discover -q -s tests -t ."


def prompt(ticket, heavy):
    """In a heavy night, every second ticket also changes a test."""
    text = f"Ticket {ticket}: prices in shop/p{ticket} must never be negative."
    return text + WITH_TEST if heavy and ticket % 2 else text


def actions(ticket, with_test):
    """For all turns but the last: a `command`, or a `path` with `old` and `new`."""
    folder = f"shop/p{ticket}"
    tests = f"tests/test_p{ticket}.py"
    run_tests = f"python3 -m unittest -q tests.test_p{ticket}"
    looks = ["git log --oneline -5", f"ls {folder}", f"git grep -n price_{ticket}_0_1", f"grep -rn 'item 19' {folder}"]
    looks += [f"cat {tests}", *(f"cat {folder}/m{module}.py" for module in range(4)), run_tests]
    found = [{"command": command} for command in looks]
    for number in range(8):
        path = f"{folder}/m{number // 2}.py"
        price = f"amount * count - {10 + number}"
        found.append({"command": f"grep -n -B3 -A3 -F '{price}' {path}"})
        found.append({"path": path, "old": price, "new": f"max(0, {price})"})
    if with_test:
        found[-1] = {"path": tests, "old": "_0_1(5, 2), 9", "new": "_0_10(1, 2), 0"}
    return found + [{"command": command} for command in (run_tests, "git status --short", "git diff")]


def sh(command, folder):
    done = subprocess.run(["bash", "-c", command], cwd=folder, **PIPED)
    assert done.returncode == 0, done.stdout
    return done.stdout.decode()


def main(work):
    """`work(url, prompt, folder)` is the agent. Prints how long the tickets took, after one that warms up."""
    parser = argparse.ArgumentParser()
    parser.add_argument("--url", required=True)
    parser.add_argument("--dir", type=Path, required=True, help="an empty folder")
    parser.add_argument("--repository", type=Path, required=True)
    parser.add_argument("--tasks", type=int, required=True)
    parser.add_argument("--concurrency", type=int, required=True)
    parser.add_argument("--heavy", action="store_true")
    args = parser.parse_args()
    landing = args.dir / TARGET
    sh(f"git worktree add -q -b {TARGET} {landing}", args.repository)
    adding = threading.Lock()  # one `git worktree add` can trip over the files that another has half written

    def task(ticket):
        folder = args.dir / f"t{ticket}"
        with adding:
            sh(f"git worktree add -q --no-checkout -b t{ticket} {folder} {TARGET}", args.repository)
        sh("git reset -q --hard", folder)
        work(args.url, prompt(ticket, args.heavy), folder)
        sh(f"{check(args.heavy)} && git add -A && git commit -qm 'Ticket {ticket}'", folder)
        return lander.submit(sh, f"git merge -q --no-edit t{ticket} && {check(args.heavy)}", landing)

    with ThreadPoolExecutor(args.concurrency) as agents, ThreadPoolExecutor(1) as lander:
        task(0).result()
        began = time.perf_counter()
        for landed in list(agents.map(task, range(1, 1 + args.tasks))):
            landed.result()
        print(json.dumps({"seconds": time.perf_counter() - began}))
