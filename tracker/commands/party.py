"""Commands that add, edit, bench and remove characters."""

from tracker.dice.rolling import Dice
from tracker.engine.command import Applied, Command
from tracker.engine.differences import edits_between
from tracker.engine.unique_names import with_saved_character
from tracker.model.campaign import Absentee, AnyCampaign
from tracker.model.creature import Creature
from tracker.model.receipt import Receipt, ReceiptKind
from tracker.model.value import find, without


class SaveCharacter(Command[AnyCampaign], frozen=True):
    character: Creature

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        receipt = Receipt(
            title=f"{'Edit' if self.character.id else 'Add'} {self.character.name}",
            changes=edits_between(find(campaign.characters, self.character.id), self.character),
        )
        return Applied(with_saved_character(campaign, self.character), receipt)


class RemoveCharacter(Command[AnyCampaign], frozen=True):
    character_id: int

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        receipt = Receipt(title=f"Remove {campaign.character(self.character_id).name}")
        return Applied(_without(campaign, self.character_id), receipt)


class Bench(Command[AnyCampaign], frozen=True):
    """Sets a character aside as they are, while their player is away."""

    character_id: int

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        character = campaign.character(self.character_id)
        after = _with_absentee(campaign, Absentee(character=character))
        return Applied(after, Receipt(title=f"Bench {character.name}"))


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
        character = campaign.character(self.character_id)
        after = _without(campaign, character.id)
        party = sorted([*after.party, character], key=lambda each: each.id)  # their old place
        return Applied(after.but(party=party), Receipt(title=f"{character.name} rejoins"))


def _without(campaign: AnyCampaign, character_id: int) -> AnyCampaign:
    return campaign.but(
        party=without(campaign.party, character_id), absent=without(campaign.absent, character_id)
    )


def _with_absentee(campaign: AnyCampaign, absentee: Absentee[Creature]) -> AnyCampaign:
    after = _without(campaign, absentee.id)
    return after.but(absent=(*after.absent, absentee))
