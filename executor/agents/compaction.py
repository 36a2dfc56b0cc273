"""Keeps a conversation inside the model's window: old tool outputs give way to stubs, and then the model sums up.

Each shortening costs the provider's cache, so it waits until the window is nearly full, and then frees much at once.
It is decided from the log alone, so that a restart decides the same.
"""

import json
from dataclasses import asdict, replace
from functools import partial

from executor.agents import recaps
from executor.agents.conversation import (
    SHORTENED,
    SUMMED_UP,
    WINDOW,
    Conversation,
    Item,
    PerItem,
    Reply,
    Shortening,
    Turn,
    size_of,
)
from executor.agents.providers.errors import ErrorKind, ProviderError
from executor.agents.providers.model import Model
from executor.agents.transcript import Transcript
from executor.core.log import EntryType
from executor.core.text import fair_length, shorten

# Shares of the window.
FULL = 0.85  # the rest is for the reply
ROOMY = 0.55  # stubs are enough if they bring it down to this
SUMMABLE = 0.9  # there is still room for a summary
SENDABLE = 0.95
NEWEST = 0.1  # for the turns that keep their results; the very last always does
LAST_RESULTS = 0.3
ONE_RESULT = 0.2
RECAP_PART = 0.08
WORTHWHILE = 0.9  # of the conversation; stubs that leave more are not made
COSTLY_TOKENS = 100_000  # from here on, stubs are worth their money in any window
MAX_OUTPUT_LENGTH = 30_000
MIN_OUTPUT_LENGTH = 2000
MAX_PART_LENGTH = 12_000
MIN_PART_LENGTH = 250
MAX_OVERFLOWS = 4  # in a row; then no turn is kept
USUAL_DENSITY = 0.3
PLAUSIBLE_DENSITY = 0.15  # some servers count too little, or leave out what is cached
_COST_ONLY_THE_SUMMARY = (
    ErrorKind.OVERFLOW,
    ErrorKind.OVER_RATE_LIMIT,
    ErrorKind.MISTAKE,
    ErrorKind.REFUSED,
    ErrorKind.BAD_REQUEST,
)


