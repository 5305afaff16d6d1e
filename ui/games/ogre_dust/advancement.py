"""The sheets on which a hero takes a class, and chooses the power of a new level."""

from collections.abc import Iterable
from functools import partial

from tracker.core.words import listed
from tracker.games.ogre_dust.body import Hero
from tracker.games.ogre_dust.campaign import OgreCampaign
from tracker.games.ogre_dust.commands import Move
from tracker.games.ogre_dust.commands.progression import LevelUp, TakeClass, powers_to_learn
from tracker.games.ogre_dust.lore import Calling
from tracker.games.ogre_dust.writing import hook_text
from ui.shell.desk import Desk
from ui.shell.drawer import Sheet
from ui.widgets.actions import Action
from ui.widgets.layouts import column, row
from ui.widgets.plain import button, label


def advancement(desk: Desk[OgreCampaign], hero: Hero) -> list[Action]:
    """A class comes first, since levels bring no powers without one."""
    level_up = Action("Level up", partial(_level_up, desk, hero))
    if hero.class_name or not desk.store.now.lore.classes:
        return [level_up]
    return [Action("Take a class", partial(_take_class, desk, hero)), level_up]


def _take_class(desk: Desk[OgreCampaign], hero: Hero) -> None:
    classes = desk.store.now.lore.classes
    choices = ((each.name, _gifts(each), TakeClass(hero.id, each.name)) for each in classes)
    _choose(desk, f"A class for {hero.name}", choices)


def _level_up(desk: Desk[OgreCampaign], hero: Hero) -> None:
    if powers := powers_to_learn(desk.store.now, hero):
        choices = ((each.name, hook_text(each), LevelUp(hero.id, each.name)) for each in powers)
        _choose(desk, f"A power for {hero.name}", choices)
    else:
        desk.store.run(LevelUp(hero.id))


def _gifts(calling: Calling) -> str:
    points = (f"+{amount} {key.capitalize()}" for key, amount in calling.gains.items() if amount)
    return listed([*points, *(each.name for each in calling.starting)])


def _choose(desk: Desk[OgreCampaign], title: str, choices: Iterable[tuple[str, str, Move]]) -> None:
    """Each choice is a name, what it means, and the command that takes it."""
    sheet, body = Sheet(title), column()
    for name, meaning, command in choices:
        choice = button(name, partial(sheet.attempt, partial(desk.store.do, command)))
        choice.setAccessibleDescription(meaning)
        body.addLayout(row(choice, None))
        body.addWidget(label(meaning, "muted", wrap=True))
        sheet.setFocusProxy(sheet.focusProxy() or choice)
    sheet.set_body(column(body, None))
    desk.drawer.open(sheet)
