"""What a provider's error means for the attempt. Codes outrank prose, since "quota" often means mere throttling."""

import math
import re
import time
from collections.abc import Mapping
from email.utils import parsedate_to_datetime
from enum import StrEnum

from executor.core.commands import Outcome
from executor.core.log import Usage
from executor.core.state import Ending
from executor.core.text import one_line


class Fault(StrEnum):
    THROTTLED = "throttled"  # or down: wait
    UNREACHABLE = "unreachable"  # no connection was made: wait
    AUTH = "auth"
    QUOTA = "quota"
    OVERFLOW = "context_overflow"
    OUTPUT_CAP = "output_cap"  # the output limit that we asked for is more than the model allows
    STALE_THINKING = "stale_thinking"
    CUT_OFF = "cut_off"  # the reply reached its output limit, and the provider calls that an error
    MISTAKE = "mistake"  # the model's own
    BAD_REQUEST = "bad_request"


class ProviderError(Exception):
    def __init__(self, fault: Fault, message: str, retry_after_ms: int = 0) -> None:
        super().__init__(message)
        self.fault = fault
        self.message = message
        self.retry_after_ms = retry_after_ms
        self.usage: Usage | None = None  # of a reply that broke off

    def outcome(self) -> Outcome:
        if self.fault in (Fault.THROTTLED, Fault.UNREACHABLE):
            return Outcome(Ending.THROTTLED, self.message, reason=self.fault.value, retry_after_ms=self.retry_after_ms)
        if self.fault in (Fault.AUTH, Fault.QUOTA):
            return Outcome(Ending.BLOCKED, self.message, reason=self.fault.value)
        return Outcome(Ending.FAILED, self.message, reason=Fault.BAD_REQUEST.value)


_CODES = {
    Fault.QUOTA: "insufficient_quota credit_balance_exhausted organization_spend_limit_exceeded billing_error "
    "project_spend_limit_exceeded organization_usage_limit_exceeded enforced_spend_limit_reached",
    Fault.AUTH: "authentication_error permission_error invalid_api_key unauthenticated permission_denied",
    Fault.OVERFLOW: "context_length_exceeded exceed_context_size_error too_many_prompt_tokens request_too_large",
    Fault.MISTAKE: "tool_use_failed output_parse_failed",
    Fault.THROTTLED: "rate_limit_exceeded rate_limit_error ratelimitreached slow_down resource_exhausted "
    "overloaded_error server_is_overloaded unavailable_error timeout_error",
}
_WORDS = {
    Fault.OUTPUT_CAP: r"max_(completion_|output_)?tokens\W.{0,60}"
    r"(too large|maximum allowed|less than or equal|at most)",
    Fault.OVERFLOW: r"prompt (is )?too long|context (length|size|window|limit)"
    r"|input token count.{0,40}exceeds|no user query",
    Fault.QUOTA: r"credit balance is too low|reached your specified.{0,30}usage limits|spend limit",
    Fault.AUTH: r"api key not valid|valid api key",
    Fault.STALE_THINKING: r"signature.{0,60}thinking|thinking.{0,80}(signature|cannot be modified)|encrypted.content",
    Fault.CUT_OFF: r"^token limit reached",
    Fault.MISTAKE: r"(failed to parse|error parsing) (tool call|input at pos)",
}


def classify(status: int | None, body: object, headers: Mapping[str, str]) -> ProviderError:
    """`status` is None for an error inside a 200. `body` is parsed JSON, or text."""
    body = body[0] if isinstance(body, list) and body else body
    outer = body if isinstance(body, dict) else {"message": body}
    inner = outer.get("error") or outer
    error = inner if isinstance(inner, dict) else {"message": inner}
    details, metadata = (part if isinstance(part := error.get(key), dict) else {} for key in ("details", "metadata"))
    said = " ".join(str(part) for part in (error.get("message") or error.get("detail"), metadata.get("raw")) if part)
    codes = {str(code).lower() for code in (*map(error.get, ("code", "type", "status")), details.get("error_code"))}
    status = status or next((n for n in map(error.get, ("status_code", "code")) if isinstance(n, int)), None)
    wait_ms = retry_after(headers)
    fault = _fault(status, codes, said[:5000].lower(), wait_ms, moderated="reasons" in metadata)
    if fault is Fault.BAD_REQUEST and headers.get("x-should-retry") == "true":
        fault = Fault.THROTTLED
    said = one_line(said or str(body or "no details"), 600)
    return ProviderError(fault, f"HTTP {status}: {said}" if status else said, wait_ms)


def _fault(status: int | None, codes: set[str], said: str, wait_ms: int, *, moderated: bool) -> Fault:
    if fault := next((fault for fault, known in _CODES.items() if codes.intersection(known.split())), None):
        return fault
    if status in (401, 403, 407) and not moderated:
        return Fault.AUTH
    if status == 402:
        return Fault.THROTTLED if wait_ms else Fault.QUOTA
    if status in (408, 409, 429):
        return Fault.THROTTLED
    if fault := next((fault for fault, words in _WORDS.items() if re.search(words, said)), None):
        return fault
    if status == 413:
        return Fault.OVERFLOW
    if status is None:
        return Fault.BAD_REQUEST if codes & {"invalid_request_error", "invalid_prompt"} else Fault.THROTTLED
    return Fault.THROTTLED if status >= 500 and status != 501 else Fault.BAD_REQUEST


def retry_after(headers: Mapping[str, str]) -> int:
    """Milliseconds, or 0. A value that is not positive is passed over."""
    for name, scale in (("retry-after-ms", 1), ("retry-after", 1000)):
        try:
            wait = float(headers.get(name, 0)) * scale
        except ValueError:
            try:
                wait = (parsedate_to_datetime(headers[name]).timestamp() - time.time()) * 1000
            except ValueError:
                continue
        if 0 < wait < math.inf:
            return math.ceil(wait)
    return 0
