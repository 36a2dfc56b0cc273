"""What a provider's error means for the attempt. Codes outrank prose, since "quota" often means mere throttling."""

import math
import re
import time
from collections.abc import Mapping
from email.utils import parsedate_to_datetime
from enum import StrEnum

from executor.agents.conversation import Bill, Reply, as_object
from executor.agents.providers.limits import named_max_output, named_rate_limit, named_window
from executor.core.commands import Outcome
from executor.core.log import Usage
from executor.core.state import Ending, Reason
from executor.core.text import if_any, shorten

NO_CALL_CAME = "It said that the reply has a tool call, but none came"
ENDED_EARLY = "the reply ended early"
_TOO_LARGE = (
    "One request is more than the account's rate limit allows, so waiting cannot help. "
    "Raise that limit at the provider, use another model, or give a shorter prompt or a lower MAX_OUTPUT_TOKENS."
)


class ErrorKind(StrEnum):
    THROTTLED = "throttled"  # or down: wait
    UNREACHABLE = "unreachable"  # no connection was made: wait
    AUTH = "auth"
    QUOTA = "quota"
    OVERFLOW = "context_overflow"
    OUTPUT_CAP = "output_cap"  # the output limit that we asked for is more than the model allows
    OVER_RATE_LIMIT = "over_rate_limit"  # the request by itself is more than a whole minute's allowance
    OVER_OUTPUT_RATE_LIMIT = "over_output_rate_limit"  # the same, where only the reply counts
    REFUSED = "refused"  # by the provider's policy
    STALE_THINKING = "stale_thinking"
    CUT_OFF = "cut_off"  # the reply reached its output limit, and the provider calls that an error
    MISTAKE = "mistake"  # the model's own
    BAD_REQUEST = "bad_request"


class ProviderError(Exception):
    def __init__(self, kind: ErrorKind, message: str, retry_after_ms: int = 0, status: int | None = None) -> None:
        super().__init__(message)
        self.kind = kind
        self.status = status  # of HTTP
        self.message = message
        self.retry_after_ms = retry_after_ms
        self.usage: Usage | None = None  # of a reply that broke off
        self.bill: Bill | None = None  # of that reply, if it got as far as one
        self.window: int | None = None  # the most tokens that a request may have, if the error names that
        self.max_output: int | None = None  # the same for a reply

    @property
    def dropped_reply(self) -> Reply:
        """Empty but for what it cost."""
        return Reply(usage=self.usage, bill=self.bill)

    def outcome(self) -> Outcome:
        """How the attempt ends, if the agent cannot go on by itself."""
        match self.kind:
            case ErrorKind.THROTTLED:
                return Outcome(Ending.THROTTLED, self.message, retry_after_ms=self.retry_after_ms)
            case ErrorKind.UNREACHABLE:
                return Outcome(Ending.THROTTLED, self.message, reason=Reason.PROVIDER_UNREACHABLE)
            case ErrorKind.AUTH:
                return Outcome(Ending.BLOCKED, self.message, reason=Reason.AUTH)
            case ErrorKind.QUOTA:
                return Outcome(Ending.BLOCKED, self.message, reason=Reason.QUOTA)
            case ErrorKind.OVER_RATE_LIMIT | ErrorKind.OVER_OUTPUT_RATE_LIMIT:
                return Outcome(Ending.BLOCKED, f"{self.message} {_TOO_LARGE}", reason=Reason.QUOTA)
            case ErrorKind.REFUSED:
                return Outcome(Ending.FAILED, self.message, reason=Reason.REFUSED)
        return Outcome(Ending.FAILED, self.message, reason=Reason.BAD_REQUEST)


