"""What the players see. A beast's guard is never put in, so it cannot leak."""

from fractions import Fraction

from msgspec.structs import replace

from tests.fifth_game.model import Beast, PebbleCampaign, PebbleCreature
from tracker.engine.command import AnyCommand
from tracker.engine.public_view import PublicCharacter, PublicCombatant, PublicRow, PublicView
from tracker.engine.visibility import base_view, in_sight, public_combatant, public_party
from tracker.model.encounter import Combatant


def public_view(campaign: PebbleCampaign, drafted: AnyCommand | None = None) -> PublicView:
    return replace(
        base_view(campaign),
        party=public_party(campaign, _character, "grit"),
        combatants=tuple(as_seen(campaign, each) for each in in_sight(campaign)),
    )


def as_seen(campaign: PebbleCampaign, combatant: Combatant[Beast]) -> PublicCombatant:
    beast = combatant.block
    word = "Ruffled" if beast.lost else "Unharmed"
    return public_combatant(campaign, combatant, word, Fraction(beast.lost, beast.grit))


def _character(creature: PebbleCreature) -> PublicCharacter:
    grit = PublicRow(str(creature.left), "Grit", f"{creature.lost} lost" if creature.lost else "")
    return PublicCharacter(
        creature.name,
        "dead" if creature.dead else "",
        rows=(grit,),
        summary=f"Grit {creature.left}",
    )
