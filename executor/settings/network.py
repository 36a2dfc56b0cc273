"""EXECUTOR_NETWORK as a field of the settings."""

from typing import Annotated

from pydantic import PlainSerializer, PlainValidator
from pydantic_core import SchemaSerializer, core_schema
from pydantic_settings import NoDecode

from executor.core.hosts import Network, parse_network


class _Spelled(Network):
    """Serialised as the user would write it. Apart from its field, pydantic would take a dataclass to pieces."""

    __pydantic_serializer__ = SchemaSerializer(core_schema.any_schema(serialization=core_schema.to_string_ser_schema()))
    __hash__ = Network.__hash__

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Network) and (self.is_open, self.rules) == (other.is_open, other.rules)


def _network(value: object) -> Network:
    network = parse_network(str(value))
    return _Spelled(network.is_open, network.rules)


NetworkSetting = Annotated[Network, NoDecode, PlainValidator(_network), PlainSerializer(str, return_type=str)]
