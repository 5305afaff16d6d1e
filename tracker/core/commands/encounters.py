"""Starting, describing and ending an encounter."""

from dataclasses import dataclass
from typing import Any

from tracker.core.campaign import AnyCampaign
from tracker.core.command import Applied, Command
from tracker.core.encounter import Aftermath, Ending, Fate, Position, Setting
from tracker.core.errors import RuleError
from tracker.core.receipt import Change, Kind, Receipt
from tracker.core.table import arrivals, begun, with_copies, wounds_kept
from tracker.core.value import find, without
from tracker.core.words import shortened
from tracker.dice.rolling import Dice


@dataclass(frozen=True)
class StartEncounter(Command[AnyCampaign]):
    name: str = ""
    prepared_id: int | None = None
    hidden: bool = False
    """Hides them all, however they were prepared."""

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        if campaign.encounter:
            raise RuleError(f"{campaign.encounter.setting.title} is still running. End it first.")
        prepared = find(campaign.prepared, self.prepared_id)
        after = begun(campaign, prepared.setting if prepared else Setting(name=self.name))
        for squad in prepared.squads if prepared else ():
            after = with_copies(
                after, after.entry(squad.entry_id), squad.count, self.hidden or squad.hidden
            )
        receipt = Receipt(
            title="Start encounter",
            subject=after.running.setting.title,
            kind=Kind.STORY,
            remarks=arrivals(campaign, after),
        )
        return Applied(after, receipt)


@dataclass(frozen=True)
class Describe(Command[AnyCampaign]):
    """Sets the encounter's name, location, features or objective."""

    part: str
    text: str

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        was = campaign.running.setting
        now = was.but(**{self.part: self.text.strip()})
        before, after = (f'"{shortened(getattr(each, self.part))}"' for each in (was, now))
        receipt = Receipt(
            title=f"Edit {self.part}", changes=(Change(what="", before=before, after=after),)
        )
        return Applied(campaign.but(encounter=campaign.running.but(setting=now)), receipt)


@dataclass(frozen=True)
class Place(Command[AnyCampaign]):
    """Says in a few words where a character or an adversary is."""

    who_id: int
    where: str

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        encounter = campaign.running
        if character := find(campaign.party, self.who_id):
            name = character.name
            placed = [Position(id=character.id, where=self.where)] if self.where.strip() else []
            others = without(encounter.positions, character.id)
            encounter = encounter.but(positions=sorted([*others, *placed], key=lambda p: p.id))
        else:
            combatant = encounter.combatant(self.who_id)
            name = encounter.label(combatant)
            encounter = encounter.with_combatant(combatant.but(position=self.where))
        receipt = Receipt(title="Position", subject=name, detail=self.where)
        return Applied(campaign.but(encounter=encounter), receipt)


@dataclass(frozen=True)
class EndEncounter(Command[AnyCampaign]):
    ending: Ending | None = None
    fates: tuple[tuple[int, Fate | None], ...] = ()
    consequences: str = ""

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        encounter = campaign.running
        for combatant_id, fate in self.fates:
            encounter = encounter.with_combatant(encounter.combatant(combatant_id).but(fate=fate))
        ending = self.ending or (Ending.VICTORY if encounter.won else None)
        after, kept = wounds_kept(campaign, encounter.combatants)
        aftermath: Aftermath[Any] = Aftermath(
            encounter=encounter, ending=ending, consequences=self.consequences
        )
        fates = [f"{encounter.label(each)}: {each.status}" for each in encounter.combatants]
        receipt = Receipt(
            title="End encounter",
            subject=encounter.setting.title,
            detail=f"{ending.phrase}." if ending else "",
            narration=self.consequences,
            kind=Kind.STORY,
            remarks=(*fates, *kept),
        )
        return Applied(after.without_encounter().but(aftermath=aftermath), receipt)
