"""In plain words: where a task's landing stands."""

from executor.core.landing import Hold, Landing, LandingStatus
from executor.core.policy import Policy

_GOES_ON = {
    Hold.TARGET: "Mend that: it is queued again when the branch moves, or by `retry`.",
    Hold.OBSTACLE: "It is then queued again by itself.",
}


def sentence(landing: Landing, policy: Policy) -> str:
    target = landing.target
    match landing.status:
        case LandingStatus.QUEUED:
            return f"Its work is queued to land on {target}."
        case LandingStatus.CHECKING:
            return f"Its work is being merged with {target} and checked."
        case LandingStatus.REPAIRING:
            which = f" (repair {landing.repairs} of {policy.land_repairs})" if landing.repairs else ""
            return f"Its work is back with its agent, on top of {target}{which}. {landing.reason or ''}".rstrip()
        case LandingStatus.HELD:
            return held(landing)
        case LandingStatus.LANDED:
            return f"It has landed on {target} as {landing.commit}."
        case LandingStatus.FAILED:
            return f"It has not landed on {target}. {landing.reason}"


def repairs(landing: Landing) -> list[str]:
    """What its agent has had to mend, which may have undone others' work."""
    earlier = (reason for reason in dict.fromkeys(landing.repaired_for) if reason not in (landing.reason or ""))
    return [f"It went back to its agent for a repair. {reason}" for reason in earlier]


def held(landing: Landing) -> str:
    goes_on = _GOES_ON.get(landing.hold or Hold.PERSON, "")
    return f"Its landing on {landing.target} is held. {landing.reason} {goes_on}".rstrip()
