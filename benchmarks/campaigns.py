"""Campaigns of the usual size and of ten times that, each in the middle of an evening."""

from functools import cache
from io import BytesIO
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from benchmarks.playing import Revive, endless_fight
from tracker.api.game import AnyGame
from tracker.commands.combatants import AddCombatants
from tracker.commands.encounters import EndEncounter
from tracker.commands.pictures import with_pictures
from tracker.dice.rolling import random_source
from tracker.formats.picture_file import picture_from
from tracker.games import load_game
from tracker.model.campaign import AnyCampaign
from tracker.model.picture import NewPicture, Portrait
from tracker.storage import catalog, evenings
from tracker.storage.campaign_file import CampaignFile
from tracker.storage.pictures import keep_picture

GAME = load_game("apocrypha")
_ENTRIES_AN_EVENING = 150
_COPIES = 3
_BACKDROP, _PORTRAIT = (1920, 1080), (600, 800)


class Size(NamedTuple):
    evenings: int
    library: int
    pictures: int
    table: int


USUAL = Size(evenings=50, library=200, pictures=50, table=12)
TENFOLD = Size(evenings=500, library=2000, pictures=500, table=120)


def a_roll(number: int) -> str:
    """A quick line of Apocrypha. It fails, so that the table stays as full as it was."""
    return f"{('odile', 'bram', 'suvi')[number % 3]} dc 30 {number % 12 + 1} {number * 5 % 12 + 1}"


def make_campaign(path: Path, size: Size, game: AnyGame = GAME) -> Path:
    """Everyone has a portrait, there is a backdrop, and the foes come in threes."""
    pictures = [_picture(number) for number in range(size.pictures)]
    catalog.create(game, _stocked(game.sample(), size, pictures), path)
    for each in pictures:
        keep_picture(path, each)
    with CampaignFile.open(path) as file:
        timeline, dice = file.timeline, random_source(0)
        timeline.run(EndEncounter())
        for entry in timeline.now.library[: size.table // _COPIES]:
            timeline.run(AddCombatants(entry.id, _COPIES))
        timeline.begin_evening()
        revival = Revive(timeline.now)
        for command in islice(endless_fight(game, timeline), _ENTRIES_AN_EVENING - 1):
            timeline.run(command, dice)
        timeline.run(revival)
        for _ in range(size.evenings - 1):
            file.evening = evenings.archive(path, file.evening, tuple(timeline.log))
        file.save()
    return path


def _stocked(sample: AnyCampaign, size: Size, pictures: list[NewPicture]) -> AnyCampaign:
    sample, (backdrop, *others) = with_pictures(sample, (each.picture for each in pictures))
    faces = cycle([Portrait(file=each.file) for each in others])
    more = zip(range(sample.next_id, 10**6), cycle(sample.library), strict=False)
    blocks = (entry.but(id=new_id, name=f"{entry.name} {new_id}") for new_id, entry in more)
    library = [*sample.library, *islice(blocks, size.library - len(sample.library))]
    return sample.but(
        party=[each.but(portrait=next(faces)) for each in sample.party],
        library=[each.but(portrait=next(faces)) for each in library],
        next_id=sample.next_id + size.library,
        sharing=sample.sharing.but(backdrop=backdrop.file),
    )


@cache
def _picture(number: int) -> NewPicture:
    """The first is the backdrop. Bytes after a JPEG's end make it another file."""
    content = noisy_jpeg(_PORTRAIT if number else _BACKDROP) + b"%d" % number
    return picture_from(content, f"Picture {number}", "the benchmark")


@cache
def noisy_jpeg(pixels: tuple[int, int]) -> bytes:
    content, coarse = BytesIO(), (pixels[0] // 8, pixels[1] // 8)
    Image.effect_noise(coarse, 60).resize(pixels).convert("RGB").save(content, "jpeg")
    return content.getvalue()
