"""Commands for the people of the story."""

from tracker.dice.rolling import Dice
from tracker.engine.arrivals import arrivals, with_combatants
from tracker.engine.command import Applied, Command
from tracker.engine.differences import edits_between
from tracker.engine.portraits import introducing
from tracker.errors import RuleError
from tracker.model.campaign import AnyCampaign
from tracker.model.person import Person
from tracker.model.receipt import Receipt, ReceiptKind
from tracker.model.value import find, replacing, without
from tracker.words import name_key


def person_named(campaign: AnyCampaign, name: str) -> Person | None:
    key = name_key(" ".join(name.split()))
    return next((each for each in campaign.people if name_key(each.name) == key), None)


def person_with_id(campaign: AnyCampaign, person_id: int) -> Person:
    if found := find(campaign.people, person_id):
        return found
    raise RuleError("That person is no longer in the campaign.")


def people_in_scene(campaign: AnyCampaign) -> list[Person]:
    scene = campaign.story.scene
    return [each for each in campaign.people if scene and scene.id in each.scene_ids]


def with_person(campaign: AnyCampaign, person: Person) -> AnyCampaign:
    """Adds a person, or replaces the one with their id."""
    twin = person_named(campaign, person.name)
    if twin and twin.id != person.id:
        raise RuleError(f"The campaign already has {twin.name}. Choose another name.")
    if find(campaign.people, person.id):
        return campaign.but(people=replacing(campaign.people, person))
    new_id = max((each.id for each in campaign.people), default=0) + 1
    return campaign.but(people=(*campaign.people, person.but(id=new_id)))


class SavePerson(Command[AnyCampaign], frozen=True):
    person: Person

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        was = find(campaign.people, self.person.id)
        # The ids of scenes and stat blocks would mean nothing in a receipt.
        comparable = was and was.but(scene_ids=self.person.scene_ids, block_id=self.person.block_id)
        receipt = Receipt(
            title=f"{'Edit' if was else 'Write'} {self.person.name}",
            changes=edits_between(comparable, self.person),
        )
        return Applied(with_person(campaign, self.person), receipt)


class MeetPerson(Command[AnyCampaign], frozen=True):
    """The party meets someone, who joins the scene being played. A new name makes a new person."""

    name: str
    public_line: str = ""
    """Left empty, theirs is kept."""

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        known = person_named(campaign, self.name) or Person(name=self.name)
        person = known.but(met=True, public_line=self.public_line.strip() or known.public_line)
        if scene := campaign.story.scene:
            person = person.in_scene(scene.id)
        receipt = Receipt(
            title="Meet again" if known.met else "Meet",
            subject=person.name,
            detail=person.public_line,
            kind=ReceiptKind.STORY,
            remarks=() if known.id else ("A new person.",),
        )
        return Applied(with_person(campaign, person), receipt)


class ShowPerson(Command[AnyCampaign], frozen=True):
    """Puts their portrait, name and public line on the display. The party has then met them."""

    person_id: int

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        person = person_with_id(campaign, self.person_id)
        story = introducing(campaign.story, person.introduction, person.portrait)
        after = with_person(campaign.but(story=story), person.but(met=True))
        return Applied(after, Receipt(title="Shown", subject=person.name, kind=ReceiptKind.STORY))


class FightPerson(Command[AnyCampaign], frozen=True):
    """Puts them on the table under their own name, with their stat block's figures."""

    person_id: int

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        person = person_with_id(campaign, self.person_id)
        if not (block := find(campaign.library, person.block_id)):
            raise RuleError(f"{person.name} has no stat block. Choose one on their sheet.")
        if any(each.block.name == person.name for each in campaign.combatants):
            raise RuleError(f"{person.name} is already on the table.")
        if block.name != person.name:
            # Without the library's id, their wounds and name never pass to others of the kind.
            block = block.but(id=0, name=person.name, public_name="")
        block = block.but(portrait=person.portrait or block.portrait)
        after = with_combatants(with_person(campaign, person.but(met=True)), block, 1, hidden=False)
        receipt = Receipt(title=f"Add {person.name}", remarks=arrivals(campaign, after))
        return Applied(after, receipt)


class DeletePerson(Command[AnyCampaign], frozen=True):
    person_id: int

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        person = person_with_id(campaign, self.person_id)
        after = campaign.but(people=without(campaign.people, person.id))
        return Applied(after, Receipt(title=f"Delete {person.name}"))
