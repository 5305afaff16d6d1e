"""The menus for changing a participant or an item by hand."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from tracker.commands.counters import SetCounter
from tracker.engine.command import AnyCommand
from tracker.games.crossfire.commands import by_hand, loot, restoring
from tracker.games.crossfire.commands.acting import Move
from tracker.games.crossfire.commands.rounds import GrantAction
from tracker.games.crossfire.formats.wording import light
from tracker.games.crossfire.model.attack import Skill
from tracker.games.crossfire.model.campaign import DARKEST, Anyone, CrossfireCampaign
from tracker.games.crossfire.model.character import Character
from tracker.games.crossfire.model.condition import ConditionName, Credit, CrossfireCondition
from tracker.games.crossfire.model.creature import ammunition_key
from tracker.games.crossfire.model.item import POTION_OF_LIFE, Item
from tracker.games.crossfire.model.stats import Stat
from tracker.model.participant import Participant
from ui.play.action_draft import ActionDraft
from ui.play.conditions import condition_actions, held_actions
from ui.play.editors import CharacterEditor, character_form
from ui.widgets.actions import Action, Items, Submenu

_STRENGTHS: dict[str, str] = {
    ConditionName.POISONED: "Damage each round",
    ConditionName.SLOWED: "Severity, 1 to 30",
}


class Menus:
    def __init__(self, draft: ActionDraft[CrossfireCampaign]) -> None:
        self._draft = draft
        self.run = draft.run

    def of(self, who: Participant[Anyone]) -> Items:
        creature, fighting = who.creature, bool(self._draft.now.encounter)
        shots = [
            self._asking(
                f"Ammunition of {each.name}",
                each.shots,
                partial(SetCounter, who.id, ammunition_key(at)),
            )
            for at, each in enumerate(creature.attacks)
            if each.shots is not None
        ]
        common: Items = [
            Action("Set hit points…", partial(self.ask_hp, who)),
            Submenu("Condition", self.afflictions(who)),
            *shots,
            self._doing("Spend an action on moving", Move(who.id), fighting),
            self._doing("Grant an action now", GrantAction(who.id), fighting),
        ]
        if isinstance(creature, Character):
            edit = Action("Edit…", partial(self._edit, creature))
            return [*common, None, *self.of_character(creature), edit]
        return [
            *common,
            Submenu("Credit the kill to", self.killers(who) if creature.unclaimed else []),
        ]

    def of_character(self, character: Character) -> Items:
        """The first gets a button on the Party page, so it is what they need most."""
        back = self._doing("Bring back", restoring.BringBack(character.id))
        restoration = self.restoring(character)
        return [
            *([back] if character.out else []),
            *(restoration if character.lost else [Submenu("Restore", restoration)]),
            Submenu("Experience", self.experience(character)),
            Submenu("Inventory", self.inventory(character)),
            Action("Spells and weapons…", partial(self._pick_arms, character)),
        ]

    def restoring(self, character: Character) -> Items:
        altar = f"Pray at an altar of {character.god}" if character.god else "Pray at an altar"
        return [
            self._doing("Drink a potion of life", restoring.DrinkPotion(character.id)),
            self._doing(altar, restoring.Pray(character.id)),
            self._doing("Restore stats outright", restoring.Restore(character.id)),
        ]

    def experience(self, character: Character) -> Items:
        def entry(skill: Skill) -> Action:
            setting = partial(SetCounter, character.id, skill)
            return self._asking(f"Exp in {skill}", character.exp_in(skill), setting)

        trained = character.known_skills
        return [
            self._asking("Overall exp", character.exp, partial(SetCounter, character.id, "exp")),
            *map(entry, trained),
            Submenu("Another skill", [entry(each) for each in Skill if each not in trained]),
        ]

    def inventory(self, character: Character) -> Items:
        drops = (self._doing(f"Drop {e}", loot.Drop(character.id, e)) for e in character.inventory)
        return [*drops, Action("Add or change items…", partial(self._edit, character))]

    def afflictions(self, who: Participant[Anyone]) -> Items:
        def rounds(ailment: str) -> Items:
            setting = partial(by_hand.Afflict, who.id, ailment)
            return [self._asking("Rounds", 0, setting), self._doing("Until lifted", setting(None))]

        own = [Submenu(each.value, rounds(each)) for each in ConditionName]
        return [*own, None, *condition_actions(self._draft.context, [who.id])]

    def condition(self, who: Participant[Anyone], held: CrossfireCondition) -> Items:
        setting = partial(by_hand.Afflict, who.id, held.name)
        items = [
            *held_actions(self._draft.context, (who.id,), held),
            self._asking("Rounds", held.count or 0, setting),
        ]
        if question := _STRENGTHS.get(held.name):
            items.append(self._asking(question, held.strength, partial(setting, held.count)))
        return [*items, None, Submenu("Another condition", self.afflictions(who))]

    def of_item(self, item: Item) -> Items:
        party = self._draft.now.party
        handing = (self._doing(f"Hand to {e.name}", loot.HandOver(item, e.id)) for e in party)
        splitting: list[Action | Submenu] = [
            self._doing("Share among the party", loot.ShareOut(item), 0 < len(party) <= item.count),
            Submenu("Hand some to", [self._handing_some(item, each) for each in party]),
        ]
        leaving = self._doing("Leave it behind", loot.LeaveBehind(item))
        return [*handing, *splitting * (item.count > 1), None, leaving]

    def of_floor(self) -> Items:
        ask, floor = self._draft.context.footer.ask, self._draft.now.floor
        return [
            Action("Add an item…", partial(ask, "What lies there?", self._put_on_floor)),
            self._doing("Add a potion of life", loot.PutOnFloor(POTION_OF_LIFE)),
            self._doing("Leave it all behind", loot.LeaveBehind(), bool(floor)),
        ]

    def lighting(self) -> Items:
        held = self._draft.now.running.darkness
        return [
            replace(
                self._doing(light(each), SetCounter(None, "darkness", each)), checked=each == held
            )
            for each in range(DARKEST + 1)
        ]

    def ask_hp(self, who: Participant[Anyone]) -> None:
        question = f"{who.label} has {who.creature.hp} hp. Set it, or move it with + or -:"
        self._draft.ask_amount(question, who.creature.hp, partial(by_hand.SetHp, who.id))

    def ask_stat(self, character: Character, stat: Stat) -> None:
        held = character.unpoisoned(stat)
        question = f"{stat} of {character.name} is {held} of {character.stats.of(stat)}. Set it:"
        self._draft.ask_counter(question, character.id, stat.lower())

    def killers(self, victim: Participant[Anyone]) -> Items:
        def skills(killer: Character) -> Items:
            used = dict.fromkeys([*killer.known_skills, *Skill])
            credits = (Credit(id=killer.id, skill=each) for each in used)
            return [
                self._doing(c.skill.capitalize(), by_hand.CreditKill(victim.id, c)) for c in credits
            ]

        return [Submenu(each.name, skills(each)) for each in self._draft.now.party]

    def _handing_some(self, heap: Item, character: Character) -> Action:
        handing = partial(loot.HandOver, heap, character.id)
        question = f"How many of {heap} go to {character.name}?"
        return Action(f"{character.name}…", partial(self._draft.ask_amount, question, 0, handing))

    def _pick_arms(self, character: Character) -> None:
        from ui.games.crossfire.editors.armoury_sheet import ArmourySheet

        self._draft.context.drawer.open(ArmourySheet(self._draft.context, character))

    def _put_on_floor(self, name: str) -> None:
        self.run(loot.PutOnFloor(name))

    def _edit(self, character: Character) -> None:
        context = self._draft.context
        context.drawer.open(
            CharacterEditor(context, character_form(Character, character), character)
        )

    def _doing(self, title: str, command: AnyCommand, enabled: bool = True) -> Action:
        return Action(title, partial(self.run, command), enabled=enabled)

    def _asking(self, what: str, held: int, setting: Callable[[int], AnyCommand]) -> Action:
        return Action(
            f"{what}…", partial(self._draft.ask_amount, f"{what} ({held:,}):", held, setting)
        )
