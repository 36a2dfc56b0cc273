"""Commands that start work."""

import shutil
from pathlib import Path
from typing import Annotated

from typer import Option

from executor.cli import output
from executor.cli.command import OK, GlobalOptions, command
from executor.cli.commands import app
from executor.cli.flags import Flags, Given
from executor.cli.summary import wait_for
from executor.cli.task_options import COMMON_OPTIONS, Prompt, WorkflowOptions
from executor.core.errors import Invalid
from executor.formats.requests import QUEUE, TaskRequest
from executor.settings import Configuration

RunFlags = Annotated[Given, Flags(TaskRequest, COMMON_OPTIONS, without_panel=QUEUE)]
SubmitFlags = Annotated[Given, Flags(TaskRequest, (*COMMON_OPTIONS, "group", "group_max_cost"))]
_BATCH = "A task for each item of a CSV file, spreadsheet, Markdown checklist or JSON file; - reads stdin."
# What to look for on this machine, and a model to suggest if it is there.
_BY_KEY = {
    "anthropic": "anthropic/claude-sonnet-5-5",
    "openai": "openai/gpt-6.2-sol",
    "gemini": "gemini/gemini-flash-latest",
    "openrouter": "openrouter/openrouter/auto",
}
_BY_PROGRAM = {"claude": "claude-code", "codex": "codex", "ollama": "ollama/qwen3", "llama-server": "llamacpp/default"}


@command(app)
async def demo(
    options: GlobalOptions,
    night: Annotated[bool, Option("--night", help="Watch eight tickets instead, which are merged or held.")] = False,
) -> int:
    """Watch it work, with no key: the model's replies are scripted.

    One task fails, is retried, goes to a stronger model and succeeds.
    """
    from executor.cli.demo.ladder import run_ladder
    from executor.cli.demo.night import run_night

    if night:
        return await run_night(options)
    return await run_ladder(options)


@command(app)
async def run(options: GlobalOptions, flags: RunFlags, workflow: WorkflowOptions, prompt: Prompt = None) -> int:
    """Work one task here and now, with no daemon.

    The agent changes the current folder in place, unless you give --worktree, --land, --pull-request or another git
    option. Ctrl-C pauses the task. The defaults are in .executor.yaml and `executor config`.

      executor run "Fix the export" --model claude-code --verify "make test"
    """
    from executor.cli.foreground import foreground

    request = workflow.request(prompt, flags)
    async with foreground(options) as session:
        try:
            started = await session.client.submit(**request)
        except Invalid as error:
            if error.code == "no_model":
                raise _no_model(options.config) from None
            raise
        return await session.work({started.id: session.new_view(started)})


def _no_model(config: Configuration) -> Invalid:
    found = {
        model: f"{config.key_variable(model)} is set"
        for provider, model in _BY_KEY.items()
        if config.providers[provider].api_key
    }
    path = config.environ.get("PATH")
    found |= {
        model: f"{program} is installed" for program, model in _BY_PROGRAM.items() if shutil.which(program, path=path)
    }
    found |= {f"{name.replace('_', '-')}/NAME": "from your settings" for name in config.settings.providers}
    if found:
        width = max(map(len, found))
        lines = ["No model is set. Type one of these, then run the command again:"]
        lines += (f"  export EXECUTOR_MODEL={model:<{width}}  # {reason}" for model, reason in found.items())
    else:
        lines = [
            "No model is set, and no key or agent program was found. Type one of these, then run the command again:"
        ]
        lines += (
            f"  export {config.key_variable(model)}=YOUR_KEY EXECUTOR_MODEL={model}" for model in _BY_KEY.values()
        )
        lines.append("  ollama pull qwen3 && export EXECUTOR_MODEL=ollama/qwen3  # local; needs Ollama")
    lines.append(f"Or pass --model. To keep the choice, put it in {config.files[0]}. `executor demo` needs no model.")
    return Invalid("no_model", "\n".join(lines))


@command(app)
async def submit(
    options: GlobalOptions,
    flags: SubmitFlags,
    workflow: WorkflowOptions,
    prompt: Prompt = None,
    batch: Annotated[Path | None, Option(metavar="FILE", help=_BATCH)] = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Show the tasks, and queue none.")] = False,
    wait: Annotated[bool, Option("--wait", help="Then wait, as `executor wait` does.")] = False,
) -> int:
    """Queue a task, or a list of tickets, for the daemon.

    It prints their ids, and `executor serve` works them. Agents change the current folder in place, unless you give
    --worktree, --land, --pull-request or another git option. The defaults are in .executor.yaml and `executor config`.

      executor submit --batch TODO.md --land night --model claude-code
    """
    if batch:
        from executor.cli.batch.reading import read_batch
        from executor.cli.batch.submitting import submit_batch

        if prompt or workflow.file or flags.get("key"):
            raise Invalid("invalid_request", "With --batch, the prompts, workflows and keys go in the file's lines.")
        requests = read_batch(batch, workflow.with_flags(flags), options.config.providers)
        for note in requests.notes:
            output.note(note)
        for warning in requests.warnings:
            output.warn(warning)
    else:
        request = workflow.request(prompt, flags)
    async with options.client() as client:
        if dry_run:
            from executor.cli.batch.dry_run import batch_of, show_dry_run

            await show_dry_run(options, client, requests if batch else batch_of(request))
            return OK
        tasks = await submit_batch(client, requests) if batch else [await client.submit(**request)]
        for message in dict.fromkeys(notice.message for one in tasks for notice in one.warnings):
            output.warn(message)
        for one in tasks:
            if not (wait and options.json):
                options.show(one, one.id)
        if wait and tasks:
            return await wait_for(options, client, [one.id for one in tasks])
    return OK
