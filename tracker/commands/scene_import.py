"""Adds imported scenes to the running order, and updates those that were imported before."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from enum import StrEnum
from itertools import groupby

from msgspec import Struct

from tracker import limits
from tracker.commands.pictures import AttachPicture, with_pictures
from tracker.commands.story import SaveScene
from tracker.dice.rolling import Dice
from tracker.engine.command import Applied, Command
from tracker.errors import RuleError
from tracker.model.campaign import AnyCampaign
from tracker.model.notes import BOX, boxes_in, words_of_box
from tracker.model.picture import Picture
from tracker.model.receipt import Receipt
from tracker.model.story import ItemKey, Scene, SceneSource, Story
from tracker.words import counted, listed, name_key, shortened

_KEPT = "### Written in the app"


class SceneStatus(StrEnum):
    NEW = "New"
    UPDATED = "Updated"
    SAME = "Unchanged"


class Embed(Struct, frozen=True):
    """A picture that a scene's notes hold."""

    scene: SceneSource
    markup: str
    target: str
    picture: Picture


def with_embeds_listed(
    campaign: AnyCampaign, scenes: Sequence[Scene], embeds: Sequence[Embed]
) -> tuple[AnyCampaign, list[tuple[Scene, list[int]]]]:
    """Puts the pictures in the gallery, and gives each scene with the ids of its own.

    Where the gallery has another picture of the name, the notes are given the new one's name, or
    a click would show the players the wrong one.
    """
    campaign, pictures = with_pictures(campaign, (each.picture for each in embeds))
    held: dict[SceneSource | None, dict[Embed, Picture]] = {}
    for embed, picture in zip(embeds, pictures, strict=True):
        held.setdefault(embed.scene, {})[embed] = picture
    found = []
    for scene in scenes:
        own = held.get(scene.source, {})
        for embed, picture in own.items():
            if scene.source and campaign.gallery.named(embed.target) != picture:
                names = embed.markup, f"![[{picture.name}]]"
                source = scene.source.but(notes=scene.source.notes.replace(*names))
                scene = scene.but(notes=scene.notes.replace(*names), source=source)
        found.append((scene, [each.id for each in own.values()]))
    return campaign, found


def as_imported(story: Story, scene: Scene) -> tuple[Scene, SceneStatus]:
    """The scene as the campaign will hold it, with all that was written or ticked in the app."""
    for held in reversed(story.scenes):
        if not _is_version_of(held, scene):
            continue
        if held.source == scene.source:
            return held, SceneStatus.SAME
        # A file that is rewritten each week may use a title again for another scene.
        if ItemKey.scene(held.id) not in story.retired:
            return _updated(held, scene), SceneStatus.UPDATED
    return scene, SceneStatus.NEW


def with_question_private(scene: Scene) -> Scene:
    """Its source still has the question, so importing the file again leaves it private."""
    notes = f"{scene.question}\n\n{scene.notes}".strip("\n")
    return scene.but(question="", notes=notes)


def _is_version_of(held: Scene, scene: Scene) -> bool:
    """A scene with notes of its own, or from another file, is another scene."""
    if held.source and scene.source:
        same_title = name_key(held.source.title) == name_key(scene.title)
        return same_title and held.source.file == scene.source.file
    return name_key(held.title) == name_key(scene.title) and not held.notes


def _updated(held: Scene, scene: Scene) -> Scene:
    was = held.source or SceneSource(file="", title=held.title)
    notes = held.notes if scene.notes == was.notes else _merged(was.notes, held.notes, scene.notes)
    if len(notes) > limits.TEXT_LENGTH:
        raise RuleError(
            f"With what you wrote in the app, the notes of {held.title} would pass "
            f"{limits.TEXT_LENGTH:,} characters. Shorten them first."
        )
    question = scene.question if held.question == was.question else held.question
    return held.but(question=question, notes=notes, source=scene.source)


def _merged(was: str, held: str, new: str) -> str:
    """The file's new notes as reworded in the app, and below them what only the app has."""
    new = _reworded(was, held.partition(f"\n\n{_KEPT}")[0], new)
    filed = {_unticked(line) for line in f"{was}\n{new}\n{_KEPT}".split("\n")} - {""}
    runs = groupby(held.split("\n"), key=lambda line: _unticked(line) in filed)
    passages = ("\n".join(lines).strip("\n") for is_filed, lines in runs if not is_filed)
    # Blank lines part them, or a private line could join a quote that is read aloud.
    own = [each for each in passages if each.strip()]
    return "\n\n".join([_with_ticks_of(held, new), *([_KEPT, *own] if own else [])]).strip("\n")


def _reworded(was: str, held: str, new: str) -> str:
    """Repeats each rewording and deletion, where the file has left those lines alone."""
    lines, edited = new.split("\n"), held.split("\n")
    blocks = _compared(was, new).get_matching_blocks()
    places = {old + at: now + at for old, now, size in blocks for at in range(size)}
    for change, start, end, first, last in reversed(_compared(was, held).get_opcodes()):
        place = places.get(start, 0)
        untouched = all(places.get(start + at) == place + at for at in range(end - start))
        if change in ("replace", "delete") and untouched:
            lines[place : place + end - start] = edited[first:last]
    return "\n".join(lines)


def _compared(old: str, new: str) -> SequenceMatcher[str]:
    before, after = ([_unticked(line) for line in text.split("\n")] for text in (old, new))
    return SequenceMatcher(None, before, after)


def _unticked(line: str) -> str:
    box = BOX.match(line)
    return (_marked(box, " ") if box else line).strip()


def _marked(box: re.Match[str], mark: str) -> str:
    return box.string[: box.start("mark")] + mark + box.string[box.end("mark") :]


def _with_ticks_of(old: str, new: str) -> str:
    boxes = boxes_in([old])

    def kept(line: str) -> str:
        box = BOX.match(line)
        if box and box["mark"] == " " and (words_of_box(box), True) in boxes:
            return _marked(box, "x")
        return line

    return "\n".join(map(kept, new.split("\n")))


class ImportScenes(Command[AnyCampaign], frozen=True):
    scenes: tuple[Scene, ...]
    embeds: tuple[Embed, ...] = ()

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        titles: dict[SceneStatus, list[str]] = {status: [] for status in SceneStatus}
        asked = {each.question for each in campaign.story.scenes}
        warnings = []
        had = len(campaign.gallery.pictures)
        campaign, found = with_embeds_listed(campaign, self.scenes, self.embeds)
        # All are matched first, so that none is taken for a version of another in this import.
        for scene, status, ids in [(*as_imported(campaign.story, e), ids) for e, ids in found]:
            titles[status].append(scene.title)
            if scene.question and scene.question not in asked:
                question = shortened(scene.question, 200)
                warnings.append(f'The players will see the question of {scene.title}: "{question}"')
            campaign = SaveScene(scene).carry_out(campaign, dice).campaign
            scene_id = scene.id or campaign.story.planned[-1].id
            for picture_id in ids if status is not SceneStatus.SAME else ():
                campaign = AttachPicture(picture_id, scene_id).carry_out(campaign, dice).campaign
        remarks = [f"{status}: {listed(names)}." for status, names in titles.items() if names]
        if new := campaign.gallery.pictures[had:]:
            remarks.append(f"New in the gallery: {listed(each.name for each in new)}.")
        title = f"Import {counted(len(self.scenes), 'scene')}"
        return Applied(campaign, Receipt(title=title, remarks=(*remarks, *warnings)))
