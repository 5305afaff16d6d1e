"""The sheets on which the GM writes statuses, classes and the hooks that everyone has."""

from functools import partial

from pydantic import Field

from tracker.core.value import Value
from tracker.games.ogre_dust.campaign import OgreCampaign
from tracker.games.ogre_dust.commands.by_hand import SaveLore
from tracker.games.ogre_dust.hooks import Hook
from tracker.games.ogre_dust.lore import Calling, Status
from ui.shell.desk import Desk
from ui.shell.drawer import Sheet
from ui.widgets.actions import Action, Items, Submenu
from ui.widgets.layouts import column
from ui.widgets.value_form import ValueForm


class _Statuses(Value):
    statuses: tuple[Status, ...] = Field(title="Each acts as its bearer's turn starts")


class _CommonHooks(Value):
    common_hooks: tuple[Hook, ...] = Field(title="Everyone has these")


class _LoreSheet(Sheet):
    breadth = 620

    def __init__(self, title: str, model: type[Value], value: Value | None) -> None:
        super().__init__(title)
        self.form = ValueForm(model, value)
        self.set_body(column(self.form, None))
        self.setFocusProxy(self.form)


def lore_actions(desk: Desk[OgreCampaign]) -> Items:
    classes = [Action(c.name, partial(_edit_class, desk, c)) for c in desk.store.now.lore.classes]
    return [
        Action("Statuses…", partial(_edit_list, desk, "Statuses", _Statuses)),
        Action("Common hooks…", partial(_edit_list, desk, "Common hooks", _CommonHooks)),
        Submenu("Classes", [*classes, Action("New class…", partial(_edit_class, desk, None))]),
    ]


def _edit_list(desk: Desk[OgreCampaign], title: str, model: type[Value]) -> None:
    def save() -> None:
        desk.store.do(SaveLore(desk.store.now.lore.but(**dict(sheet.form.value())), title.lower()))

    held = {key: getattr(desk.store.now.lore, key) for key in model.model_fields}
    sheet = _LoreSheet(title, model, model.model_validate(held))
    sheet.keep_edits("Done", save)
    desk.drawer.open(sheet)


def _edit_class(desk: Desk[OgreCampaign], calling: Calling | None) -> None:
    def save(*written: Calling) -> None:
        lore = desk.store.now.lore
        others = (each for each in lore.classes if each != calling)
        classes = sorted([*others, *written], key=lambda each: each.name)
        desk.store.do(SaveLore(lore.but(classes=classes), "classes"))

    sheet = _LoreSheet(calling.name if calling else "New class", Calling, calling)
    if calling:
        sheet.offer("Remove", save, primary=False)
    sheet.keep_edits("Done", lambda: save(sheet.form.value()))
    desk.drawer.open(sheet)
