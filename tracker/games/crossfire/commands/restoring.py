"""The ways back from death and depletion."""

from tracker.core.command import Applied, Command
from tracker.core.errors import RuleError
from tracker.core.overruling import Ruled
from tracker.core.receipt import Kind, Receipt, Tone
from tracker.dice.rolling import Dice, Die
from tracker.games.crossfire.campaign import CrossfireCampaign
from tracker.games.crossfire.character import God
from tracker.games.crossfire.combat.scene import Scene
from tracker.games.crossfire.commands.acting import Done, acted, lost_action


class BringBack(Command[CrossfireCampaign], frozen=True):
    character_id: int

    def carry_out(self, campaign: CrossfireCampaign, dice: Dice) -> Done:
        character = campaign.character(self.character_id)
        if not character.out:
            raise RuleError(f"{character.name} has not died, and is still in play.")
        after = campaign.with_character(character.brought_back())
        return Applied(after, Receipt(title=f"{character.name} returns", kind=Kind.STORY))


class DrinkPotion(Ruled[CrossfireCampaign], frozen=True):
    """An action, for one who is in a fight."""

    character_id: int

    def carry_out(self, campaign: CrossfireCampaign, dice: Dice) -> Done:
        character = campaign.character(self.character_id)
        carried = (at for at, each in enumerate(character.inventory) if each.is_potion_of_life)
        if (place := next(carried, None)) is None:
            raise RuleError(
                f"{character.name} has no potion of life. Hand them one, or restore them outright."
            )
        nothing = "" if character.lost else "Nothing was lost, and the potion is used up."
        receipt = Receipt(title="Potion of life", subject=character.name, kind=Kind.SPEND)
        if not campaign.encounter or character.id not in campaign.in_play:
            after = campaign.with_character(character.without_item(place).but(lost=()))
            return Applied(after, receipt.but(detail=nothing))
        scene = Scene(campaign, dice)
        if lost := lost_action(scene, character.id, self.overruled):
            return lost
        scene[character.id] = scene[character.id].without_item(place).but(lost=())
        scene.workings.append(nothing)
        return acted(scene, character.id, receipt)


class Pray(Command[CrossfireCampaign], frozen=True):
    """One visit to an altar."""

    character_id: int
    altar: God | None = None
    """None for their own god's."""

    def carry_out(self, campaign: CrossfireCampaign, dice: Dice) -> Done:
        character = campaign.character(self.character_id)
        name, god = character.name, character.god
        if god is None:
            raise RuleError(f"{name} follows no god. Give them one, or use a potion of life.")
        if self.altar not in (None, god):
            raise RuleError(f"Only an altar of {god} can restore {name}.")
        if god is God.DEVOURERS:
            raise RuleError("The Devourers restore nobody. Use a potion of life.")
        (face,) = dice.roll(Die(20, "prayer"))
        heard = face <= character.piety
        receipt = Receipt(
            title=f"{god} answers" if heard else f"{god} is silent",
            subject=name,
            detail=f"Rolled {face}, needing {character.piety} or less.",
            kind=Kind.ROLL,
            tone=Tone.TRIUMPH if heard else Tone.PLAIN,
        )
        return Applied(
            campaign.with_character(character.but(lost=())) if heard else campaign, receipt
        )


class Restore(Command[CrossfireCampaign], frozen=True):
    """What a potion or an altar does, granted outright."""

    character_id: int

    def carry_out(self, campaign: CrossfireCampaign, dice: Dice) -> Done:
        character = campaign.character(self.character_id)
        after = campaign.with_character(character.but(lost=()))
        return Applied(after, Receipt(title="Restore stats", subject=character.name))
