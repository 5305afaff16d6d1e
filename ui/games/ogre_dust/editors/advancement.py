"""The sheets on which a hero takes a class, and chooses the power of a new level."""

from collections.abc import Iterable
from functools import partial

from tracker.games.ogre_dust.commands import Move
from tracker.games.ogre_dust.commands.progression import LevelUp, TakeClass, powers_to_learn
from tracker.games.ogre_dust.formats.writing import hook_text
from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.games.ogre_dust.model.character import Hero
from tracker.games.ogre_dust.model.definitions import HeroClass
from tracker.words import listed
from ui.context.drawer import Sheet
from ui.context.game_context import GameContext
from ui.widgets.actions import Action
from ui.widgets.labels import button, label
from ui.widgets.layouts import column, row


def advancement(context: GameContext[OgreCampaign], hero: Hero) -> list[Action]:
    """A class comes first, since levels bring no powers without one."""
    level_up = Action("Level up", partial(_level_up, context, hero))
    if hero.class_name or not context.store.now.definitions.classes:
        return [level_up]
    return [Action("Take a class", partial(_take_class, context, hero)), level_up]


def _take_class(context: GameContext[OgreCampaign], hero: Hero) -> None:
    classes = context.store.now.definitions.classes
    choices = ((each.name, _gifts(each), TakeClass(hero.id, each.name)) for each in classes)
    _choose(context, f"A class for {hero.name}", choices)


def _level_up(context: GameContext[OgreCampaign], hero: Hero) -> None:
    if powers := powers_to_learn(context.store.now, hero):
        choices = ((each.name, hook_text(each), LevelUp(hero.id, each.name)) for each in powers)
        _choose(context, f"A power for {hero.name}", choices)
    else:
        context.store.try_apply(LevelUp(hero.id))


def _gifts(hero_class: HeroClass) -> str:
    points = (f"+{amount} {key.capitalize()}" for key, amount in hero_class.gains.items() if amount)
    return listed([*points, *(each.name for each in hero_class.starting)])


def _choose(
    context: GameContext[OgreCampaign], title: str, choices: Iterable[tuple[str, str, Move]]
) -> None:
    """Each choice is a name, what it means, and the command that takes it."""
    sheet, body = Sheet(title), column()
    for name, meaning, command in choices:
        choice = button(
            name, partial(sheet.attempt, partial(context.store.apply_or_raise, command))
        )
        choice.setAccessibleDescription(meaning)
        body.addLayout(row(choice, None))
        body.addWidget(label(meaning, "muted", wrap=True))
        sheet.setFocusProxy(sheet.focusProxy() or choice)
    sheet.set_body(column(body, None))
    context.drawer.open(sheet)
