"""Gives a sample its pictures, which lie in a folder of resources/art that is named after it."""

from importlib.resources import files

from tracker.commands.pictures import with_picture
from tracker.engine.portraits import everyone, with_portrait
from tracker.formats.picture_file import picture_from
from tracker.model.campaign import CampaignT
from tracker.model.picture import NewPicture, Portrait, without_suffix
from tracker.model.portrait_owner import owner_of
from tracker.words import words_of

_ZOOM = 1.16
"""The drawings are busts, and a small round portrait needs more of the face."""


def illustrated(sample: CampaignT) -> tuple[CampaignT, list[NewPicture]]:
    """The sample with its pictures, and the files that it then needs.

    A picture that is named after somebody is their portrait. Any other but the backdrop is a
    handout of the first scene.
    """
    folder = files("resources") / "art" / _stem(sample.name)
    if not (_stem(sample.name) and folder.is_dir()):
        return sample, []
    owners = {_stem(each.name): owner_of(each) for each in everyone(sample)}
    first_scene = [each.id for each in sample.story.scenes[:1]]
    needed = []
    for file in sorted(folder.iterdir(), key=lambda each: each.name):
        stem = without_suffix(file.name)
        new = picture_from(file.read_bytes(), stem.replace("-", " ").capitalize(), file.name)
        needed.append(new)
        if owner := owners.get(stem):
            portrait = Portrait(file=new.picture.file, down=0, zoom=_ZOOM)
            sample = with_portrait(sample, owner, portrait)
        elif stem == "backdrop":
            sample, picture = with_picture(sample, new.picture.but(name=sample.name))
            sample = sample.but(sharing=sample.sharing.but(backdrop=picture.file))
        else:
            sample, _ = with_picture(sample, new.picture.but(scene_ids=first_scene))
    return sample, needed


def _stem(name: str) -> str:
    return "-".join(words_of(name))
