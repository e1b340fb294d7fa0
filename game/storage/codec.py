"""Records to JSON and back, with every field by its name and checked against its annotation.

A library for this would take longer to import than the game takes to open its store.
"""

import dataclasses
import json
import math
import zlib
from collections.abc import Callable
from datetime import date, datetime
from functools import cache
from types import NoneType, UnionType
from typing import (
    Any,
    Literal,
    NamedTuple,
    TypeAlias,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

from game.play.moves import Keyed
from game.storage.kinds import TYPES, kind_of
from game.storage.records import Record

LARGEST = 2**45  # of any number; none that we store is negative
_NO_DEFAULT = dataclasses.MISSING
T = TypeVar("T")
_Reader: TypeAlias = Callable[[Any], Any]
_to_json = json.JSONEncoder(separators=(",", ":")).encode


class Unreadable(ValueError):
    """It is not what the game writes."""


def encode(record: Record) -> str:
    """A field that has its default is left out."""
    return _to_json({"record": kind_of(record).name, **plain(record)})


def decode(data: object) -> Record:
    """From parsed JSON. Raises Unreadable."""
    try:
        type_: type[Record] = TYPES[data["record"]]  # type: ignore[index]
    except (LookupError, TypeError) as error:
        raise Unreadable(str(error)) from None
    return read_as(type_, data)


def read_as(type_: type[T], data: object) -> T:
    """Any named tuple or dataclass, from parsed JSON. Raises Unreadable."""
    reader: Callable[[Any], _Reader] = _reader
    try:
        value: T = reader(type_)(data)
    except (LookupError, TypeError, ValueError, OverflowError, RecursionError) as error:
        raise Unreadable(str(error)) from None
    return value


# Both files, and a browser's journal, hold a record as the same line: a checksum, and its JSON.


def line_of(record: Record) -> bytes:
    return sealed(encode(record))


def record_in(line: object) -> Record | None:
    try:
        return decode(unsealed(line))
    except Unreadable:
        return None


def sealed(text: str) -> bytes:
    data = text.encode()
    return b"%08x %b\n" % (zlib.crc32(data), data)


def is_sealed(line: object) -> bool:
    return isinstance(line, bytes) and line[:9] + line[-1:] == b"%08x \n" % zlib.crc32(line[9:-1])


def unsealed(line: Any) -> Any:
    """Its parsed JSON, or None if it fails its checksum."""
    try:
        return json.loads(line[9:]) if is_sealed(line) else None
    except (ValueError, RecursionError):
        return None


class _Field(NamedTuple):
    name: str
    default: object


@cache
def _fields(type_: Any) -> list[_Field]:
    """Of a named tuple or a dataclass. A field that is not compared is not stored either."""
    if dataclasses.is_dataclass(type_):
        return [_Field(one.name, one.default) for one in dataclasses.fields(type_) if one.compare]
    return [_Field(name, type_._field_defaults.get(name, _NO_DEFAULT)) for name in type_._fields]


def plain(value: Any) -> Any:
    """Ready for JSON."""
    type_: Any = type(value)
    if type_ in (str, int, float, bool, NoneType):
        return value
    if type_ is tuple:
        return value if value and type(value[0]) is int else [*map(plain, value)]
    if isinstance(value, date):
        return value.isoformat()
    data = {"is": value.key} if isinstance(value, Keyed) else {}
    for name, default in _fields(type_):
        if (part := getattr(value, name)) != default:
            data[name] = plain(part)
    return data


@cache
def _reader(type_: Any) -> _Reader:
    """A function from JSON to a value of that type, which raises for anything else."""
    origin = get_origin(type_)
    if origin in (Union, UnionType):
        return _union_reader(get_args(type_))
    if origin is Literal:
        return {choice: choice for choice in get_args(type_)}.__getitem__
    if origin is tuple:
        return _tuple_reader(get_args(type_)[0])
    if type_ in (date, datetime):
        return type_.fromisoformat  # type: ignore[no-any-return]
    if type_ in (int, float):
        return _whole_number if type_ is int else _number
    if type_ in (str, bool, NoneType):
        return lambda data: _exactly(type_, data)
    if issubclass(type_, Keyed) and "key" not in vars(type_):
        return lambda data: _reader(type_.subclass(_exactly(str, data["is"])))(data)
    return _fields_reader(type_)


def _fields_reader(type_: Any) -> _Reader:
    hints = get_type_hints(type_)
    readers = {field.name: _reader(hints[field.name]) for field in _fields(type_)}

    def read(data: Any) -> Any:
        parts = _exactly(dict, data).items()
        return type_(**{name: readers[name](part) for name, part in parts if name in readers})

    return read


def _union_reader(types: tuple[Any, ...]) -> _Reader:
    """JSON's own types tell the choices apart, and at most one choice is of another."""
    simple = {type_: _reader(type_) for type_ in types if type_ in (str, int, bool, NoneType)}
    others: list[Any] = [*(type_ for type_ in types if type_ not in simple), NoneType]
    other = _reader(others[0])
    return lambda data: simple.get(type(data), other)(data)


def _tuple_reader(item: Any) -> _Reader:
    def read_numbers(data: Any) -> tuple[int, ...]:
        """The same as reading each, and several times as quick."""
        if _exactly(list, data):
            if {*map(type, data)} != {int}:
                raise TypeError("not a list of whole numbers")
            _whole_number(min(data))
            _whole_number(max(data))
        return tuple(data)

    read_item = _reader(item)
    return read_numbers if item is int else lambda data: tuple(map(read_item, _exactly(list, data)))


def _exactly(type_: type, data: Any) -> Any:
    if type(data) is not type_:
        raise TypeError(f"not {type_.__name__}")
    return data


def _whole_number(data: Any) -> Any:
    if type(data) is not int or not 0 <= data < LARGEST:
        raise ValueError("not a whole number within bounds")
    return data


def _number(data: Any) -> Any:
    if type(data) not in (int, float) or not math.fabs(data) < LARGEST:
        raise ValueError("not a number within bounds")
    return data
