"""Bringing a character back from death, and restoring lost stats."""

from tracker.dice.rolling import Dice, Die
from tracker.engine.command import Applied, Command
from tracker.engine.overriding import OverridableCommand
from tracker.errors import RuleError
from tracker.games.crossfire.commands.acting import Done, acted, lost_action
from tracker.games.crossfire.model.campaign import CrossfireCampaign
from tracker.games.crossfire.model.character import God
from tracker.games.crossfire.rules.resolution import CrossfireResolution
from tracker.model.receipt import Receipt, ReceiptKind, Tone


class BringBack(Command[CrossfireCampaign], frozen=True):
    character_id: int

    def carry_out(self, campaign: CrossfireCampaign, dice: Dice) -> Done:
        character = campaign.character(self.character_id)
        if not character.out:
            raise RuleError(f"{character.name} has not died, and is still in play.")
        after = campaign.with_character(character.brought_back())
        return Applied(after, Receipt(title=f"{character.name} returns", kind=ReceiptKind.STORY))


class DrinkPotion(OverridableCommand[CrossfireCampaign], frozen=True):
    """Costs an action if the character is in a fight."""

    character_id: int

    def carry_out(self, campaign: CrossfireCampaign, dice: Dice) -> Done:
        character = campaign.character(self.character_id)
        carried = (at for at, each in enumerate(character.inventory) if each.is_potion_of_life)
        if (place := next(carried, None)) is None:
            raise RuleError(
                f"{character.name} has no potion of life. Hand them one, or restore them outright."
            )
        nothing = "" if character.lost else "Nothing was lost, and the potion is used up."
        receipt = Receipt(title="Potion of life", subject=character.name, kind=ReceiptKind.SPEND)
        if not campaign.encounter or character.id not in campaign.in_play:
            after = campaign.with_character(character.using_up(place).but(lost=()))
            return Applied(after, receipt.but(detail=nothing))
        resolution = CrossfireResolution(campaign, dice, character.id)
        if lost := lost_action(resolution, character.id, self.overruled):
            return lost
        resolution.put(character.id, resolution.creature(character.id).using_up(place).but(lost=()))
        resolution.workings.append(nothing)
        return acted(resolution, character.id, receipt)


class Pray(Command[CrossfireCampaign], frozen=True):
    """One visit to an altar."""

    character_id: int
    altar: God | None = None
    """None means an altar of the character's own god."""

    def carry_out(self, campaign: CrossfireCampaign, dice: Dice) -> Done:
        character = campaign.character(self.character_id)
        name, god = character.name, character.god
        if god is None:
            raise RuleError(f"{name} follows no god. Give them one, or use a potion of life.")
        if self.altar not in (None, god):
            raise RuleError(f"Only an altar of {god} can restore {name}.")
        if god is God.DEVOURERS:
            raise RuleError("The Devourers restore nobody. Use a potion of life.")
        (face,) = dice.roll(Die(20, "prayer", roller=name, for_player=True))
        heard = face <= character.piety
        receipt = Receipt(
            title=f"{god} answers" if heard else f"{god} is silent",
            subject=name,
            detail=f"Rolled {face}, needing {character.piety} or less.",
            kind=ReceiptKind.ROLL,
            tone=Tone.TRIUMPH if heard else Tone.PLAIN,
        )
        return Applied(
            campaign.with_character(character.but(lost=())) if heard else campaign, receipt
        )


class Restore(Command[CrossfireCampaign], frozen=True):
    """Restores lost stats without a potion or an altar."""

    character_id: int

    def carry_out(self, campaign: CrossfireCampaign, dice: Dice) -> Done:
        character = campaign.character(self.character_id)
        after = campaign.with_character(character.but(lost=()))
        return Applied(after, Receipt(title="Restore stats", subject=character.name))
