"""The sheets on which the GM writes statuses, hazards, classes and common hooks."""

from functools import partial

from pydantic import Field

from tracker.games.ogre_dust.commands.by_hand import SaveDefinitions
from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.games.ogre_dust.model.definitions import Hazard, HeroClass, Status
from tracker.games.ogre_dust.model.hooks import Hook
from tracker.model.value import Value
from tracker.words import natural_key
from ui.context.drawer import Sheet
from ui.context.game_context import GameContext
from ui.widgets.actions import Action, Items, Submenu
from ui.widgets.layouts import column
from ui.widgets.value_form import ValueForm


class _Statuses(Value):
    statuses: tuple[Status, ...] = Field(title="Each acts as its bearer's turn starts")


class _Hazards(Value):
    hazards: tuple[Hazard, ...] = Field(title="Terrain to paint, which gives a status once a turn")


class _CommonHooks(Value):
    common_hooks: tuple[Hook, ...] = Field(title="Everyone has these")


class _DefinitionsSheet(Sheet):
    preferred_width = 620

    def __init__(self, title: str, model: type[Value], value: Value | None) -> None:
        super().__init__(title)
        self.form = ValueForm(model, value)
        self.set_body(column(self.form, None))
        self.setFocusProxy(self.form)


def definition_actions(context: GameContext[OgreCampaign]) -> Items:
    classes = [
        Action(c.name, partial(_edit_class, context, c))
        for c in context.store.now.definitions.classes
    ]
    return [
        Action("Statuses…", partial(_edit_list, context, "Statuses", _Statuses)),
        Action("Hazards…", partial(_edit_list, context, "Hazards", _Hazards)),
        Action("Common hooks…", partial(_edit_list, context, "Common hooks", _CommonHooks)),
        Submenu("Classes", [*classes, Action("New class…", partial(_edit_class, context, None))]),
    ]


def _edit_list(context: GameContext[OgreCampaign], title: str, model: type[Value]) -> None:
    def save() -> None:
        context.store.apply_or_raise(
            SaveDefinitions(
                context.store.now.definitions.but(**dict(sheet.form.value())), title.lower()
            )
        )

    held = {key: getattr(context.store.now.definitions, key) for key in model.model_fields}
    sheet = _DefinitionsSheet(title, model, model.model_validate(held))
    sheet.keep_edits("Done", save)
    context.drawer.open(sheet)


def _edit_class(context: GameContext[OgreCampaign], hero_class: HeroClass | None) -> None:
    def save(*written: HeroClass) -> None:
        definitions = context.store.now.definitions
        others = (each for each in definitions.classes if each != hero_class)
        classes = sorted([*others, *written], key=lambda each: natural_key(each.name))
        context.store.apply_or_raise(SaveDefinitions(definitions.but(classes=classes), "classes"))

    sheet = _DefinitionsSheet(hero_class.name if hero_class else "New class", HeroClass, hero_class)
    if hero_class:
        sheet.offer("Remove", save, primary=False)
    sheet.keep_edits("Done", lambda: save(sheet.form.value()))
    context.drawer.open(sheet)
