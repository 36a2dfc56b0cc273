"""The request that a schedule or a tracker keeps for its tasks. It is sealed if it holds a secret."""

import json
import re

from executor.core.errors import Invalid
from executor.core.text import Masker
from executor.engine.sealing import Sealer
from executor.engine.submissions import Submission
from executor.formats.requests import TaskRequest
from executor.store.schedules import Schedule
from executor.store.trackers import Tracker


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


def restore(kept: Schedule | Tracker, kind: str, sealer: Sealer) -> TaskRequest:
    """It is in the group of its keeper's name, unless it names another. Raises Invalid."""
    text = sealer.open(f"{kind} {kept.id}", kept.request) if kept.sealed else kept.request
    try:
        return TaskRequest.model_validate({"group": kept.name} | json.loads(text))
    except ValueError:
        raise Invalid(f"bad_{kind}", "Its task cannot be read. If a newer release added it, upgrade.") from None
