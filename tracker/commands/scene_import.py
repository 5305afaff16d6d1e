"""Adds imported scenes to the running order, and updates those that were imported before."""

from enum import StrEnum

from tracker.commands.story import SaveScene
from tracker.dice.rolling import Dice
from tracker.engine.command import Applied, Command
from tracker.model.campaign import AnyCampaign
from tracker.model.notes import BOX, boxes_in, words_of_box
from tracker.model.receipt import Receipt
from tracker.model.story import ItemKey, Scene, Story
from tracker.words import counted, listed, name_key


class SceneStatus(StrEnum):
    NEW = "New"
    UPDATED = "Updated"
    SAME = "Unchanged"


def as_imported(story: Story, scene: Scene) -> tuple[Scene, SceneStatus]:
    """The scene as the campaign will hold it. Boxes that were ticked in play stay ticked."""
    for held in reversed(story.scenes):
        if not _is_version_of(held, scene):
            continue
        notes = _with_ticks_of(held.notes, scene.notes)
        updated = held.but(question=scene.question, notes=notes, source=scene.source)
        if updated == held:
            return held, SceneStatus.SAME
        # A file that is rewritten each week may use a title again for another scene.
        if ItemKey.scene(held.id) not in story.retired:
            return updated, SceneStatus.UPDATED
    return scene, SceneStatus.NEW


def _is_version_of(held: Scene, scene: Scene) -> bool:
    """Notes that were written in the app, or came from another file, are never replaced."""
    is_bare = not (held.source or held.notes)
    return name_key(held.title) == name_key(scene.title) and (
        held.source == scene.source or is_bare
    )


def _with_ticks_of(old: str, new: str) -> str:
    boxes = boxes_in([old])

    def kept(line: str) -> str:
        box = BOX.match(line)
        if box and box["mark"] == " " and (words_of_box(box), True) in boxes:
            return f"{line[: box.start('mark')]}x{line[box.end('mark') :]}"
        return line

    return "\n".join(map(kept, new.split("\n")))


class ImportScenes(Command[AnyCampaign], frozen=True):
    scenes: tuple[Scene, ...]

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        titles: dict[SceneStatus, list[str]] = {status: [] for status in SceneStatus}
        # All are matched first, so that none is taken for a version of another in this import.
        for scene, status in [as_imported(campaign.story, each) for each in self.scenes]:
            titles[status].append(scene.title)
            campaign = SaveScene(scene).carry_out(campaign, dice).campaign
        remarks = (f"{status}: {listed(names)}." for status, names in titles.items() if names)
        title = f"Import {counted(len(self.scenes), 'scene')}"
        return Applied(campaign, Receipt(title=title, remarks=tuple(remarks)))