class Compactor:
    def __init__(self, transcript: Transcript, model: Model, known_window: int | None) -> None:
        self._transcript = transcript
        self._model = model
        self._known_window = known_window
        self._least_sizes = PerItem(partial(_least_size, drops_thinking=model.binds_thinking))

    @property
    def _conversation(self) -> Conversation:
        return self._transcript.conversation

    @property
    def window(self) -> int | None:
        """In tokens."""
        return min(filter(None, (self._known_window, self._conversation.learnt_window)), default=None)

    @property
    def _density(self) -> float:
        density = self._conversation.density
        return min(density, 1) if density >= PLAUSIBLE_DENSITY else USUAL_DENSITY

    def share(self, part: float, most: int) -> int:
        """The bytes of a part of the window, up to `most`."""
        return min(most, int(self.window * part / self._density)) if self.window else most

    @property
    def output_limit(self) -> int:
        """The characters that a tool's result may have."""
        return max(self.share(ONE_RESULT, MAX_OUTPUT_LENGTH), MIN_OUTPUT_LENGTH)

    async def ask(self, conversation: Conversation) -> Reply:
        """For a reply that fits beside it. Raises ProviderError."""
        room = self.window and int(self.window * SENDABLE - conversation.size * self._density)
        return await self._model(conversation, room)

    def learn(self, error: ProviderError) -> None:
        """From an overflow, which may name the window. A rate limit that one request exceeds acts as a window too."""
        named = error.window
        known = self.window
        tokens = self._conversation.size * self._density
        if named is None:
            window = min(tokens, known or tokens) * 0.9
        elif known is None or named < known:
            window = named
        else:  # it is our count of the tokens that is too low
            window = max(min(tokens, known * 0.9), known * 0.75)
        learnt = max(int(window), 1)
        limit = "the account's rate limit" if error.kind is ErrorKind.OVER_RATE_LIMIT else "the model's context"
        note = f"The conversation has outgrown {limit}, which is now taken as {learnt:,} tokens."
        self._transcript.log(EntryType.NOTE, note, call=WINDOW, payload=json.dumps(learnt))

    def forget_window(self) -> None:
        """Before the task is blocked, since its owner is asked to raise the limit that was learnt."""
        note = "The conversation cannot be made small enough for the account's rate limit."
        self._transcript.log(EntryType.NOTE, note, call=WINDOW, payload=json.dumps(None))

    async def make_room(self) -> bool:
        """Whether the conversation had to be shortened. Raises ProviderError."""
        conversation = self._conversation
        size = conversation.size
        costly = int(COSTLY_TOKENS / self._density)
        is_full = conversation.must_shorten or size > self.share(FULL, size)
        if not (is_full or size > costly) or conversation.is_shortened or not conversation.has_turns:
            return False
        if not is_full and not self._could_become_roomy(costly):
            return False
        stubs = self._stubs(costly)
        shortened = conversation.with_items(stubs.applied_to(conversation.items))
        if is_full and self._needs_summary(shortened, stubs):
            await self._sum_up(stubs, shortened)
            return True
        if shortened.size > size * (WORTHWHILE if is_full else ROOMY):
            return False
        before, after = (f"{round(one * self._density):,}" for one in (size, shortened.size))
        note = f"Old tool outputs give way to stubs: about {before} tokens become {after}."
        self._transcript.log(EntryType.NOTE, note, call=SHORTENED, payload=json.dumps(asdict(stubs)))
        return True

    def _could_become_roomy(self, costly: int) -> bool:
        """A conversation that is mostly replies cannot, and is asked at each turn, so this looks at few items."""
        items = self._conversation.items
        roomy = self._conversation.size * ROOMY
        least_sizes = self._least_sizes.of(items)
        if sum(least_sizes) > roomy:
            return False
        stubs = self._stubs(costly)
        old = len(items) - stubs.newest
        left = roomy - sum(least_sizes[:old])
        for item, size in zip(items[old:], self._conversation.sizes[old:], strict=True):
            shorter = stubs.shortened(item, is_old=False)
            left -= size if shorter == item else size_of(shorter)
        return left >= 0

    def _needs_summary(self, shortened: Conversation, stubs: Shortening) -> bool:
        """A prompt that nearly fills the window by itself is no reason for a summary at each turn."""
        conversation = self._conversation
        size = shortened.size
        is_stuck = conversation.must_shorten and size > conversation.size * WORTHWHILE
        if is_stuck or conversation.overflows >= MAX_OVERFLOWS or size > self.share(SENDABLE, size):
            return True
        older = sum(map(size_of, shortened.items[1 : len(conversation.items) - stubs.newest]))
        return size > self.share(ROOMY, size) and older > self.share(NEWEST, older)

    def _stubs(self, costly: int) -> Shortening:
        items = self._conversation.items
        last = next(number for number in reversed(range(len(items))) if isinstance(items[number], Turn))
        first = last
        sizes = self._conversation.sizes
        left = self.share(NEWEST, costly // 5) - sum(sizes[last:])
        while first > 1 and (left := left - sizes[first - 1]) >= 0:
            first -= 1
        lengths = (len(one.text) for item in items[first:] if isinstance(item, Turn) for one in item.results.values())
        size = self._conversation.size
        beside_the_prompt = max(self.share(FULL - NEWEST, size) - self._conversation.opening_size, 0)
        room = min(self.share(LAST_RESULTS, size), beside_the_prompt)
        length = max(fair_length(lengths, room), MIN_PART_LENGTH)
        return Shortening(len(items) - first, length, self._model.binds_thinking)

    async def _sum_up(self, stubs: Shortening, shortened: Conversation) -> None:
        conversation = self._conversation
        length = max(self.share(RECAP_PART, MAX_PART_LENGTH), MIN_PART_LENGTH)
        gives_up = conversation.overflows >= MAX_OVERFLOWS
        summary = ""
        if not gives_up:
            fits = not conversation.must_shorten and conversation.size <= self.share(SUMMABLE, conversation.size)
            # As it is, the provider's cache serves it.
            summary = await self._ask_for_summary(conversation if fits else shortened, length)
        summary = shorten(summary or recaps.account(conversation), 2 * length)
        kept = sum(map(size_of, shortened.items[len(conversation.items) - stubs.newest :]))
        after = conversation.opening_size + size_of(recaps.recap(conversation, summary, stubs.newest, length)) + kept
        if gives_up or kept > self.share(LAST_RESULTS + NEWEST, kept) or after > self.share(SENDABLE, after):
            stubs = replace(stubs, newest=0)
        recap = recaps.recap(conversation, summary, stubs.newest, length)
        payload = json.dumps(asdict(replace(stubs, summary=summary)))
        self._transcript.log(EntryType.PROMPT, recap, call=SUMMED_UP, payload=payload)

    async def _ask_for_summary(self, conversation: Conversation, length: int) -> str:
        """Empty if the model gives none. Its calls are never run."""
        request = conversation.with_items([*conversation.items, recaps.ask_for_summary(length)])
        try:
            reply = await self.ask(request)
        except ProviderError as error:
            if error.kind not in _COST_ONLY_THE_SUMMARY:
                raise
            reply = error.dropped_reply
        self._transcript.charge(reply)
        return "" if reply.refused else reply.text.strip()


def _least_size(item: Item, *, drops_thinking: bool) -> int:
    """With stubs for all its results."""
    return size_of(Shortening(0, 0, drops_thinking).shortened(item, is_old=True))
