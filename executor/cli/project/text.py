"""The project file that a recipe makes."""

import json
import re

from executor.cli.project.recipes import Recipe

_PLAIN = re.compile(r"(?!(null|Null|NULL)$)[\w./][\w ./*=&'\[\]<>,~|^$-]*(?<! )")


def project_text(recipe: Recipe) -> str:
    carry = "".join(f"\n  - {_scalar(path)}" for path in recipe.carry)
    lines = [
        f"# How executor prepares and checks this project ({recipe.kind}). Try a change with `executor init`.",
        "",
        "# Ignored files of your checkout that each task gets a copy of.",
        f"carry:{carry}" if carry else "# carry: [.env]",
        "",
        "# Runs before the agent. What it downloads is kept for later tasks.",
        _setting("prepare", recipe.prepare, "make dependencies"),
        "",
        "# Runs after the agent, and decides whether it succeeded.",
        _setting("verify", recipe.verify, "make test"),
    ]
    return "\n".join(lines) + "\n"


def _setting(key: str, command: str | None, example: str) -> str:
    if command:
        return f"{key}: {_scalar(command)}"
    return f"# {key}: {example}"


def _scalar(text: str) -> str:
    """YAML reads a JSON string as it is."""
    if _PLAIN.fullmatch(text):
        return text
    return json.dumps(text)
