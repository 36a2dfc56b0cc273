"""OpenAI's Codex, headless. It never asks; inside our sandbox its own is off, and outside it is `workspace-write`."""

import json
import re
from dataclasses import astuple
from pathlib import Path

from executor.agents.assignment import Assignment
from executor.agents.conversation import Json
from executor.agents.external.program import LineAgent, flag, text_of
from executor.agents.providers.wire import count
from executor.core.commands import Outcome
from executor.core.log import EntryType, Usage
from executor.core.state import Ending
from executor.sandbox.shell import Shell

_OWN_SANDBOX = ["--sandbox", "workspace-write", "-c", "sandbox_workspace_write.network_access=true"]
_STATUS = re.compile(r"status:? (\d{3})")


class Codex(LineAgent):
    def __init__(self, assignment: Assignment) -> None:
        super().__init__(assignment)
        self.priced_as = f"openai/{assignment.name}"

    def reset(self) -> None:
        super().reset()
        self._begun: set[str] = set()

    def argv(self) -> list[str]:
        assignment = self.assignment
        argv = [*self.command(), "exec", "--json", "--skip-git-repo-check", *flag("-m", assignment.name)]
        if not any("sandbox" in word for word in self.command()[1:]):
            argv += ["--sandbox", "danger-full-access"] if assignment.shell.sandbox else _OWN_SANDBOX
        if url := assignment.provider.base_url:
            own = f'{{name="executor",base_url={json.dumps(url)},wire_api="responses",env_key="CODEX_API_KEY"}}'
            argv += ["-c", f"model_providers.executor={own}", "-c", 'model_provider="executor"']
        return [*argv, *flag("resume", self.session.id), "-"]

    def shell(self) -> Shell:
        env = self.own_variables(("CODEX_", "OPENAI_"), key="CODEX_API_KEY")
        folder = Path(env.get("CODEX_HOME") or Path(self.assignment.environ.get("HOME") or Path.home()) / ".codex")
        folder.mkdir(parents=True, exist_ok=True)
        if self.assignment.provider.base_url:
            env.setdefault("CODEX_API_KEY", "none")
        elif "OPENAI_API_KEY" in env and not (folder / "auth.json").exists():  # a login outranks a key that is around
            env.setdefault("CODEX_API_KEY", env["OPENAI_API_KEY"])
        return super().shell().with_writable(env, [folder])

    def read(self, event: Json) -> None:
        match event["type"]:
            case "thread.started":
                self.open_session(event.get("thread_id"))
            case "item.started" | "item.completed":
                self._read_item(event["item"], done=event["type"] == "item.completed")
            case "error":  # often only a reconnection; the turn's own last event decides
                self.log(EntryType.NOTE, text_of(event.get("message")))
            case "turn.completed":
                self._read_usage(event)
                self.verdict = Outcome(Ending.SUCCEEDED, text=self.last_text)
            case "turn.failed":
                detail = text_of(event["error"].get("message"))
                status = _STATUS.search(detail)
                self.verdict = self.provider_failed(status and int(status[1]), detail)

    def _read_usage(self, event: Json) -> None:
        """It gives the totals of the whole session."""
        totals = [count(event, "usage", key) for key in ("input_tokens", "output_tokens", "cached_input_tokens")]
        gained = [total - earlier for total, earlier in zip(totals, astuple(self.session.reported), strict=False)]
        self.usage = Usage(*(gained if min(gained) >= 0 else totals))
        self.session.reported = Usage(*totals)

    def _read_item(self, item: Json, *, done: bool) -> None:
        words = {"agent_message": EntryType.TEXT, "reasoning": EntryType.THINKING, "error": EntryType.NOTE}
        match item["type"]:
            case "command_execution":
                tool = "shell"
                request = item["command"]
                result = item.get("aggregated_output") or ""
                failed = item.get("exit_code") != 0  # none at all: it was declined or abandoned
                if failed:
                    result += f"\n[exit code {item.get('exit_code')}]"
            case "mcp_tool_call":
                tool = f"{item.get('server')}__{item.get('tool')}"
                request = json.dumps(item.get("arguments"))
                result = text_of((item.get("error") or {}).get("message") or (item.get("result") or {}).get("content"))
                failed = bool(item.get("error"))
            case "file_change":
                tool = "edit"
                request = ", ".join(change["path"] for change in item.get("changes") or ())
                result = item.get("status") or ""
                failed = False
            case kind:
                if done and kind in words:
                    self.log(words[kind], item.get("text") or item.get("message") or "")
                return
        if item["id"] not in self._begun:
            self._begun.add(item["id"])
            self.log(EntryType.TOOL, request, tool)
        if done:
            failed = failed or item.get("status") in ("failed", "declined")
            self.log_result(result, tool, failed=failed)
