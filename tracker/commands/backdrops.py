"""The backdrops of the campaign, its scenes and its encounters."""

from enum import Enum, auto
from typing import Any

from msgspec import Struct

from tracker.dice.rolling import Dice
from tracker.engine.command import Applied, Command
from tracker.errors import RuleError
from tracker.model.campaign import AnyCampaign
from tracker.model.receipt import Receipt
from tracker.model.value import replacing


class BackdropOf(Enum):
    CAMPAIGN = auto()
    SCENE = auto()
    PREPARED = auto()
    ENCOUNTER = auto()
    """One that is running, or has been put aside."""


class BackdropOwner(Struct, frozen=True):
    kind: BackdropOf = BackdropOf.CAMPAIGN
    id: int = 0


class Backdrop(Struct, frozen=True):
    owner: BackdropOwner
    title: str
    file: str
    """Empty if it has none."""


def backdrops(campaign: AnyCampaign) -> list[Backdrop]:
    """One for everything that can have a backdrop."""
    started = filter(None, (campaign.encounter, *campaign.aside))
    encounters = [
        *((BackdropOwner(BackdropOf.ENCOUNTER, each.id), each.setting) for each in started),
        *((BackdropOwner(BackdropOf.PREPARED, e.id), e.setting) for e in campaign.prepared),
    ]
    return [
        Backdrop(BackdropOwner(), "the campaign", campaign.sharing.backdrop),
        *(
            Backdrop(BackdropOwner(BackdropOf.SCENE, each.id), each.title, each.backdrop)
            for each in campaign.story.scenes
        ),
        *(Backdrop(owner, setting.title, setting.backdrop) for owner, setting in encounters),
    ]


def backdrop_of(campaign: AnyCampaign, owner: BackdropOwner) -> Backdrop:
    if found := next((each for each in backdrops(campaign) if each.owner == owner), None):
        return found
    raise RuleError("That scene or encounter is no longer in the campaign.")


def backdrops_in_play(campaign: AnyCampaign) -> list[Backdrop]:
    """The encounter's, the scene's and the campaign's. The display has the first with a file."""
    encounter, scene = campaign.encounter, campaign.story.scene
    owners = [
        encounter and BackdropOwner(BackdropOf.ENCOUNTER, encounter.id),
        scene and BackdropOwner(BackdropOf.SCENE, scene.id),
        BackdropOwner(),
    ]
    return [backdrop_of(campaign, each) for each in owners if each]


def with_backdrop(campaign: AnyCampaign, owner: BackdropOwner, file: str) -> AnyCampaign:
    def changed(encounters: tuple[Any, ...]) -> tuple[Any, ...]:
        [one] = (each for each in encounters if each.id == owner.id)
        return replacing(encounters, one.but(setting=one.setting.but(backdrop=file)))

    match owner.kind:
        case BackdropOf.CAMPAIGN:
            return campaign.but(sharing=campaign.sharing.but(backdrop=file))
        case BackdropOf.SCENE:
            scene = campaign.story.scene_with(owner.id).but(backdrop=file)
            return campaign.but(story=campaign.story.with_scene(scene))
        case BackdropOf.PREPARED:
            return campaign.but(prepared=changed(campaign.prepared))
        case BackdropOf.ENCOUNTER if campaign.encounter and campaign.encounter.id == owner.id:
            return campaign.but(encounter=changed((campaign.encounter,))[0])
        case BackdropOf.ENCOUNTER:
            return campaign.but(aside=changed(campaign.aside))


class SetBackdrop(Command[AnyCampaign], frozen=True):
    owner: BackdropOwner
    picture_id: int | None
    """None removes it."""

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        was = backdrop_of(campaign, self.owner)
        if self.picture_id is None:
            receipt = Receipt(title="Remove backdrop", subject=was.title)
            return Applied(with_backdrop(campaign, self.owner, ""), receipt)
        picture = campaign.gallery.picture(self.picture_id)
        receipt = Receipt(title="Backdrop", subject=f"{picture.name}, for {was.title}")
        return Applied(with_backdrop(campaign, self.owner, picture.file), receipt)
