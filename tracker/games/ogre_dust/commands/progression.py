"""Taking a class, and gaining a level in it."""

from tracker.core.errors import RuleError
from tracker.core.receipt import Kind, Receipt
from tracker.core.words import listed
from tracker.dice.rolling import Dice
from tracker.games.ogre_dust.body import Hero
from tracker.games.ogre_dust.campaign import OgreCampaign
from tracker.games.ogre_dust.commands import Move, Moved
from tracker.games.ogre_dust.hooks import Hook


def powers_to_learn(campaign: OgreCampaign, hero: Hero) -> list[Hook]:
    calling = campaign.lore.calling(hero.class_name)
    return [each for each in calling.later if not hero.knows(each)] if calling else []


class TakeClass(Move, frozen=True):
    hero_id: int
    class_name: str

    def carry_out(self, campaign: OgreCampaign, dice: Dice) -> Moved:
        hero, calling = campaign.character(self.hero_id), campaign.lore.calling(self.class_name)
        if calling is None:
            raise RuleError(f"There is no class called {self.class_name}. Write it first.")
        if hero.class_name:
            raise RuleError(f"{hero.name} is already a {hero.class_name}. Level up instead.")
        powers = [each for each in calling.starting if not hero.knows(each)]
        after = hero.but(
            class_name=calling.name,
            hooks=(*hero.hooks, *powers),
            **{key: getattr(hero, key) + gain for key, gain in calling.gains.items()},
        )
        detail = f"Learns {listed(each.name for each in powers)}." if powers else ""
        receipt = Receipt(title=calling.name, subject=hero.name, detail=detail, kind=Kind.STORY)
        return Moved(campaign.with_character(after), receipt)


class LevelUp(Move, frozen=True):
    hero_id: int
    power: str = ""

    def carry_out(self, campaign: OgreCampaign, dice: Dice) -> Moved:
        hero = campaign.character(self.hero_id)
        choices = powers_to_learn(campaign, hero)
        learnt = [each for each in choices if each.name == self.power]
        if choices and not learnt:
            raise RuleError(f"Choose a power: {listed((each.name for each in choices), 'or')}.")
        after = hero.but(level=hero.level + 1, hooks=(*hero.hooks, *learnt))
        detail = f"Learns {self.power}." if learnt else ""
        receipt = Receipt(title="Level up", subject=hero.name, detail=detail, kind=Kind.STORY)
        return Moved(campaign.with_character(after), receipt)
