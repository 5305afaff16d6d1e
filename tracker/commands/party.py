"""Commands that add, edit, bench and remove characters."""

from tracker.dice.rolling import Dice
from tracker.engine.command import Applied, Command
from tracker.engine.differences import edits_between
from tracker.engine.unique_names import namesake, with_saved_character
from tracker.errors import RuleError
from tracker.model.campaign import Absentee, AnyCampaign, GmNote
from tracker.model.creature import Creature
from tracker.model.receipt import Receipt, ReceiptKind
from tracker.model.value import find, without


class SaveCharacter(Command[AnyCampaign], frozen=True):
    character: Creature
    gm_note: str | None = None
    """None leaves it as it is."""

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        receipt = Receipt(
            title=f"{'Edit' if self.character.id else 'Add'} {self.character.name}",
            changes=edits_between(find(campaign.characters, self.character.id), self.character),
        )
        after = with_saved_character(campaign, self.character)
        if self.gm_note is not None:
            saved = find(after.characters, self.character.id) or after.party[-1]
            after = _with_gm_note(after, saved.id, self.gm_note)
        return Applied(after, receipt)


class RemoveCharacter(Command[AnyCampaign], frozen=True):
    """Takes a character out of the campaign. `Rejoin` can still bring them back."""

    character_id: int

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        character = campaign.character(self.character_id)
        after = _without(campaign, character.id).but(removed=(*campaign.removed, character))
        return Applied(after, Receipt(title=f"Remove {character.name}"))


class DeleteCharacter(Command[AnyCampaign], frozen=True):
    """Forgets a character who has been removed."""

    character_id: int

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        if not (character := find(campaign.removed, self.character_id)):
            raise RuleError("Only a character who has been removed can be deleted.")
        after = _with_gm_note(_without(campaign, character.id), character.id, "")
        return Applied(after, Receipt(title=f"Delete {character.name}"))


class Bench(Command[AnyCampaign], frozen=True):
    """Sets a character aside as they are, while their player is away."""

    character_id: int

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        character = campaign.character(self.character_id)
        after = _with_absentee(campaign, Absentee(character=character))
        return Applied(after, Receipt(title=f"Bench {character.name}", kind=ReceiptKind.STORY))


class LayToRest(Command[AnyCampaign], frozen=True):
    character_id: int
    epitaph: str = ""

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        character = campaign.character(self.character_id)
        after = _with_absentee(
            campaign, Absentee(character=character, dead=True, epitaph=self.epitaph)
        )
        receipt = Receipt(
            title="Death", subject=character.name, narration=self.epitaph, kind=ReceiptKind.STORY
        )
        return Applied(after, receipt)


class Rejoin(Command[AnyCampaign], frozen=True):
    character_id: int

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        removed = find(campaign.removed, self.character_id)
        character = removed or campaign.character(self.character_id)
        after = _without(campaign, character.id)
        if twin := namesake(after.characters, character.name):
            raise RuleError(f"The party has another {twin.name} now. Rename that one first.")
        party = sorted([*after.party, character], key=lambda each: each.id)  # their old place
        receipt = Receipt(title=f"{character.name} rejoins", kind=ReceiptKind.STORY)
        return Applied(after.but(party=party), receipt)


def _without(campaign: AnyCampaign, character_id: int) -> AnyCampaign:
    return campaign.but(
        party=without(campaign.party, character_id),
        absent=without(campaign.absent, character_id),
        removed=without(campaign.removed, character_id),
    )


def _with_gm_note(campaign: AnyCampaign, character_id: int, text: str) -> AnyCampaign:
    notes = (*without(campaign.gm_notes, character_id), GmNote(id=character_id, text=text))
    return campaign.but(gm_notes=sorted((e for e in notes if e.text), key=lambda each: each.id))


def _with_absentee(campaign: AnyCampaign, absentee: Absentee[Creature]) -> AnyCampaign:
    after = _without(campaign, absentee.id)
    return after.but(absent=(*after.absent, absentee))
