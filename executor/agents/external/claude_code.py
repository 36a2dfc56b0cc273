"""Claude Code, headless. It may edit files and run any command without asking; the sandbox is what confines it."""

import json
import time
from dataclasses import replace
from pathlib import Path

from executor.agents.conversation import Json, as_object
from executor.agents.external.program import LineAgent, flag, text_of
from executor.agents.providers.anthropic import read_usage
from executor.agents.providers.wire import count
from executor.core.commands import Outcome
from executor.core.log import EntryType, Usage
from executor.core.state import Ending
from executor.sandbox.shell import Shell

_ALLOWED_TOOLS = "Bash,Read,Edit,Write,Glob,Grep,WebFetch,WebSearch"
_STATUS_OF = {"authentication_failed": 401, "billing_error": 402, "rate_limit": 429, "invalid_request": 400}


class ClaudeCode(LineAgent):
    def reset(self) -> None:
        super().reset()
        self._turns = 0
        self._tools: dict[str, str] = {}
        self._replies: dict[str, Usage] = {}
        self._status: int | None = None
        self._resets_at = 0

    def argv(self) -> list[str]:
        assignment = self.assignment
        argv = [*self.command(), "-p", "--output-format", "stream-json", "--verbose"]
        argv += ["--max-turns", str(max(self.turns_left, 1)), *flag("--resume", self.session.id)]
        argv += flag("--model", assignment.name) + flag("--append-system-prompt", assignment.spec.system)
        if (left := assignment.supervisor.dollars_left) is not None:
            argv += ["--max-budget-usd", f"{max(left, 0.0001):.4f}"]
        if not any("permission" in word for word in self.command()):
            argv += ["--permission-mode", "acceptEdits", "--allowedTools", _ALLOWED_TOOLS]
        return argv

    def shell(self) -> Shell:
        assignment = self.assignment
        env = self.own_variables(("ANTHROPIC_", "CLAUDE_"), key="ANTHROPIC_API_KEY", url="ANTHROPIC_BASE_URL")
        home = Path(assignment.environ.get("HOME") or Path.home())
        folder = Path(env.get("CLAUDE_CONFIG_DIR") or home / ".claude")
        folder.mkdir(parents=True, exist_ok=True)
        return super().shell().with_writable(env, [folder, home / ".claude.json"])

    def read(self, event: Json) -> None:
        match event["type"]:
            case "assistant":
                self._read_reply(event)
            case "user" if not event.get("parent_tool_use_id") and isinstance(event["message"]["content"], list):
                for block in event["message"]["content"]:
                    if block["type"] == "tool_result":
                        tool = self._tools.pop(block.get("tool_use_id"), None)
                        self.log_result(text_of(block.get("content")), tool, failed=bool(block.get("is_error")))
            case "system" if event.get("subtype") == "init":
                self.open_session(event.get("session_id"))
            case "system" if event.get("subtype") == "api_retry":
                cause = event.get("error_status") or event.get("error")
                self.log(EntryType.NOTE, f"Claude Code is retrying a request ({cause}).")
            case "rate_limit_event" if event["rate_limit_info"].get("status") == "rejected":
                self._resets_at = int(event["rate_limit_info"].get("resetsAt") or 0)
            case "result":
                self.verdict = self._read_result(event)

    def _read_reply(self, event: Json) -> None:
        message = event["message"]
        self._status = _STATUS_OF.get(event.get("error") or "")
        if message.get("usage"):  # a running total, in case the agent is stopped before it gives its own
            self._replies[message.get("id") or ""] = read_usage(message["usage"])
            self.usage = sum(self._replies.values(), Usage())
            self.priced_as = f"anthropic/{message.get('model')}"
        if event.get("parent_tool_use_id"):
            return  # a subagent's calls do not count in the streak
        for block in message["content"]:
            if block["type"] == "tool_use":
                self._tools[block["id"]] = block["name"]
                self.log(EntryType.TOOL, json.dumps(block.get("input"), ensure_ascii=False), block["name"])
            elif block["type"] in ("text", "thinking") and block.get(block["type"]):
                self.log(EntryType(block["type"]), block[block["type"]])

    def turns_taken(self) -> int:
        return self._turns or len(self._replies) or 1

    def _own_cost(self, event: Json) -> float | None:
        """Its tokens are those of this run. Its cost is the whole session's, where its count for each model is."""
        if event.get("total_cost_usd") is None:
            return None
        total = max(0.0, float(event["total_cost_usd"]))
        written = sum(count(one, "outputTokens") for one in as_object(event.get("modelUsage")).values())
        of_session = written >= self.session.reported.output_tokens + count(event, "usage", "output_tokens")
        cost = self.session.new_cost(total) if of_session else total
        self.session.reported = Usage(output_tokens=written, cost_usd=total)
        return cost

    def _read_result(self, event: Json) -> Outcome:
        if event.get("usage"):
            self.usage = replace(read_usage(event["usage"]), cost_usd=self._own_cost(event))
        self._turns = count(event, "num_turns")
        detail = text_of(event.get("result") or event.get("errors"))
        match event.get("subtype"):
            case "success" if not event.get("is_error"):
                return Outcome(Ending.SUCCEEDED, text=detail or self.last_text)
            case "success":  # with `is_error`: its API failed
                wait = {"retry-after": str(self._resets_at - time.time())}  # passed over if it is not in the future
                return self.provider_failed(event.get("api_error_status") or self._status, detail, wait)
            case "error_max_turns":
                return Outcome(Ending.OUT_OF_TURNS, f"The agent did not finish in {self.assignment.max_turns} turns.")
            case "error_max_budget_usd":
                return Outcome(Ending.PAUSED)  # the next attempt's check finds which budget is spent
        return self.assignment.failed(f"The agent failed ({event.get('subtype')}). {detail}".strip())
