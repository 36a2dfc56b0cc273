"""The request that a schedule or a tracker keeps for its tasks. It is sealed if it holds a secret."""

import json
import re
from typing import Any

from executor.core.errors import Invalid
from executor.core.text import Masker
from executor.engine.sealing import Sealer
from executor.engine.submissions import Submission
from executor.formats.requests import TaskRequest


def require_own_branches(trial: Submission, each: str) -> None:
    """Raises Invalid. `each` is what a task is made for."""
    if trial.workspace.branch and not re.search(r"\{(id|key)\}", trial.workspace.branch):
        raise Invalid("bad_branch", f"Each {each} needs a branch of its own. Put {{id}} in the branch's name.")


def keep(request: TaskRequest, trial: Submission, masker: Masker, sealer: Sealer, purpose: str) -> tuple[str, int]:
    """What to store, and whether that is sealed."""
    unmasked = json.dumps(request.as_sent())
    spellings = (unmasked, unmasked.replace("\\n", "\n"))
    if trial.secrets or any(masker.mask(text) != text for text in spellings):
        return sealer.seal(purpose, unmasked), 1
    return unmasked, 0


def restore(stored: str, sealed: int, sealer: Sealer, purpose: str, group: str, code: str) -> TaskRequest:
    """In `group`, unless it names another. Raises Invalid."""
    text = sealer.open(purpose, stored) if sealed else stored
    try:
        fields: dict[str, Any] = {"group": group} | json.loads(text)
        return TaskRequest.model_validate(fields)
    except ValueError:
        raise Invalid(code, "Its task cannot be read. If a newer release added it, upgrade.") from None
