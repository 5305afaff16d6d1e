"""What can be done with one picture of the gallery, and the tile that offers it."""

from functools import partial

from tracker.commands.backdrops import Backdrop, SetBackdrop, backdrops_in_play
from tracker.commands.pictures import AttachPicture, DeletePicture, RenamePicture, ShowPicture
from tracker.commands.story import TakeDown
from tracker.engine.visibility import backdrop_in_force
from tracker.model.campaign import AnyCampaign
from tracker.model.picture import Picture
from tracker.model.portrait_owner import owner_of
from tracker.model.running_order import running_order
from tracker.model.story import Scene
from tracker.words import capitalized
from ui.context.game_context import AnyContext
from ui.paint import shapes
from ui.pictures.dropping import make_portrait
from ui.pictures.tiles import Mark, Tile
from ui.widgets.actions import Action, Items, Submenu

_MOST_OFFERED = 30


def showing_tile(context: AnyContext, picture: Picture) -> Tile:
    """One click shows it, and one takes it down."""
    toggle, menu = _toggle(context, picture), partial(picture_menu, context, picture)
    mark = _mark_of(context.store.now, picture)
    return Tile(picture, toggle.title, toggle.run, menu, mark)


def preparing_tile(context: AnyContext, picture: Picture, scene_id: int) -> Tile:
    """A click opens its menu, so that preparing shows the players nothing."""
    behind = context.store.now.story.scene_with(scene_id).backdrop == picture.file
    menu, mark = partial(picture_menu, context, picture), Mark("backdrop" if behind else "")
    return Tile(picture, "Picture", None, menu, mark)


def _mark_of(campaign: AnyCampaign, picture: Picture) -> Mark:
    if campaign.story.picture_id == picture.id:
        return Mark("on the TV", shapes.eye, lit=True)
    badge = shapes.tick if picture.shown else None
    if backdrop_in_force(campaign) == picture.file:
        return Mark("backdrop", badge)
    return Mark("shown" if picture.shown else "", badge)


def picture_menu(context: AnyContext, picture: Picture) -> Items:
    campaign, run = context.store.now, context.store.try_apply

    def rename(name: str) -> None:
        run(RenamePicture(picture.id, name))

    def attaching(scene: Scene) -> Action:
        attached = scene.id in picture.scene_ids
        command = AttachPicture(picture.id, scene.id, not attached)
        return Action(scene.title, partial(run, command), checked=attached)

    def backing(backdrop: Backdrop) -> Action:
        already = backdrop.file == picture.file
        command = SetBackdrop(backdrop.owner, None if already else picture.id)
        title = capitalized(backdrop.title)
        return Action(title, partial(run, command), checked=already)

    scenes = [e.content for e in running_order(campaign) if isinstance(e.content, Scene)]
    in_play = (*campaign.party, *(each.block for each in campaign.combatants), *campaign.people)
    owners = list(dict.fromkeys(map(owner_of, in_play)))[:_MOST_OFFERED]
    return [
        _toggle(context, picture),
        None,
        Submenu("Attach to", [attaching(each) for each in scenes]),
        Submenu("Backdrop of", [backing(each) for each in backdrops_in_play(campaign)]),
        Submenu(
            "Portrait of",
            [Action(e.name, partial(make_portrait, context, e, (picture,))) for e in owners],
        ),
        None,
        Action("Rename…", partial(context.footer.ask, "The picture's name:", rename, picture.name)),
        Action("Delete", partial(run, DeletePicture(picture.id))),
    ]


def _toggle(context: AnyContext, picture: Picture) -> Action:
    if context.store.now.story.picture_id == picture.id:
        return Action("Take down", partial(context.store.try_apply, TakeDown()))
    return Action("Show", partial(context.store.try_apply, ShowPicture(picture.id)))
