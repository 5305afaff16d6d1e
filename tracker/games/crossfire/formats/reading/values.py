"""Reads the values of one object, and warns about each that it has to correct."""

import re
from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from tracker.formats.field_spec import field_specs
from tracker.formats.typography import tidied
from tracker.games.crossfire.formats.arc_keys import plain_name, spelt
from tracker.games.crossfire.formats.reading.record import ArcRecord, Warn
from tracker.model.value import Value
from tracker.words import listed, shortened

WordT = TypeVar("WordT", bound=StrEnum)

_WHOLE = re.compile(r"[-+]?[0-9]{1,18}(?:\.0*)?")
_DECIMAL = re.compile(r"[-+]?(?:[0-9]{1,18}(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]{1,2})?")


class Values(Struct, frozen=True):
    record: ArcRecord
    warn: Warn

    def __contains__(self, key: str) -> bool:
        return key in self.record.values

    def text(self, key: str) -> str:
        return self.record.values.get(key, (0, ""))[1]

    @property
    def name(self) -> str:
        """Its `name`, or else its id."""
        return self.plain(self.text("name")) or self.plain(self.record.id)

    def plain(self, name: str) -> str:
        return name if self.whole("name_as_written") else plain_name(name)

    def parts(self, opener: str) -> Iterator["Values"]:
        return (replace(self, record=each) for each in self.record.parts if each.opener == opener)

    def names(self, key: str) -> tuple[str, ...]:
        return tuple(filter(None, map(str.strip, self.plain(self.text(key)).split(","))))

    def complain(self, key: str, cause: str) -> None:
        line, text = self.record.values[key]
        self.warn(line, f'"{shortened(f"{key} {text}")}" {cause}.')

    def whole(self, key: str) -> int:
        return self._whole(key, self.text(key)) if key in self else 0

    def within(self, key: str, model: type[Value], field: str, number: float) -> float:
        """The number, or the nearest that the field can hold."""
        least, most = field_specs(model)[field].least, field_specs(model)[field].most
        assert least is not None
        assert most is not None
        held: float = min(max(least, number), most)
        if held != number:
            self.complain(key, f"is outside {least:,} to {most:,}, so it is read as {held:,}")
        return held

    def bounded(self, key: str, model: type[Value], field: str) -> int:
        return int(self.within(key, model, field, self.whole(key)))

    def several(self, key: str, model: type[Value], field: str) -> list[int]:
        """Numbers with a plus sign between them, as for the resistances of two pieces of gear."""
        numbers = (self._whole(key, each.strip()) for each in self.text(key).split(" + "))
        return [int(self.within(key, model, field, each)) for each in numbers]

    def fields(self, model: type[Value], keys: Mapping[str, str]) -> dict[str, object]:
        return {field: self._field(key, model, field) for key, field in keys.items() if key in self}

    def word(self, key: str, options: type[WordT]) -> WordT | None:
        wanted = spelt(tidied(self.text(key)))
        found = next((each for each in options if spelt(each) == wanted), None)
        if wanted and not found:
            self.complain(key, f"is left out: it could be {listed(options, 'or', most=15)}")
        return found

    def flags(self, key: str, options: type[WordT], words: Iterable[str] = ()) -> tuple[WordT, ...]:
        """A sum of bits, the first option's being 1, or names with spaces or commas between."""
        members, found = list(options), set()
        for word in words or tidied(self.text(key)).lower().replace(",", " ").split():
            if _WHOLE.fullmatch(word) and (bits := self._whole(key, word)) >= 0:
                found |= {each for place, each in enumerate(members) if bits >> place & 1}
                if unknown := bits >> len(members) << len(members):
                    self.complain(key, f"has unknown bits worth {unknown}, which are dropped")
            elif word in members:
                found.add(options(word))
            else:
                self.complain(key, f'has the unknown name "{shortened(word)}", which is dropped')
        return tuple(each for each in members if each in found)

    def _field(self, key: str, model: type[Value], field: str) -> object:
        kind = field_specs(model)[field].kind
        if kind is str:
            return self.text(key)
        if kind is bool:
            return self.whole(key) != 0
        if kind is not float:
            return self.bounded(key, model, field)
        if _DECIMAL.fullmatch(text := tidied(self.text(key))):
            # The only decimal is speed, whose minus sign merely staggers start times.
            return self.within(key, model, field, abs(float(text)))
        self.complain(key, "is not a number such as 0.15, so it is read as 0")
        return 0

    def _whole(self, key: str, text: str) -> int:
        if _WHOLE.fullmatch(text := tidied(text)):
            return int(text.partition(".")[0])
        self.complain(key, "is not a whole number, so it is read as 0")
        return 0
