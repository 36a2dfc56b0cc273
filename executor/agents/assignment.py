"""What an agent, built in or external, is given for one attempt."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

from executor.agents.journal import Journal
from executor.agents.long_output import LongOutput
from executor.agents.orientation import Orientation
from executor.agents.providers.keys import KeyCommand
from executor.concurrency import Resources
from executor.core.commands import Outcome
from executor.core.log import Entry, Usage
from executor.core.rules.gates import match_choice
from executor.core.spec import StepSpec
from executor.core.state import Action, Ending, Notice
from executor.core.text import abridged
from executor.sandbox.files import Files
from executor.sandbox.shell import Shell
from executor.settings import Provider
from executor.settings.providers import provider_of


class Supervisor(Protocol):
    """The node's side of an attempt."""

    dollars_left: float | None  # in the tightest budget, as of the last check

    async def build_prompt(self, *, handoff: bool) -> str:
        """The prompt for a fresh conversation; with `handoff`, also what the log says has been tried."""

    async def look_for_messages(self) -> None:
        """Learn of an operator's messages that another process has only just stored."""

    @property
    def has_messages(self) -> bool:
        """From an operator, which neither `build_prompt` nor `take_messages` has returned."""

    def take_messages(self) -> str:
        """Those messages, for the agent's log."""

    async def confirm_messages(self) -> None:
        """Flush the journal, and record that the messages in it have been delivered. Nothing, if there are none."""

    def stop_requested(self) -> Outcome | None:
        """A pause or a shutdown."""

    async def check_limits(self) -> Outcome | None:
        """A spent budget, or a provider that has told the node to wait."""

    async def check_budgets(self) -> Outcome | None:
        """A spent budget."""

    async def set_acting(self, acting: Action | None) -> None:
        """Flush the journal, and record that a `once` action has begun or ended."""

    async def warn(self, notice: Notice) -> None: ...

    def price(self, usage: Usage, priced_as: str | None = None) -> Usage:
        """With its cost or its estimate. `priced_as` is the model that answered, if that may be another."""

    def charge(self, usage: Usage, priced_as: str | None = None) -> None:
        """Price a model call and store it with the journal's next entry."""

    async def charged_since(self, seq: int) -> Usage:
        """What is stored for the step, from that log entry on."""

    def unmasked(self, entry: Entry) -> str:
        """An entry's text as it was before masking."""


class Worker(Protocol):
    """An agent, built in or external."""

    async def run(self) -> Outcome:
        """Until it says that it is done, or stops."""

    @property
    def can_go_on(self) -> bool:
        """Whether its conversation can be taken up again, and has a turn left."""

    def tell(self, message: str) -> None:
        """Log what the next `run` is to answer."""


@dataclass(frozen=True)
class Assignment:
    spec: StepSpec
    model: str  # PROVIDER/NAME
    name: str  # as the provider knows it
    provider: Provider
    has_own_price: bool  # by the PRICES setting, which outranks what a program reports
    key_variable: str
    key_command: KeyCommand | None
    max_turns: int
    cutoff: int
    tool_timeout_s: float
    journal: Journal
    shell: Shell
    files: Files
    long_output: LongOutput
    orientation: Orientation
    environ: Mapping[str, str]  # the node's, secrets and all
    supervisor: Supervisor
    resources: Resources  # last until the work has been checked, since it may come back

    @property
    def provider_name(self) -> str:
        return provider_of(self.model)

    def failed(self, message: str) -> Outcome:
        if self.journal.streak:
            message += f" The last tool error: {abridged(self.shell.masker.mask(self.journal.last_error), 500)}"
        return Outcome(Ending.FAILED, message)

    async def begin(self, action: Action, *, once: bool) -> None:
        """Store all that a restart would need to know of an action that is about to start."""
        await (self.supervisor.set_acting(action) if once else self.journal.flush())

    def choice_in(self, text: str) -> str | None:
        """The choice that the text is, or that stands alone on its last or first line."""
        lines = text.strip().splitlines() or [""]
        candidates = (form for line in (lines[-1], lines[0]) for form in (line, line.rpartition(":")[2]))
        found = (match_choice(form.strip(" *_`'\".!"), self.spec.choices) for form in candidates)
        return match_choice(text, self.spec.choices) or next(filter(None, found), None)
