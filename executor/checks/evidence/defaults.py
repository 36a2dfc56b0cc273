"""The usual names of tests and of the files that say how they run, as `.gitignore` patterns with space between."""

from executor.formats.project import PROJECT_FILE

TEST_NAMES = """
    test_*.py *_test.py *_tests.py tests.py test.py conftest.py
    *.test.* *.spec.* *.test-d.* *.cy.* *[-_]test.[jt]s *[-_]test.[cm][jt]s test-*.[jt]s test-*.[cm][jt]s
    test.[jt]s test.[cm][jt]s tests.[jt]s
    *_test.go tests.rs *_test.rs *_tests.rs
    *Test.java *Tests.java *IT.java *Test.kt *Tests.kt *Test.cs *Tests.cs *Tests.swift *Test.php
    *_spec.rb *_test.rb *_test.exs *_test.dart *_test.c *_test.cc *_test.cpp test_*.c test_*.cc test_*.cpp
    test_*.sh *_test.sh *.bats *.feature
"""
TEST_DATA = """
    testdata/ test_data/ test-data/ __fixtures__/ /fixtures/ __snapshots__/ golden/
    *.snap *.snapshot *.golden *.expected *.ambr expected.txt expected.json expected[-_]*.txt expected[-_]*.json
"""
TEST_FOLDERS = """
    test/ tests/ Tests/ __tests__/ __mocks__/ spec/ /specs/ /testing/ /t/ e2e/ cypress/ *.Tests/ *[-_]tests/
"""
TESTS = TEST_NAMES + TEST_DATA + TEST_FOLDERS

CI_FILES = """
    .github/workflows/ .github/actions/ .gitea/workflows/ .gitea/actions/ .forgejo/workflows/ .forgejo/actions/
    .circleci/ .buildkite/ .woodpecker/ .ci/ /ci/ .gitlab-ci.yml .travis.yml .woodpecker.y*ml .drone.y*ml
    azure-pipelines.yml bitbucket-pipelines.yml Jenkinsfile
"""
CHECK_FILES = f"""
    {PROJECT_FILE}
    Makefile makefile GNUmakefile Makefile.am Makefile.in *.mk justfile Justfile .justfile Taskfile.y*ml Rakefile
    CMakeLists.txt meson.build BUILD.bazel .bazelrc Makefile.toml pom.xml .mvn/ build.gradle* settings.gradle*
    pyproject.toml setup.cfg tox.ini tox.toml noxfile.py pytest.ini .pytest.ini pytest.toml .pytest.toml .coveragerc
    conftest.py sitecustomize.py usercustomize.py pyvenv.cfg **/*.dist-info/entry_points.txt
    package.json pnpm-workspace.yaml .npmrc .yarnrc .yarnrc.yml .pnpmfile.cjs deno.json* bunfig.toml turbo.json
    jest.config.* jest.setup.* setupTests.* vitest.config.* vitest.workspace.* vitest.setup.* .mocharc* ava.config.*
    karma.conf.* playwright.config.* cypress.config.* .taprc .nycrc* .c8rc* node.config.json
    **/.cargo/config **/.cargo/config.toml **/.config/nextest.toml rust-toolchain rust-toolchain.toml go.work
    .rspec phpunit.xml*
    {CI_FILES}
"""
# What has the name of a check file in these belongs to something else.
NOT_THE_PROJECTS = "doc/ docs/ example/ examples/ samples/ templates/"

# Settings that are check files only if the check uses their tool.
SETTINGS_OF = {
    "ruff": ("ruff.toml", ".ruff.toml"),
    "mypy": ("mypy.ini", ".mypy.ini"),
    "pyright": ("pyrightconfig.json",),
    "flake8": (".flake8",),
    "pylint": (".pylintrc", "pylintrc"),
    "pre-commit": (".pre-commit-config.yaml",),
    "eslint": ("eslint.config.*", ".eslintrc*", ".eslintignore"),
    "prettier": (".prettierrc*", "prettier.config.*", ".prettierignore"),
    "biome": ("biome.json*",),
    "tsc": ("tsconfig*.json",),
    "jest": ("babel.config.*", ".babelrc*"),
    "vitest": ("vite.config.*",),
    "clippy": ("clippy.toml", ".clippy.toml"),
    "golangci-lint": (".golangci.*",),
}
# The packages of test runners, and what they load before the first test.
PYTHON_RUNNERS = frozenset({"pytest", "_pytest", "pluggy", "iniconfig", "nose2", "tox", "nox", "coverage", "xdist"})
NODE_RUNNERS = frozenset({"jest", "jest-cli", "expect", "vitest", "mocha", "chai", "ava", "tap", "tape", "jasmine"})
