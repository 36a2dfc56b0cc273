"""Commands for the maintenance of the database. They open the store themselves, and need no daemon."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from executor.cli.command import GlobalOptions, command
from executor.cli.commands import add_group
from executor.cli.pruning import Kept, kept_lines
from executor.cli.selection import Group
from executor.core.errors import Invalid
from executor.core.text import counted
from executor.core.units import parse_duration_option

db = add_group("db", "Back up, prune or move the database.")
_OLDER_THAN = "Tasks that ended this long ago, like 30d. Default: EXECUTOR_RETENTION, or any age with --group."


@command(db)
async def backup(
    options: GlobalOptions, path: Annotated[Path, Argument(metavar="PATH", help="A file that does not exist yet.")]
) -> None:
    """Write a verified copy of the database, while nodes keep running."""
    from executor.daemon.backups import back_up

    config = options.local_config("db backup")
    tasks = await back_up(config, path.absolute())
    folders = (config.settings.state_dir / name for name in ("workspaces", "repositories"))
    left_out = [config.key_file, *config.files, *folders]
    keep = [str(one) for one in left_out if one.exists()]
    lines = [f"Backed up {counted(tasks, 'task')} to {path}, and verified the copy."]
    if keep:
        lines += ["It does not hold these; keep them too:", *(f"  {one}" for one in keep)]
    options.show({"path": str(path.absolute()), "tasks": tasks, "also_keep": keep}, "\n".join(lines))


@command(db)
async def prune(
    options: GlobalOptions,
    older_than: Annotated[str | None, Option(metavar="DURATION", help=_OLDER_THAN)] = None,
    group: Group = None,
    branches: Annotated[
        bool, Option("--branches", help="Also delete their branches, if the work has landed or was merged.")
    ] = False,
    dry_run: Annotated[bool, Option("--dry-run", help="Change nothing, and say what would go.")] = False,
) -> None:
    """Remove ended tasks, with their logs, audit and checkouts.

    Your own folders stay, and so do the tasks' branches unless you give --branches.
    """
    from executor.daemon.services import open_services

    config = options.local_config("db prune")
    age = config.settings.retention if group is None else 0
    if older_than or (older_than is not None and group):  # an empty variable must not stand for any age
        age = parse_duration_option("--older-than", older_than)
    if age is None:
        raise Invalid("invalid_request", "Say how old: --older-than 30d, or set EXECUTOR_RETENTION. Or name a --group.")
    async with open_services(config) as services:
        found = await services.pruner.prune(age, group=group, branches=branches, dry_run=dry_run)
    result: dict[str, object] = {"pruned": len(found.removed), "ids": found.removed, "dry_run": dry_run}
    result["kept"] = found.kept
    lines = [f"{'Would prune' if dry_run else 'Pruned'} {counted(len(found.removed), 'task')}."]
    lines += kept_lines("Task", "tasks", [Kept(task_id, task_id, reason) for task_id, reason in found.kept.items()])
    if branches:
        kept = [Kept(one.task_id, one.name, one.kept_because) for one in found.branches if one.kept_because]
        deleted = counted(len(found.branches) - len(kept), "branch", "branches")
        lines.append(f"{'Would delete' if dry_run else 'Deleted'} {deleted}.")
        lines += kept_lines("Branch", "branches", kept)
        result["branches"] = [
            {"task": one.task_id, "name": one.name, "deleted": not one.kept_because, "reason": one.kept_because}
            for one in found.branches
        ]
    options.show(result, "\n".join(lines))


@command(db)
async def copy(
    options: GlobalOptions, url: Annotated[str, Argument(metavar="URL", help="postgresql://… of an empty database.")]
) -> None:
    """Copy the SQLite database into PostgreSQL, and verify the copy.

    Stop all nodes first. The SQLite file stays as it is.
    """
    from executor.daemon.backups import copy_to_postgres

    rows = await copy_to_postgres(options.local_config("db copy"), url)
    next_step = "Set EXECUTOR_DATABASE_URL to it, and start the node with the same state folder."
    said = f"Copied and verified {counted(rows['tasks'], 'task')}. {next_step}"
    options.show({"tasks": rows["tasks"], "rows": rows}, said)
