import re

import pytest

from executor.core.errors import Invalid
from executor.settings import Provider, Settings, load
from executor.settings.forges import ForgeSettings, forge_variable
from executor.settings.providers import variable
from tests.rig.box import ROOT

EXAMPLE = (ROOT / "config" / "executor.env.example").read_text()


def loaded(tmp_path, text=b"", **environ):
    (tmp_path / "e.env").write_bytes(text.encode() if isinstance(text, str) else text)
    return load(tmp_path / "e.env", {"HOME": str(tmp_path)} | {f"EXECUTOR_{k.upper()}": v for k, v in environ.items()})


def test_example_file_documents_every_setting_and_no_other():
    names = {f"EXECUTOR_{name.upper()}" for name in Settings.model_fields if name not in ("providers", "forges")}
    names |= {variable("x", name) for name in Provider.model_fields}
    names |= {forge_variable("x", name) for name in ForgeSettings.model_fields}
    assert set(re.findall(r"^#(EXECUTOR_\w+)=", EXAMPLE, re.MULTILINE)) == names


def test_example_file_gives_the_true_defaults(tmp_path):
    everything = re.sub(r"^#(?=EXECUTOR_(?!PROVIDERS|FORGES))", "", EXAMPLE, flags=re.MULTILINE)
    assert loaded(tmp_path, everything).settings == loaded(tmp_path).settings


def test_environment_outranks_env_file_outranks_own_file_and_dot_env_is_never_read(tmp_path, monkeypatch):
    own = tmp_path / ".config" / "executor" / "executor.env"
    own.parent.mkdir(parents=True)
    own.write_text("EXECUTOR_MAX_TURNS=1\nEXECUTOR_CONCURRENCY=1\nEXECUTOR_FAILURE_LIMIT=1")
    (tmp_path / ".env").write_text("EXECUTOR_MODEL=evil/model")
    monkeypatch.chdir(tmp_path)
    found = loaded(tmp_path, "EXECUTOR_MAX_TURNS=2\nEXECUTOR_CONCURRENCY=2", max_turns="3").settings
    assert (found.max_turns, found.concurrency, found.failure_limit, found.model) == (3, 2, 1, None)


def test_variable_that_the_environment_outranks_is_warned_of_without_its_values(tmp_path):
    (tmp_path / "e.env").write_text("PATH=/opt/tools\nOPENAI_API_KEY=from-the-file\nLANG=C\nEDITOR=ed")
    environ = {"HOME": str(tmp_path), "PATH": "/bin", "OPENAI_API_KEY": "from-the-shell", "LANG": "C"}
    found = load(tmp_path / "e.env", environ)
    path, key = found.warnings
    assert found.environ["PATH"] == "/bin"
    assert "e.env:1" in path and 'PATH="DIR:$PATH"' in path
    assert "OPENAI_API_KEY" in key and "from-the" not in key


def test_counts_round_down_and_those_below_their_floor_mean_the_default(tmp_path):
    found = loaded(
        tmp_path,
        tool_failure_retries="2.9",
        retry_backoff_ms="2500.9",
        tool_failure_threshold="0.5",
        failure_limit="-1",
    )
    policy = found.settings.policy()
    assert (policy.retries, policy.backoff_ms, policy.threshold, policy.failure_limit, len(found.warnings)) == (
        2,
        2500,
        1,
        2,
        2,
    )


@pytest.mark.parametrize(("given", "cutoff"), [("2", 4), ("0", 0), ("9", 9)])
def test_cutoff_is_raised_to_the_threshold_unless_off(tmp_path, given, cutoff):
    assert loaded(tmp_path, tool_failure_cutoff=given, tool_failure_threshold="4").settings.policy().cutoff == cutoff


@pytest.mark.parametrize(
    ("text", "ms"),
    [("500ms", 500), ("90s", 90_000), ("10M", 600_000), ("1h 30m", 5_400_000), ("7d", 604_800_000), ("1.5", 1500)],
)
def test_durations(tmp_path, text, ms):
    assert loaded(tmp_path, lease=text).settings.lease == ms


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("max_turns", "many"),
        ("retry_backoff_ms", "nan"),
        ("lease", "soon"),
        ("lease", "0"),
        ("retry_on", "x"),
        ("providers__a__base_url", "localhost"),
        ("providers__a__headers", "{"),
    ],
)
def test_bad_value_is_refused_by_name(tmp_path, name, value):
    with pytest.raises(Invalid, match=f"EXECUTOR_{name.upper()}"):
        loaded(tmp_path, **{name: value})


def test_unknown_name_warns_and_suggests_the_nearest(tmp_path):
    assert 'Did you mean "EXECUTOR_CONCURRENCY"' in loaded(tmp_path, concurency="2").warnings[0]
    assert "EXECUTOR_PROVIDERS__A__BASE_URL" in loaded(tmp_path, providers__a__baseurl="http://h").warnings[0]


PLAIN = "EXECUTOR_MODEL=ollama/qwen3\nEXECUTOR_RETRY_ON=any\n"


@pytest.mark.parametrize(
    "text",
    [
        PLAIN.encode("utf-8-sig"),
        PLAIN.encode("utf-16"),
        PLAIN.encode("utf-16-le"),
        PLAIN.replace("\n", "\r\n\r\n"),
        "export EXECUTOR_MODEL='ollama/qwen3' # cheap\n  executor_retry_on = \"ANY\"\nEXECUTOR_NODE= # none yet",
    ],
)
def test_env_file_as_people_save_it(tmp_path, text):
    assert loaded(tmp_path, text).settings == loaded(tmp_path, PLAIN).settings


@pytest.mark.parametrize(
    "line", ["EXECUTOR_MODEL: x/y", 'EXECUTOR_MODEL="x/y', "EXECUTOR_MODEL=“x/y”", "EXECUTOR_MODEL"]
)
def test_broken_line_is_named(tmp_path, line):
    with pytest.raises(Invalid, match=r"e\.env:3"):
        loaded(tmp_path, f"# settings\n\n{line}\n")
