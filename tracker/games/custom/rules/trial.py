"""Trying rules out while they are being written. Nothing here is kept."""

from tracker.commands.combatants import Improvise
from tracker.commands.party import SaveCharacter
from tracker.dice.rolling import DiceError, DiceSource
from tracker.engine.timeline import Request, Timeline
from tracker.engine.unique_names import namesake
from tracker.games.custom.commands.rolling import MakeRoll
from tracker.games.custom.model.attack import Attack
from tracker.games.custom.model.campaign import CustomCampaign
from tracker.games.custom.model.character import CustomCharacter
from tracker.games.custom.model.ruleset.sheet import FieldKind
from tracker.games.custom.model.stat_block import CustomStatBlock


def with_stand_ins(campaign: CustomCampaign) -> CustomCampaign:
    """With a hero and a foe on the table, if it has none of its own."""
    armed = any(each.kind is FieldKind.ATTACKS for each in campaign.rules.fields.values())
    attacks = (Attack(name="Blow", damage="d6"),) * armed
    timeline = Timeline(campaign.but(absent=()))
    if not campaign.party:
        timeline.run(SaveCharacter(CustomCharacter(name="Hero", attacks=attacks)))
    if not campaign.combatants:
        foe = namesake(campaign.library, "Foe") or CustomStatBlock(name="Foe", attacks=attacks)
        timeline.run(Improvise(foe))
    return timeline.now


def tried(campaign: CustomCampaign, request: Request, dice: DiceSource) -> str:
    """The receipt, and for a roll the chance of each outcome."""
    receipt = str(Timeline(campaign).run(request, dice))
    if not isinstance(request, MakeRoll):
        return receipt
    try:
        chances = zip(request.rule(campaign).outcomes, request.odds(campaign), strict=True)
    except DiceError as error:
        return f"{receipt}\n{error}"
    return f"{receipt}\n" + " · ".join(f"{each.name} {float(p):.0%}" for each, p in chances)
