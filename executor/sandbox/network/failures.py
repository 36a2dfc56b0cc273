"""Why a connection was not made."""

from dataclasses import dataclass

from executor.core.addresses import address_of, is_loopback
from executor.core.hosts import Endpoint


@dataclass(frozen=True)
class Refusal:
    endpoint: Endpoint
    is_private: bool = False  # a wildcard covers it, but it leads to an address that is not global

    @property
    def to_allow(self) -> str:
        """The text to add to EXECUTOR_NETWORK."""
        host = self.endpoint.host
        is_website = self.endpoint.port in (80, 443) and not address_of(host) and not is_loopback(host)
        return host if is_website else str(self.endpoint)

    @property
    def message(self) -> str:
        """One sentence, for the agent and the log."""
        cause = ", because a wildcard covers only public addresses" if self.is_private else ""
        hint = f"to allow it, the operator can add {self.to_allow} to EXECUTOR_NETWORK"
        return f"The sandbox refused a connection to {self.endpoint}{cause}; {hint}."


class Refused(Exception):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.message)
        self.refusal = refusal


class Unreachable(Exception):
    """An allowed host cannot be reached. The text says why, as the rest of a sentence, and holds no password."""
