"""Real providers' recorded responses. They are not part of this project: RECORDINGS names their folder."""

import json
import os
from pathlib import Path

import pytest

from executor.agents.providers.errors import ProviderError
from tests.agents.asking import ask
from tests.rig.model import Raw

FOLDER = os.environ.get("RECORDINGS")
SKIPPED = pytest.param(None, marks=pytest.mark.skip(reason="RECORDINGS does not name a folder of recorded responses"))
CASES = (FOLDER and sorted(Path(FOLDER).glob("*.json"))) or [SKIPPED]
FAULTS = {"rate_limit": "throttled"}
# Where the recording's label says only "bad request", and the executor can do better.
BETTER = {
    "groq_400_tool_use_failed": "mistake",
    "groq_stream_error_in_200": "mistake",
    "openrouter_stream_error_in_200": "cut_off",
}


@pytest.mark.anyio
@pytest.mark.parametrize("size", [1, 10**9], ids=["bytewise", "whole"])
@pytest.mark.parametrize("path", CASES, ids=lambda path: path and path.stem)
async def test_recording_reads_as_expected(model, path, size):
    case = json.loads(path.read_text())
    body, expect = case["body"].encode(), case["expect"]
    api = {"openai": "openai-chat"}.get(case["api"], case["api"])
    raw = Raw(case["status"], [body[at : at + size] for at in range(0, len(body), size)], case["headers"])
    if BETTER.get(path.stem) == "cut_off":
        assert (await ask(model, raw, api)).cut_off
    elif "error" in expect:
        with pytest.raises(ProviderError) as caught:
            await ask(model, raw, api)
        assert caught.value.kind == BETTER.get(path.stem, FAULTS.get(expect["error"], expect["error"]))
    else:
        reply = await ask(model, raw, api)
        assert reply.text == expect["text"]
        assert [{"name": call.name, "arguments": call.parsed} for call in reply.calls] == expect["tool_calls"]
        if usage := expect["usage"]:
            cached = (reply.usage.cache_read_tokens + reply.usage.cache_write_tokens) * (api == "anthropic")
            assert (reply.usage.input_tokens - cached, reply.usage.output_tokens) == (usage["input"], usage["output"])
