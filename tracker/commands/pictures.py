"""Commands for the gallery. `tracker.formats.picture_file` says how a picture comes in."""

from collections.abc import Iterable, Iterator
from itertools import count

from tracker import limits
from tracker.commands.backdrops import backdrops, with_backdrop
from tracker.dice.rolling import Dice
from tracker.engine.command import Applied, Command
from tracker.engine.portraits import portraits, with_portrait
from tracker.errors import RuleError
from tracker.model.campaign import AnyCampaign, CampaignT
from tracker.model.picture import Gallery, Picture
from tracker.model.receipt import Change, Receipt, ReceiptKind
from tracker.model.value import without
from tracker.words import counted, listed, name_key


def with_pictures(
    campaign: CampaignT, pictures: Iterable[Picture]
) -> tuple[CampaignT, list[Picture]]:
    """Lists each in the gallery, once. One whose name another picture has gets a number."""
    held = {name_key(each.name): each for each in campaign.gallery.pictures}
    ids = count(max((each.id for each in held.values()), default=0) + 1)
    listed_now = []
    for new in pictures:
        for name in _names_for(new):
            if name_key(name) not in held:
                held[name_key(name)] = new.but(id=next(ids), name=name)
            if held[name_key(name)].file == new.file:
                listed_now.append(held[name_key(name)])
                break
    return campaign.but(gallery=campaign.gallery.but(pictures=tuple(held.values()))), listed_now


def with_picture(campaign: CampaignT, new: Picture) -> tuple[CampaignT, Picture]:
    after, [picture] = with_pictures(campaign, [new])
    return after, picture


def _names_for(picture: Picture) -> Iterator[str]:
    yield picture.name
    stem = picture.name[: limits.NAME_LENGTH - len(" 99999")].rstrip()
    yield from (f"{stem} {number}" for number in count(2))


class AddPictures(Command[AnyCampaign], frozen=True):
    pictures: tuple[Picture, ...]
    scene_id: int = 0
    """The scene to attach them to, if any."""
    replace: bool = False
    """Whether one takes the place of another of its name, wherever that is used."""

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        after, replaced = campaign, set[int]()
        for new in self.pictures if self.replace else ():
            old = campaign.gallery.called(new.name)
            if old and old.file != new.file and old.id not in replaced:
                after = _with_other_file(after, old, new)
                replaced.add(old.id)
        after, pictures = with_pictures(after, self.pictures)
        known = {each.id for each in campaign.gallery.pictures}
        report: dict[str, dict[str, None]] = {}
        for new, each in zip(self.pictures, pictures, strict=True):
            heading = "Already in the gallery" if each.id in known else "New in the gallery"
            if each.id in replaced:
                heading = "Replaced"
            elif each.id not in known and each.name != new.name:
                heading = "Numbered, since the name was taken"
            report.setdefault(heading, {})[each.name] = None
        remarks = [f"{heading}: {listed(names)}." for heading, names in report.items()]
        if self.scene_id:
            scene, ids = campaign.story.scene_with(self.scene_id), {e.id for e in pictures}
            every = [e.in_scene(scene.id) if e.id in ids else e for e in after.gallery.pictures]
            after = after.but(gallery=after.gallery.but(pictures=every))
            remarks.append(f"Attached to {scene.title}.")
        title = f"Add {counted(len(pictures), 'picture')}"
        return Applied(after, Receipt(title=title, remarks=tuple(remarks)))


class RenamePicture(Command[AnyCampaign], frozen=True):
    picture_id: int
    name: str

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        was = campaign.gallery.picture(self.picture_id)
        now = was.but(name=self.name)
        if (twin := campaign.gallery.called(now.name)) and twin.id != was.id:
            raise RuleError(f"The gallery already has {twin.name}. Choose another name.")
        change = Change(what="", before=was.name, after=now.name)
        return Applied(_saved(campaign, now), Receipt(title="Rename picture", changes=(change,)))


class AttachPicture(Command[AnyCampaign], frozen=True):
    picture_id: int
    scene_id: int
    attached: bool = True

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        picture = campaign.gallery.picture(self.picture_id)
        scene = campaign.story.scene_with(self.scene_id)
        receipt = Receipt(
            title=f"{'Attach' if self.attached else 'Detach'} {picture.name}",
            subject=f"{'to' if self.attached else 'from'} {scene.title}",
        )
        return Applied(_saved(campaign, picture.in_scene(scene.id, self.attached)), receipt)


class ShowPicture(Command[AnyCampaign], frozen=True):
    """Puts it on the display, whole, in place of the table."""

    picture_id: int

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        picture = campaign.gallery.picture(self.picture_id)
        story = campaign.story.showing_the_table().but(picture=picture.file, picture_id=picture.id)
        after = _saved(campaign.but(story=story), picture.but(shown=True))
        return Applied(after, Receipt(title="Shown", subject=picture.name, kind=ReceiptKind.STORY))


class DeletePicture(Command[AnyCampaign], frozen=True):
    """It also stops being a portrait or a backdrop. A map that was made from it stays."""

    picture_id: int

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        gallery: Gallery = campaign.gallery
        picture = gallery.picture(self.picture_id)
        after = _with_uses_moved(campaign, picture, "")
        uses = uses_of(campaign, picture.file) if _is_only_copy(gallery, picture) else []
        remaining = after.gallery.but(pictures=without(gallery.pictures, picture.id))
        remarks = (f"It is no longer {listed(uses)}.",) if uses else ()
        receipt = Receipt(title=f"Delete {picture.name}", remarks=remarks)
        return Applied(after.but(gallery=remaining), receipt)


def uses_of(campaign: AnyCampaign, file: str) -> list[str]:
    """Such as "the portrait of Odile"."""
    faces = (who.name for who, portrait in portraits(campaign).items() if portrait.file == file)
    return [
        *(f"the portrait of {name}" for name in dict.fromkeys(faces)),
        *(f"the backdrop of {e.title}" for e in backdrops(campaign) if e.file == file),
    ]


def _saved(campaign: AnyCampaign, picture: Picture) -> AnyCampaign:
    return campaign.but(gallery=campaign.gallery.with_picture(picture))


def _is_only_copy(gallery: Gallery, picture: Picture) -> bool:
    return all(each.file != picture.file or each.id == picture.id for each in gallery.pictures)


def _with_other_file(campaign: AnyCampaign, old: Picture, new: Picture) -> AnyCampaign:
    changed = old.but(file=new.file, width=new.width, height=new.height, shown=False)
    return _saved(_with_uses_moved(campaign, old, new.file), changed)


def _with_uses_moved(campaign: AnyCampaign, picture: Picture, file: str) -> AnyCampaign:
    """With no `file`, they are removed. They stay if the gallery has it under another name too."""
    story, moving = campaign.story, _is_only_copy(campaign.gallery, picture)
    if story.picture_id == picture.id or (moving and story.picture == picture.file):
        campaign = campaign.but(story=story.showing_the_table())
    if not moving:
        return campaign
    for owner, portrait in portraits(campaign).items():
        if portrait.file == picture.file:
            campaign = with_portrait(campaign, owner, portrait.but(file=file) if file else None)
    for each in backdrops(campaign):
        if each.file == picture.file:
            campaign = with_backdrop(campaign, each.owner, file)
    return campaign
