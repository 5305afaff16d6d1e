"""Starting, describing and ending an encounter."""

from typing import Any

from tracker.dice.rolling import Dice
from tracker.engine.arrivals import arrivals, with_combatants, with_new_encounter, wounds_kept
from tracker.engine.command import Applied, Command
from tracker.engine.map_places import carried_on
from tracker.errors import RuleError
from tracker.model.campaign import AnyCampaign
from tracker.model.encounter import Aftermath, Encounter, Ending, Fate, Position, Reserve, Setting
from tracker.model.map import BattleMap
from tracker.model.receipt import Change, Receipt, ReceiptKind
from tracker.model.running_order import beginning
from tracker.model.story import ItemKey
from tracker.model.value import find, without
from tracker.words import shortened


class StartEncounter(Command[AnyCampaign], frozen=True):
    name: str = ""
    prepared_id: int | None = None
    hidden: bool = False
    """Hides them all, however they were prepared."""
    previous_map: BattleMap | None = None
    """The map of a scene or a fight that has ended in the same step."""

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        require_a_free_table(campaign)
        if self.prepared_id is None:
            after = with_new_encounter(campaign, Setting(name=self.name))
        else:
            prepared = campaign.prepared_encounter(self.prepared_id)
            after = with_new_encounter(campaign, prepared.setting)
            reserves: list[Reserve[Any]] = [
                Reserve(
                    block=campaign.stat_block(each.block_id),
                    count=each.count,
                    hidden=self.hidden or each.hidden,
                    wave=each.wave,
                    squares=each.squares,
                    size=each.size,
                )
                for each in prepared.squads
            ]
            usual = after.running.map
            laid = carried_on(campaign, self.previous_map or usual, prepared.map) or usual
            if laid and _is_an_ambush(reserves, laid):
                reserves = [part for each in reserves for part in _unplaced_hidden(each, laid)]
            encounter = after.running.but(
                reserves=reserves, notes=prepared.notes, map=laid, prepared_id=prepared.id
            )
            story = beginning(after, after.story, ItemKey.encounter(prepared.id))
            after = after.but(encounter=encounter, story=story)
            after = _with_wave(after, 1)
        if after.running.setting.name:  # an untitled one must not show on the display
            after = after.but(story=after.story.showing_the_table())
        receipt = Receipt(
            title="Start encounter",
            subject=after.running.setting.title,
            kind=ReceiptKind.STORY,
            remarks=arrivals(campaign, after),
        )
        return Applied(after, receipt)


class NextWave(Command[AnyCampaign], frozen=True):
    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        if not (coming := campaign.running.next_wave):
            raise RuleError("No later wave is waiting. Add adversaries by name instead.")
        after = _with_wave(campaign, coming[0].wave)
        return Applied(
            after, Receipt(title=f"Wave {coming[0].wave}", remarks=arrivals(campaign, after))
        )


class PutAside(Command[AnyCampaign], frozen=True):
    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        encounter = campaign.running
        after = _leaving(campaign).but(aside=(*campaign.aside, encounter))
        receipt = Receipt(
            title="Put aside", subject=encounter.setting.title, kind=ReceiptKind.STORY
        )
        return Applied(after, receipt)


class Resume(Command[AnyCampaign], frozen=True):
    encounter_id: int

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        require_a_free_table(campaign)
        if not (encounter := find(campaign.aside, self.encounter_id)):
            raise RuleError("That encounter is no longer put aside.")
        after = campaign.but(encounter=encounter, aside=without(campaign.aside, encounter.id))
        receipt = Receipt(title="Resume", subject=encounter.setting.title, kind=ReceiptKind.STORY)
        return Applied(after, receipt)


def require_a_free_table(campaign: AnyCampaign) -> None:
    if campaign.encounter:
        title = campaign.encounter.setting.title
        raise RuleError(f"{title} is still running. End it first, or put it aside.")


