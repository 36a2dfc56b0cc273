"""The command that sets a project up."""

import os
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from executor.cli import output
from executor.cli.checks import show_check
from executor.cli.command import FAILED, OK, GlobalOptions, command
from executor.cli.commands import app
from executor.cli.task_options import current_folder
from executor.core.errors import Invalid
from executor.core.text import if_any

if TYPE_CHECKING:
    from executor.cli.project.recipes import Project


@command(app)
async def init(
    options: GlobalOptions,
    force: Annotated[bool, Option("--force", help="Write the file anew, although there is one.")] = False,
) -> int:
    """Find out how to test the project in this folder, and try that.

    It writes .executor.yaml, which each task submitted here then uses, and runs its commands in a checkout of your
    last commit. It needs no model.
    """
    from executor.cli.project.trial import Stage, Trial
    from executor.formats.project import PROJECT_FILE

    stages: list[Stage] = []

    def report(stage: Stage) -> None:
        stages.append(stage)
        show_check(stage, options.messages, if_any(" ({:.1f}s)", stage.seconds))
        if stage.output:
            output.say(textwrap.indent(stage.output, "    "), "dim", options.messages)

    file = Path(current_folder(), PROJECT_FILE)
    trial = Trial(options.local_config("init"), file.parent, report)
    project = await trial.project()
    written = force or not os.path.lexists(file)
    said = f"{PROJECT_FILE} is there already, and stays as it is. (`executor init --force` writes it anew.)"
    if written:
        said = _write(file, project)
    output.say(f"{said}\nTrying it in a checkout of your last commit, with no model.", None, options.messages)
    await trial.run()
    passed = all(stage.status != "failed" for stage in stages)
    if options.json:
        output.data({"ok": passed, "file": str(file), "written": written, "stages": [vars(one) for one in stages]})
    elif passed:
        output.say('It works. Next: executor run "Your first ticket" --worktree', "bold")
    else:
        tests_failed = any(stage.name == "verify" and stage.output for stage in stages)
        hint = "Unless these tests fail in your own checkout too, edit" if tests_failed else "Mend that, or edit"
        output.say(f"{hint} {PROJECT_FILE}, and run `executor init` again.", "bold")
    return OK if passed else FAILED


def _write(file: Path, project: "Project") -> str:
    """Returns what to tell the user."""
    from executor.cli.project.recipes import Recipe, recognise
    from executor.cli.project.text import project_text

    recipe, *others = recognise(project) or [Recipe("of no kind that was recognised", None)]
    text = project_text(recipe)
    try:
        if file.is_symlink():
            file.unlink()
        file.write_text(text, errors="surrogateescape")
    except OSError as error:
        raise Invalid("unwritable_file", f"Cannot write {file}: {error.strerror}.") from None
    also = if_any(" It also looks like this, which the file leaves out: {}.", "; ".join(one.kind for one in others))
    settings = [f"    {line}" for line in text.splitlines() if line and not line.startswith("#")]
    return "\n".join([f"Wrote {file.name} ({recipe.kind}).{also}", *settings])
