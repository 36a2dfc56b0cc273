import pytest

from executor.agents.external.hosts import provider_hosts
from executor.settings import Provider

CLAUDE = "api.anthropic.com platform.claude.com console.anthropic.com"
CODEX = "api.openai.com chatgpt.com auth.openai.com"
GEMINI = "generativelanguage.googleapis.com cloudcode-pa.googleapis.com oauth2.googleapis.com"
GOOGLE_LOGIN = "oauth2.googleapis.com www.googleapis.com sts.googleapis.com iamcredentials.googleapis.com"


def hosts(variables="", **provider):
    env = dict(pair.split("=") for pair in variables.split())
    return " ".join(str(rule).removesuffix(":443") for rule in provider_hosts(Provider(**provider), env))


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ("", CLAUDE),
        ("CLAUDE_CODE_USE_BEDROCK=0 OPENAI_BASE_URL=https://other", CLAUDE),
        ("ANTHROPIC_BASE_URL=http://localhost:4000/v1", "localhost:4000"),
        ("ANTHROPIC_BASE_URL=https://*", ""),
        (
            "CLAUDE_CODE_USE_BEDROCK=1 AWS_REGION=eu-west-1",
            "bedrock-runtime.eu-west-1.amazonaws.com bedrock.eu-west-1.amazonaws.com sts.eu-west-1.amazonaws.com",
        ),
        ("CLAUDE_CODE_USE_BEDROCK=1 CLAUDE_CODE_SKIP_BEDROCK_AUTH=1 ANTHROPIC_BEDROCK_BASE_URL=https://gate", "gate"),
        ("CLAUDE_CODE_USE_BEDROCK=1 AWS_REGION=elsewhere.org/", ""),
        (
            "CLAUDE_CODE_USE_VERTEX=1 CLOUD_ML_REGION=global VERTEX_REGION_A=us-east5 VERTEX_REGION_B=eu",
            f"aiplatform.googleapis.com us-east5-aiplatform.googleapis.com aiplatform.eu.rep.googleapis.com "
            f"{GOOGLE_LOGIN}",
        ),
        (
            "CLAUDE_CODE_USE_FOUNDRY=1 ANTHROPIC_FOUNDRY_RESOURCE=mine",
            "mine.services.ai.azure.com login.microsoftonline.com",
        ),
    ],
)
def test_claude_code_reaches_what_its_variables_select(variables, expected):
    assert hosts(variables, api="claude-code") == expected


def test_base_url_takes_the_vendors_place_unless_a_login_must_be_refreshed():
    assert hosts(api="codex") == CODEX
    assert hosts("OPENAI_BASE_URL=https://gate", api="codex") == "gate"
    assert hosts(api="codex", base_url="http://gate") == "gate:80"
    assert hosts(api="codex", base_url="https://gate", auth="login") == "gate chatgpt.com auth.openai.com"
    assert hosts(api="claude-code", base_url="https://gate") == "gate"
    assert hosts(api="claude-code", base_url="https://gate", auth="login") == f"gate {CLAUDE}"


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("/opt/bin/gemini --acp", GEMINI),
        ("npx -y @google/gemini-cli@latest --acp", GEMINI),
        ("/usr/bin/env HOME=/a/b claude-agent-acp", CLAUDE),
        ("npx @zed-industries/codex-acp", CODEX),
        ("aider --model gemini", ""),
        ("/home/claude/agent", ""),
        ("sh -c 'echo codex'", ""),
    ],
)
def test_other_program_reaches_the_vendor_that_its_command_names(command, expected):
    assert hosts(api="acp", command=command) == expected


def test_other_program_reaches_the_base_urls_of_models_but_not_of_other_things():
    variables = "OLLAMA_API_BASE=http://127.0.0.1:11434 APP_BASE_URL=http://localhost:3000"
    assert hosts(variables, api="jsonl", command="mine", base_url="https://gate") == "gate 127.0.0.1:11434"
