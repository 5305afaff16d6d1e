"""A stat block while it is being read, one labelled line at a time."""

from collections.abc import Callable
from typing import Any

from tracker.formats.typography import tidied
from tracker.games.sentius.formats.reading import powers, values
from tracker.games.sentius.formats.writing import TRAITS
from tracker.games.sentius.model.being import Figures
from tracker.games.sentius.model.character import Character
from tracker.games.sentius.model.creature import Magazine, SentiusCreature, UsageDie, Wear
from tracker.games.sentius.model.stat_block import Npc, Vehicle
from tracker.model.value import require_distinct
from tracker.words import name_key, shortened

_KINDS: dict[str, tuple[type[SentiusCreature], dict[str, object]]] = {
    "player": (Character, {}),
    "ally": (Npc, {"ally": True}),
    "enemy": (Npc, {}),
    "vehicle": (Vehicle, {"ally": True}),
    "enemy vehicle": (Vehicle, {}),
}
_FIGURES: dict[str, Callable[[str], object]] = {
    **dict.fromkeys(["melee", "ranged", "pace"], values.number),
    **dict.fromkeys(["pace die", "health", "cybernetic", "grit"], values.size),
    "initiative": values.rank,
}
_NUMBERS = "defense", "handling", "seats", "cybernetic parts", "augments"
_REPEATED = (
    *("description", "notes", "tag", "skill", "skills", "weapon", "weapons"),
    *("pool", "pools", "power"),
)
_SINGLE = (
    *("kind", "public name", "armor", "traits", "abilities", "conditions", "wound penalty"),
    *("health now", "cybernetic now", "armor now"),
)
_PROSE = "description", "notes", "tag", "public name"
LABELS = {each: each for each in (*_FIGURES, *_NUMBERS, *_REPEATED, *_SINGLE)} | {
    "side": "kind",
    "armour": "armor",
    "armour now": "armor now",
    "defence": "defense",
    "note": "notes",
    "powers": "power",
    **{f"{kind} {word}": kind for kind in ("melee", "ranged") for word in ("defense", "defence")},
    **{f"{die} die": die for die in ("health", "cybernetic", "grit")},
}
"""Each label that a line may have, with its usual spelling."""


class Draft:
    def __init__(self, name: str, kind: str) -> None:
        self._model, fixed = values.one_of(tidied(kind), _KINDS)
        self._fields: dict[str, Any] = {"name": name, **fixed}
        self._figures, self._wear = Figures(), Wear()
        self._magazines: list[Magazine] = []
        self._seen: set[str] = set()

    def take(self, label: str, text: str) -> None:
        if not label:
            raise ValueError('it has no label of a stat block, such as "Weapon:" or "Notes:"')
        if label in self._seen and label not in _REPEATED:
            raise ValueError("this block already has such a line")
        self._seen.add(label)
        text = text if label in _PROSE else tidied(text)
        if label in _FIGURES:
            self._figures = self._figures.but(**{label.replace(" ", "_"): _FIGURES[label](text)})
            self._set(figures=self._figures)
        elif label in _NUMBERS:
            self._set(**{label.replace(" ", "_"): values.number(text)})
        elif label in _REPEATED:
            self._take_another(label, text)
        else:
            self._take_single(label, text)

    def finished(self, warn: Callable[[str], None]) -> SentiusCreature:
        prose = {
            k: "\n".join(self._fields[k]) for k in ("notes", "description") if k in self._fields
        }
        wear = self._wear.but(magazines=self._magazines)
        creature = self._model.model_validate(self._fields | prose | {"wear": wear})
        name = shortened(creature.name)
        if "abilities" in self._model.model_fields and "abilities" not in self._fields:
            warn(f"{name} has no abilities, so each was taken for +2.")
        listed = {each.name for each in self._fields.get("power_pools", ())}
        for drawn_on in dict.fromkeys(each.pool for each in self._fields.get("powers", ())):
            if drawn_on not in listed:
                die = creature.most(drawn_on.die)
                warn(f'{name} has no "Pool: {drawn_on}" line, so its abilities gave it a {die}.')
        for pool in UsageDie:
            if (now := getattr(wear, pool.lower())) is not None:
                if now > creature.most(pool):
                    warn(f"{name}'s {pool} die is at most {creature.most(pool)}, not {now}.")
                creature = creature.with_die(pool, now)
        return creature if wear.rating is None else creature.with_rating(wear.rating)

    def _take_single(self, label: str, text: str) -> None:
        match label:
            case "public name":
                self._set(public_name=text)
            case "armor":
                rating, die = values.armor(text)
                self._set(armor_rating=rating, armor_die=die)
            case "traits":
                self._set(**{values.one_of(each, TRAITS): True for each in values.items(text)})
            case "abilities":
                self._set(abilities=values.abilities(text))
            case "conditions":
                self._set(conditions=[values.condition(each) for each in values.items(text)])
            case "wound penalty":
                self._wear = self._wear.but(penalty=abs(values.number(text)))
            case "armor now":
                rating, die = values.armor(text)
                self._wear = self._wear.but(rating=rating, armor=die)
            case "health now" | "cybernetic now":
                self._wear = self._wear.but(**{label.split()[0]: values.size(text)})

    def _take_another(self, label: str, text: str) -> None:
        match label:
            case "skill" | "skills":
                texts = values.items(text) if label == "skills" else [text]
                self._extend("skills", [values.skill(each) for each in texts])
            case "weapon" | "weapons":
                texts = values.items(text) if label == "weapons" else [text]
                arms = [values.weapon(each) for each in texts]
                fired = [Magazine(weapon=w.name, left=n) for w, n in arms if n is not None]
                self._extend("weapons", [weapon for weapon, _ in arms])
                self._magazines += fired
            case "pool" | "pools":
                self._take_pools(text)
            case "power":
                power = powers.power(text)
                if any(
                    name_key(e.name) == name_key(power.name) for e in self._fields.get("powers", ())
                ):
                    raise ValueError("this block already has a power of that name")
                self._extend("powers", [power])
            case "tag":
                self._extend("tags", [text])
            case _:
                self._extend(label, [text])

    def _take_pools(self, text: str) -> None:
        found = [powers.pool(each) for each in values.items(text)]
        every = [*self._fields.get("power_pools", ()), *(pool for pool, _ in found)]
        require_distinct((each.name.value for each in every), "pool")
        self._set(power_pools=every)
        self._wear = self._wear.but(**{pool.name.lower(): now for pool, now in found})

    def _set(self, **fields: object) -> None:
        self._require(*fields)
        self._fields |= fields

    def _extend(self, field: str, more: list[Any]) -> None:
        self._require(field)
        self._fields.setdefault(field, []).extend(more)

    def _require(self, *fields: str) -> None:
        if self._model is Vehicle and "weapons" in fields:
            raise ValueError("a vehicle has no weapons, so give it to the one who fires it")
        if not set(fields) <= self._model.model_fields.keys():
            raise ValueError("this kind of block has no such thing")


def is_understood(label: str, text: str) -> bool:
    """Whether the line makes sense in a block of its own."""
    try:
        Draft("", text if label == "kind" else "enemy").take(label, text)
    except ValueError:
        return False
    return bool(text)
