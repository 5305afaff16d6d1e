"""The table as `dreadsheet show --json` prints it: all of it, or only what the TV shows."""

from collections.abc import Iterable

from pydantic import JsonValue

from tracker.engine.public_view import PublicCounter, PublicView
from tracker.model.campaign import AnyCampaign
from tracker.model.counter import Counter
from tracker.model.creature import Creature
from tracker.model.grid import Square, square_name
from tracker.model.participant import Participant, participants_of
from tracker.model.value import find

Json = dict[str, JsonValue]


def table_json(game: str, campaign: AnyCampaign) -> Json:
    def entry(participant: Participant[Creature]) -> Json:
        counters = (each for each in participant.creature.counters().values() if each.in_use)
        conditions = (each.name for each in participant.creature.conditions)
        shared = _participant(
            participant.label, counters, conditions, campaign.square_of(participant.id)
        )
        if not participant.combatant:
            return shared
        return shared | {
            "hidden": participant.hidden,
            "fogged": participant.combatant.fogged,
            "status": str(participant.combatant.status),
        }

    def possession(block: Creature) -> Json:
        return {"name": block.name, "counters": _counters(block.counters().values())}

    everyone, scene = participants_of(campaign), campaign.story.scene
    return {
        "game": game,
        "pools": _counters(campaign.tracked()),
        "scene": scene.title if scene else None,
        "showing": _showing(campaign),
        "break_minutes": campaign.story.break_minutes or None,
        "party": [entry(each) for each in everyone if not each.combatant],
        "table": [entry(each) for each in everyone if each.combatant],
        "possessions": [possession(each) for each in campaign.possessions],
        "map": _size(campaign.map.rows) if campaign.map else None,
    }


def public_json(game: str, view: PublicView) -> Json:
    """Made from the public view alone, so it holds nothing that the TV is not given."""
    return {
        "game": game,
        "pools": _counters(view.pools),
        "scene": view.scene or None,
        "showing": _public_showing(view),
        "break_minutes": view.break_minutes or None,
        "party": [_participant(c.name, c.counters, c.conditions, c.square) for c in view.party],
        "table": [
            _participant(each.label, (), each.conditions, each.square) | {"state": each.state}
            for each in view.combatants
        ],
        "map": _size(view.map.rows) if view.map else None,
    }


def _showing(campaign: AnyCampaign) -> str | None:
    """The name of the picture on the display, or of whoever's portrait it is."""
    story = campaign.story
    picture = find(campaign.gallery.pictures, story.picture_id)
    return picture.name if picture else _first_line(story.said) if story.picture else None


def _public_showing(view: PublicView) -> str | None:
    """A picture's name may be a secret, so the players get only a portrait's caption."""
    return (_first_line(view.said) or "a picture") if view.picture else None


def _first_line(words: str) -> str:
    return words.partition("\n")[0]


def _participant(
    name: str,
    counters: Iterable[Counter | PublicCounter],
    conditions: Iterable[str],
    square: Square | None,
) -> Json:
    return {
        "name": name,
        "counters": _counters(counters),
        "conditions": list(conditions),
        "at": square_name(square) if square else None,
    }


def _counters(counters: Iterable[Counter | PublicCounter]) -> Json:
    return {each.key: {"value": each.value, "max": _most(each)} for each in counters}


def _most(counter: Counter | PublicCounter) -> int | None:
    return None if isinstance(counter, PublicCounter) and not counter.bounded else counter.most


def _size(rows: tuple[str, ...]) -> Json:
    return {"columns": len(rows[0]), "rows": len(rows)}
