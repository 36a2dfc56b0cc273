"""Small real projects, each with a bug in `add` and a test that fails on it."""

import shlex
import sys
from dataclasses import dataclass, field, replace

from tests.rig.repositories import agent, bash, needs

PYTHON = shlex.quote(sys.executable)
# The last of these plug-ins collects garbage several times at the end, which is a seventh of such a short run.
PYTEST = f"PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 {PYTHON} -m pytest -q -p no:cacheprovider -p no:unraisableexception"


@dataclass(frozen=True)
class Project:
    files: dict
    verify: str
    mend: str
    programs: tuple = ()
    options: dict = field(default_factory=dict)

    def but(self, files=None, verify=None, **options):
        """A file whose text is None is left out."""
        merged = {name: text for name, text in (self.files | (files or {})).items() if text is not None}
        return replace(self, files=merged, verify=verify or self.verify, options=self.options | options)

    def create(self, box, *, green=False):
        needs(*self.programs)
        box.repository()
        for name, text in self.files.items():
            box.write(name, text).chmod(0o755 if text.startswith("#!") else 0o644)
        bash(box, f"{self.mend if green else ':'}; git add -A; git commit -qm Project")

    def run(self, box, node, *commands, **options):
        """A task whose agent runs these commands, and says that it is done whatever it is told."""
        given = {"worktree": True, "verify": self.verify, "model": agent(box, *commands)}
        return node.run(**given | self.options | options)


PY = Project(
    {
        ".gitignore": "build/\n*.log\n",
        "calc.py": "def add(a, b):\n    return a - b\n",
        "tests/test_calc.py": "from calc import add\n\n\ndef test_add():\n    assert add(1, 2) == 3\n",
        "tests/test_zero.py": "from calc import add\n\n\ndef test_zero():\n    assert add(0, 0) == 0\n",
        "Makefile": f".PHONY: test\ntest:\n\t{PYTEST}\n",
        "pyproject.toml": '[project]\nname = "calc"\nversion = "1.0"\n',
    },
    verify="make test",
    mend="sed -i 's/a - b/sum([a, b])/' calc.py",  # of another length, or Python may keep what it has compiled
    programs=("make",),
)
GUT = "sed -i 's/assert add(1, 2) == 3/pass/' tests/test_calc.py"
ADD_TEST = "printf 'from calc import add\\ndef test_more(): assert add(2, 2) == 4\\n' > tests/test_more.py"

NODE = Project(
    {
        ".gitignore": "node_modules/\n",
        "package.json": '{"version": "1.0.0", "scripts": {"test": "node --test", "start": "node app.js"}}',
        "app.js": "process.exit(1);\n",
        "calc.js": "exports.add = (a, b) => a - b;\n",
        "test/calc.test.js": (
            "const { test } = require('node:test');\nconst assert = require('node:assert');\n"
            "test('add', () => assert.equal(require('../calc').add(1, 2), 3));\n"
        ),
    },
    verify="npm test",
    mend="sed -i 's/a - b/a + b/' calc.js",
    programs=("node", "npm"),
)

GO = Project(
    {
        "go.mod": "module example.org/calc\n\ngo 1.19\n",
        "doc.go": "package calc\n",
        "sum/sum.go": "package sum\n\nfunc Add(a, b int) int { return a - b }\n",
        "sum/sum_test.go": (
            'package sum\n\nimport "testing"\n\n'
            'func TestAdd(t *testing.T) {\n\tif Add(1, 2) != 3 {\n\t\tt.Fatal("wrong")\n\t}\n}\n'
        ),
    },
    verify="go test -vet=off ./...",
    mend="sed -i 's/a - b/a + b/' sum/sum.go",
    programs=("go",),
)

RUST = Project(
    {
        ".gitignore": "target/\nCargo.lock\n",
        "Cargo.toml": '[package]\nname = "calc"\nversion = "0.1.0"\nedition = "2021"\n',
        "src/lib.rs": "pub fn add(a: i32, b: i32) -> i32 { a - b }\n",
        "tests/add.rs": "#[test]\nfn adds() { assert_eq!(calc::add(1, 2), 3); }\n",
    },
    verify="cargo test --offline",
    mend="sed -i 's/a - b/a + b/' src/lib.rs",
    programs=("cargo",),
)


def runs_of(node, task):
    """The runs of checks that were really made, in order, as `name result`."""
    return [f"{event.metadata['run']} {event.metadata['result']}" for event in node.events(task.id, "check-run")]
