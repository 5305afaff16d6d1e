"""The menu actions for portraits and backdrops. Their sheets are loaded when first opened."""

from functools import partial
from typing import Any

from tracker.commands.backdrops import (
    BackdropOf,
    BackdropOwner,
    SetBackdrop,
    backdrop_of,
    backdrops_in_play,
)
from tracker.commands.portraits import ShowCombatant
from tracker.engine.visibility import seen
from tracker.model.creature import Creature, StatBlock
from tracker.model.encounter import Combatant
from tracker.model.person import Person
from tracker.model.portrait_owner import OwnerKind, PortraitOwner, owner_of
from ui.context.game_context import AnyContext
from ui.keymap import ActionId
from ui.widgets.actions import Action, Items


def open_gallery(context: AnyContext) -> None:
    from ui.pictures.gallery_sheet import GallerySheet

    context.drawer.open(GallerySheet(context))


def open_portrait(context: AnyContext, owner: PortraitOwner) -> None:
    from ui.pictures.portrait_sheet import PortraitSheet

    if context.drawer.clear():  # first, since closing a sheet may change this very portrait
        context.drawer.open(PortraitSheet(context, owner))


def open_attachments(context: AnyContext, scene_id: int) -> None:
    from ui.pictures.gallery_sheet import AttachSheet

    context.drawer.open(AttachSheet(context, scene_id))


def open_backdrop(context: AnyContext, owner: BackdropOwner) -> None:
    from ui.pictures.gallery_sheet import BackdropSheet

    context.drawer.open(BackdropSheet(context, owner))


def portrait_actions(context: AnyContext, who: Creature | Person) -> list[Action]:
    actions = [Action("Portrait…", partial(open_portrait, context, owner_of(who)))]
    if isinstance(who, StatBlock) and who.public_name:
        mask = PortraitOwner(OwnerKind.MASK, who.public_name)
        actions.append(Action(f"Portrait as {mask.name}…", partial(open_portrait, context, mask)))
    return actions


def combatant_portrait_actions(context: AnyContext, combatant: Combatant[Any]) -> list[Action]:
    show = partial(context.store.try_apply, ShowCombatant(combatant.id))
    in_sight = seen(context.store.now, combatant.id) is not None
    return [
        *portrait_actions(context, combatant.block),
        Action("Show on the display", show, enabled=in_sight),
    ]


def backdrop_action(context: AnyContext, owner: BackdropOwner) -> Action:
    has_one = bool(backdrop_of(context.store.now, owner).file)
    title = "Change the backdrop…" if has_one else "Give it a backdrop…"
    return Action(title, partial(open_backdrop, context, owner))


def scene_actions(context: AnyContext, scene_id: int) -> list[Action]:
    return [
        Action("Attach pictures…", partial(open_attachments, context, scene_id)),
        backdrop_action(context, BackdropOwner(BackdropOf.SCENE, scene_id)),
    ]


def encounter_actions(context: AnyContext) -> list[Action]:
    """For the running encounter, if there is one."""
    running = filter(None, [context.store.now.encounter])
    return [backdrop_action(context, BackdropOwner(BackdropOf.ENCOUNTER, e.id)) for e in running]


def display_actions(context: AnyContext) -> Items:
    """For the Display menu."""
    in_play = backdrops_in_play(context.store.now)
    shown = next((each for each in in_play if each.file), in_play[0])
    remove = partial(context.store.try_apply, SetBackdrop(shown.owner, None))
    return [
        Action("Pictures…", partial(open_gallery, context), ActionId.PICTURES),
        *(
            Action(f"Backdrop of {each.title}…", partial(open_backdrop, context, each.owner))
            for each in in_play
        ),
        Action("Remove the backdrop", remove, enabled=bool(shown.file)),
    ]
