"""Reads and writes JSON files: lenient about encoding, strict about size and duplicate keys."""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import BaseModel
from pydantic_core import PydanticSerializationError

from tracker import limits
from tracker.storage.atomic_writing import patiently
from tracker.storage.errors import Fault
from tracker.words import shortened


def read_within_limit(path: Path) -> bytes:
    if path.exists() and not path.is_file():
        raise Fault("it is not a file")
    require_size(path.stat().st_size)
    return patiently(path.read_bytes)


def require_size(size: int) -> None:
    if size > limits.CAMPAIGN_BYTES:
        most = limits.CAMPAIGN_BYTES // limits.MEGABYTE
        raise Fault(f"a campaign file has at most {most} MB, and this has {size:,} bytes")


def dump(value: BaseModel) -> bytes:
    try:
        return value.model_dump_json(indent=1).encode() + b"\n"
    except PydanticSerializationError:
        # Half an emoji, which a paste can leave, has no UTF-8 form. It must not stop all saving.
        return json.dumps(value.model_dump(mode="json"), indent=1).encode() + b"\n"


def parse(content: bytes) -> Any:
    if not content or content.isspace():
        raise Fault("it is empty")
    try:
        return _without_duplicate_keys(content)
    except RecursionError:
        raise Fault("it is nested too deep") from None
    except UnicodeDecodeError as error:
        raise Fault(f"it is not UTF-8 text at byte {error.start:,}") from None
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        raise Fault(f"the JSON is broken at {place} ({cause.lower()})") from None
    except ValueError:
        raise Fault("it holds a number thousands of digits long") from None


def _without_duplicate_keys(content: bytes) -> Any:
    """Left to itself, `json` keeps the last of two equal keys and drops the other in silence."""
    duplicates: list[tuple[object, str]] = []

    def as_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        members = dict(pairs)
        if len(members) < len(pairs):
            [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
            duplicates.append((members, key))
        return members

    tree = json.loads(content, object_pairs_hook=as_object)
    if duplicates:
        owner, key = duplicates[-1]  # an earlier one may lie in a value that was dropped
        place = next(place for place, node in _walk(tree) if node is owner)
        raise Fault(f"{place}.{shortened(key)}: it is given twice".removeprefix("."))
    return tree


def _walk(node: object, place: str = "") -> Iterator[tuple[str, object]]:
    yield place, node
    if isinstance(node, dict):
        for key, member in node.items():
            yield from _walk(member, f"{place}.{shortened(key)}")
    elif isinstance(node, list):
        for index, item in enumerate(node):
            yield from _walk(item, f"{place}[{index}]")
