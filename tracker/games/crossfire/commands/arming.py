"""Stocking the armoury from the game's files, and picking from it for a character."""

from collections.abc import Iterable
from typing import TypeVar

from tracker.dice.rolling import Dice
from tracker.engine.command import Applied, Command
from tracker.errors import RuleError
from tracker.games.crossfire.commands.acting import Done
from tracker.games.crossfire.formats.wording import attack_line
from tracker.games.crossfire.model.armoury import Arm, Armoury, Weapon
from tracker.games.crossfire.model.campaign import CrossfireCampaign
from tracker.games.crossfire.model.character import Character
from tracker.games.crossfire.model.item import Item
from tracker.model.receipt import Receipt
from tracker.words import counted, listed

ArmT = TypeVar("ArmT", bound=Arm)
NOT_STOCKED = "Import the game's folder first, to pick from its spells and weapons."


class StockArmoury(Command[CrossfireCampaign], frozen=True):
    """What has the id of one already there takes its place."""

    armoury: Armoury

    def carry_out(self, campaign: CrossfireCampaign, dice: Dice) -> Done:
        old, new = campaign.armoury, self.armoury
        stocked = Armoury(
            spells=_joined(old.spells, new.spells), weapons=_joined(old.weapons, new.weapons)
        )
        kinds = (len(new.spells), "spell"), (len(new.weapons), "weapon")
        brought = listed(counted(count, noun) for count, noun in kinds if count)
        remarks = (f"To pick for characters: {brought}.",) if stocked != old else ()
        receipt = Receipt(title="Spells and weapons", remarks=remarks)
        return Applied(campaign.but(armoury=stocked), receipt)


class PickArm(Command[CrossfireCampaign], frozen=True):
    """Gives a character its attack. If they have that already, its figures are worked out anew."""

    character_id: int
    arm: Arm

    def carry_out(self, campaign: CrossfireCampaign, dice: Dice) -> Done:
        character = campaign.character(self.character_id)
        arm = self.arm
        if isinstance(arm, Weapon):
            character, wielded = _wielding(character, arm.item)
            arm = arm.but(item=wielded)
        attack, place = arm.used_by(character), place_of(character, arm)
        if place is None:
            character = character.but(attacks=(*character.attacks, attack))
        else:
            shots = character.attacks[place].ammunition
            character = character.with_attack(place, attack.but(ammunition=shots))
        verb = "wields" if isinstance(arm, Weapon) else "learns"
        receipt = Receipt(
            title=f"{character.name} {verb} {attack.name}", detail=attack_line(character, attack)
        )
        return Applied(campaign.with_character(character), receipt)


class PutArmAway(Command[CrossfireCampaign], frozen=True):
    """Takes its attack from a character. A weapon stays in their inventory, unworn."""

    character_id: int
    arm: Arm

    def carry_out(self, campaign: CrossfireCampaign, dice: Dice) -> Done:
        character, name = campaign.character(self.character_id), self.arm.attack.name
        if (place := place_of(character, self.arm)) is None:
            raise RuleError(f"{character.name} does not have {name}.")
        items = (
            each.but(worn=False) if each.is_wielded and each.is_called(name) else each
            for each in character.inventory
        )
        attacks = character.attacks[:place] + character.attacks[place + 1 :]
        after = campaign.with_character(character.but(attacks=attacks, inventory=tuple(items)))
        return Applied(after, Receipt(title=f"{character.name} puts away {name}"))


def place_of(character: Character, arm: Arm) -> int | None:
    """The index of the attack that they picked from it, if they have."""
    archetypes = [each.archetype for each in character.attacks]
    return archetypes.index(arm.attack.archetype) if arm.attack.archetype in archetypes else None


def _wielding(character: Character, weapon: Item) -> tuple[Character, Item]:
    """One that they carry already is used, with whatever acid has done to it."""
    items = list(character.inventory)
    place = next((at for at, each in enumerate(items) if each.is_called(weapon.name)), len(items))
    held = items[place] if place < len(items) else weapon
    wielded = held.single.but(worn=True, kind=weapon.kind)
    spares = [held.but(count=held.count - 1, worn=False)] if held.count > 1 else []
    items[place : place + 1] = [wielded, *spares]
    return character.but(inventory=items), wielded


def _joined(old: Iterable[ArmT], new: Iterable[ArmT]) -> tuple[ArmT, ...]:
    return tuple({each.attack.archetype: each for each in (*old, *new)}.values())
