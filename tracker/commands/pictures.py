"""Commands for the gallery. `tracker.formats.picture_file` says how a picture comes in."""

from itertools import count

from tracker import limits
from tracker.dice.rolling import Dice
from tracker.engine.command import Applied, Command
from tracker.model.campaign import AnyCampaign, CampaignT
from tracker.model.picture import Gallery, Picture
from tracker.model.receipt import Receipt
from tracker.words import counted, listed


def with_picture(campaign: CampaignT, new: Picture) -> tuple[CampaignT, Picture]:
    """Lists a picture in the gallery, once. If another has its name, it gets a number."""
    gallery: Gallery = campaign.gallery
    stem = new.name[: limits.NAME_LENGTH - len(" 9999")]
    for number in count(1):
        name = new.name if number == 1 else f"{stem} {number}"
        if not (twin := gallery.named(name)):
            break
        if twin.file == new.file:
            return campaign, twin
    picture = new.but(id=max((each.id for each in gallery.pictures), default=0) + 1, name=name)
    return campaign.but(gallery=gallery.but(pictures=(*gallery.pictures, picture))), picture


class AddPictures(Command[AnyCampaign], frozen=True):
    pictures: tuple[Picture, ...]
    scene_id: int = 0
    """The scene to attach them to, if any."""

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        after, names = campaign, []
        for new in self.pictures:
            after, picture = with_picture(after, new)
            if self.scene_id:
                attached = picture.in_scene(campaign.story.scene_with(self.scene_id).id)
                after = after.but(gallery=after.gallery.with_picture(attached))
            names.append(picture.name)
        title = f"Add {counted(len(names), 'picture')}"
        return Applied(after, Receipt(title=title, subject=listed(names, most=4)))