_CODES = {
    ErrorKind.QUOTA: "insufficient_quota credit_balance_exhausted organization_spend_limit_exceeded billing_error "
    "project_spend_limit_exceeded organization_usage_limit_exceeded enforced_spend_limit_reached",
    ErrorKind.AUTH: "authentication_error permission_error invalid_api_key unauthenticated permission_denied",
    ErrorKind.OVERFLOW: "context_length_exceeded exceed_context_size_error too_many_prompt_tokens request_too_large",
    ErrorKind.MISTAKE: "tool_use_failed output_parse_failed",
    ErrorKind.THROTTLED: "rate_limit_exceeded rate_limit_error ratelimitreached slow_down resource_exhausted "
    "overloaded_error server_is_overloaded unavailable_error timeout_error",
}
_WORDS = {
    ErrorKind.OUTPUT_CAP: r"max_(completion_|output_)?tokens\W.{0,60}"
    r"(too large|maximum allowed|less than or equal|at most)|range of max_tokens|maximum tokens you requested exceeds",
    ErrorKind.OVERFLOW: r"(prompt|input) (is )?too long|context (length|size|window|limit)"
    r"|input token count.{0,40}exceeds|no user query",
    ErrorKind.QUOTA: r"credit balance is too low|reached your specified.{0,30}usage limits|spend limit",
    ErrorKind.AUTH: r"api key not valid|valid api key|expired.?token|(token|api key)\b.{0,40}\bexpired",
    ErrorKind.STALE_THINKING: r"signature.{0,60}thinking|thinking.{0,80}(signature|cannot be modified)"
    r"|encrypted.content",
    ErrorKind.CUT_OFF: r"^token limit reached",
    ErrorKind.MISTAKE: r"(failed to parse|error parsing) (tool call|input at pos)|malformed.function.call",
}
MAX_UNMASKED = 100_000  # characters of a provider's words. Whoever shows them masks them first, and then cuts far more
# These outrank the codes, since they come under those of mere throttling.
_SPENT = re.compile(r"credits are depleted|exceeded its.{0,20} spending cap|insufficient balance|\blimit:? 0,")
_POLICY_CODE = re.compile(r"_policy(_violation)?$|^content_filter$")
_PERMANENT_CODE = re.compile(r"^invalid_|^unsupported_|image|not_found|^data_residency_mismatch$")


def classify(status: int | None, body: object, headers: Mapping[str, str]) -> ProviderError:
    """`status` is None for an error inside a 200. `body` is parsed JSON, or text."""
    if isinstance(body, list) and body:
        body = body[0]
    inner = as_object(body).get("error") or body
    error = as_object(inner) or {"message": inner}
    details = as_object(error.get("details"))
    metadata = as_object(error.get("metadata"))
    messages = (error.get("message") or error.get("Message") or error.get("detail"), metadata.get("raw"))
    detail = " ".join(str(part) for part in messages if part)
    codes = {str(code).lower() for code in (*map(error.get, ("code", "type", "status")), details.get("error_code"))}
    status = status or next((n for n in map(error.get, ("status_code", "code")) if isinstance(n, int)), None)
    wait_ms = retry_after(headers)
    kind = _error_kind(status, codes, detail[:5000].lower(), wait_ms, moderated="reasons" in metadata)
    if kind is ErrorKind.BAD_REQUEST and headers.get("x-should-retry") == "true":
        kind = ErrorKind.THROTTLED
    message = if_any("HTTP {}: ", status) + shorten(detail or str(body or "no details"), MAX_UNMASKED)
    found = ProviderError(kind, message, wait_ms, status)
    _read_limits(found, f"n_ctx {error.get('n_ctx')}. {detail[:5000]}")
    return found


def _read_limits(error: ProviderError, detail: str) -> None:
    rate = named_rate_limit(detail)
    match error.kind:
        case ErrorKind.OVERFLOW:
            error.window = named_window(detail)
        case ErrorKind.OUTPUT_CAP:
            error.max_output = named_max_output(detail)
        case ErrorKind.OVER_RATE_LIMIT if rate:
            error.window = rate.limit
        case ErrorKind.OVER_OUTPUT_RATE_LIMIT if rate:
            error.max_output = rate.limit


def _never_passes(status: int | None, codes: set[str], detail: str) -> ErrorKind | None:
    """What looks like throttling, though no wait would help."""
    if _SPENT.search(detail):
        return ErrorKind.QUOTA
    if rate := named_rate_limit(detail):
        too_large = rate.requested > rate.limit
    else:
        too_large = "request too large" in detail and (status == 429 or "rate_limit_exceeded" in codes)
    if not too_large:
        return None
    if "output tokens per" in detail:
        return ErrorKind.OVER_OUTPUT_RATE_LIMIT
    return ErrorKind.OVER_RATE_LIMIT


def _error_kind(status: int | None, codes: set[str], detail: str, wait_ms: int, *, moderated: bool) -> ErrorKind:
    if any(map(_POLICY_CODE.search, codes)):
        return ErrorKind.REFUSED
    if kind := _never_passes(status, codes, detail):
        return kind
    if kind := next((kind for kind, known in _CODES.items() if codes.intersection(known.split())), None):
        return kind
    if status in (401, 403, 407) and not moderated:
        return ErrorKind.AUTH
    if status == 402 and not wait_ms:
        return ErrorKind.QUOTA
    if status in (402, 408, 409, 429):
        return ErrorKind.THROTTLED
    if kind := next((kind for kind, words in _WORDS.items() if re.search(words, detail)), None):
        return kind
    if status == 413:
        return ErrorKind.OVERFLOW
    if status is None and not any(map(_PERMANENT_CODE.search, codes)):
        return ErrorKind.THROTTLED
    if status is not None and status >= 500 and status != 501:
        return ErrorKind.THROTTLED
    return ErrorKind.BAD_REQUEST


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
