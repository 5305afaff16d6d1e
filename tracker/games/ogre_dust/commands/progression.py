"""Taking a class, and gaining a level in it."""

from tracker.dice.rolling import Dice
from tracker.errors import RuleError
from tracker.games.ogre_dust.commands import Move, Moved
from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.games.ogre_dust.model.character import Hero
from tracker.games.ogre_dust.model.hooks import Hook
from tracker.model.receipt import Receipt, ReceiptKind
from tracker.words import listed


def powers_to_learn(campaign: OgreCampaign, hero: Hero) -> list[Hook]:
    hero_class = campaign.definitions.hero_class(hero.class_name)
    return [each for each in hero_class.later if not hero.knows(each)] if hero_class else []


class TakeClass(Move, frozen=True):
    hero_id: int
    class_name: str

    def carry_out(self, campaign: OgreCampaign, dice: Dice) -> Moved:
        hero = campaign.character(self.hero_id)
        hero_class = campaign.definitions.hero_class(self.class_name)
        if hero_class is None:
            raise RuleError(f"There is no class called {self.class_name}. Write it first.")
        if hero.class_name:
            raise RuleError(f"{hero.name} is already a {hero.class_name}. Level up instead.")
        powers = [each for each in hero_class.starting if not hero.knows(each)]
        after = hero.but(
            class_name=hero_class.name,
            hooks=(*hero.hooks, *powers),
            **{key: getattr(hero, key) + gain for key, gain in hero_class.gains.items()},
        )
        detail = f"Learns {listed(each.name for each in powers)}." if powers else ""
        receipt = Receipt(
            title=hero_class.name, subject=hero.name, detail=detail, kind=ReceiptKind.STORY
        )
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
        receipt = Receipt(
            title="Level up", subject=hero.name, detail=detail, kind=ReceiptKind.STORY
        )
        return Moved(campaign.with_character(after), receipt)