def _is_an_ambush(reserves: list[Reserve[Any]], battle_map: BattleMap) -> bool:
    first = (square for each in reserves if each.wave == 1 for square in each.squares[: each.count])
    return any(square in battle_map.fog for square in first if square)


def _unplaced_hidden(reserve: Reserve[Any], battle_map: BattleMap) -> list[Reserve[Any]]:
    """One that the GM forgot to place would give the ambush away. A later wave is called for."""
    if reserve.wave > 1:
        return [reserve]
    placed = [e for e in reserve.squares[: reserve.count] if e and e in battle_map.ground]
    if not (unplaced := reserve.count - len(placed)):
        return [reserve]
    hidden = reserve.but(count=unplaced, squares=(), hidden=True)
    return [reserve.but(count=len(placed), squares=placed), hidden] if placed else [hidden]


def _leaving(campaign: AnyCampaign) -> AnyCampaign:
    """If the fight was on the scene's map, the party stays where the fight left it."""
    scene, fought_on = campaign.story.scene, campaign.running.map
    campaign = campaign.without_encounter()
    if not (scene and scene.map and fought_on and fought_on.id == scene.map.id):
        return campaign
    if not fought_on.id and fought_on.rows != scene.map.rows:
        return campaign
    party = [each for each in fought_on.tokens if find(campaign.party, each.id)]
    scene = scene.but(map=fought_on.at_rest().but(tokens=party))
    return campaign.but(story=campaign.story.with_scene(scene))


def _with_wave(campaign: AnyCampaign, wave: int) -> AnyCampaign:
    reserves = campaign.running.reserves
    for each in reserves:
        if each.wave == wave:
            campaign = with_combatants(
                campaign, each.block, each.count, each.hidden, each.squares, each.size
            )
    later = [each for each in reserves if each.wave != wave]
    return campaign.but(encounter=campaign.running.but(reserves=later))


class DescribeEncounter(Command[AnyCampaign], frozen=True):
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


class SetPosition(Command[AnyCampaign], frozen=True):
    """Says in a few words where a character or an adversary is."""

    participant_id: int
    where: str

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        encounter = campaign.running
        if character := find(campaign.party, self.participant_id):
            name = character.name
            placed = [Position(id=character.id, where=self.where)] if self.where.strip() else []
            others = without(encounter.positions, character.id)
            encounter = encounter.but(positions=sorted([*others, *placed], key=lambda p: p.id))
        else:
            combatant = encounter.combatant(self.participant_id)
            name = encounter.label(combatant)
            encounter = encounter.with_combatant(combatant.but(position=self.where))
        receipt = Receipt(title="Position", subject=name, detail=self.where)
        return Applied(campaign.but(encounter=encounter), receipt)


class EndEncounter(Command[AnyCampaign], frozen=True):
    ending: Ending | None = None
    fates: tuple[tuple[int, Fate | None], ...] = ()
    consequences: str = ""

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        encounter = campaign.running
        for combatant_id, fate in self.fates:
            encounter = encounter.with_combatant(encounter.combatant(combatant_id).but(fate=fate))
        ending = self.ending or encounter.evident_ending
        after, kept = wounds_kept(campaign, encounter.combatants)
        # A game's turns and map end here; only what every encounter has is remembered.
        remembered = {field: getattr(encounter, field) for field in Encounter.model_fields}
        aftermath: Aftermath[Any] = Aftermath(
            encounter=Encounter(**remembered | {"map": None}),
            ending=ending,
            consequences=self.consequences,
        )
        fates = [f"{encounter.label(each)}: {each.status}" for each in encounter.combatants]
        receipt = Receipt(
            title="End encounter",
            subject=encounter.setting.title,
            detail=f"{ending.phrase}." if ending else "",
            narration=self.consequences,
            kind=ReceiptKind.STORY,
            remarks=(*fates, *kept),
        )
        return Applied(_leaving(after).but(aftermath=aftermath), receipt)
