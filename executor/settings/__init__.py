"""Settings, from the environment and env files."""

from executor.settings.loader import Configuration, load
from executor.settings.providers import Provider
from executor.settings.schema import Settings

__all__ = ["Configuration", "Provider", "Settings", "load"]
