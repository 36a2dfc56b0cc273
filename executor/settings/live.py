"""The configuration of a running process, which a reload replaces."""

from collections.abc import Callable

from executor.settings import Configuration, Settings


class LiveConfig:
    def __init__(self, current: Configuration) -> None:
        self.current = current
        self.listeners: list[Callable[[Configuration], None]] = []

    @property
    def settings(self) -> Settings:
        return self.current.settings

    def mask(self, text: str) -> str:
        return self.current.masker.mask(text)

    def replace(self, config: Configuration) -> None:
        self.current = config
        for listener in self.listeners:
            listener(config)
