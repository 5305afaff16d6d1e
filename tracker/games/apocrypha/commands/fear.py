"""What the GM spends Fear on."""

from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import product

from tracker.commands.campaign import narration
from tracker.dice.rolling import Dice
from tracker.engine.announcing import announcing, with_events
from tracker.engine.arrivals import arrivals, with_summoned
from tracker.engine.command import Applied
from tracker.engine.feats import as_feat
from tracker.engine.unique_names import namesake
from tracker.errors import RuleError
from tracker.games.apocrypha.commands import Move, Moved
from tracker.games.apocrypha.model.ability import Ability, Rally, Recover, Summon
from tracker.games.apocrypha.model.attempt import KeywordOf
from tracker.games.apocrypha.model.campaign import ApocryphaCampaign, ApocryphaCombatant
from tracker.games.apocrypha.model.character import Mark
from tracker.games.apocrypha.model.stat_block import Adversary, Trait
from tracker.model.last_action import Event, LastAction
from tracker.model.receipt import Receipt, ReceiptKind, Spend, Tone
from tracker.words import counted, listed, shortened


class FearSpend(Enum):
    LIGHT = "Light stress", 1
    DEEP = "Deep stress", 2
    COMPLICATION = "Complication", 1
    INTERRUPT = "Interrupt", 3

    def __init__(self, title: str, cost: int) -> None:
        self.title = title
        self.cost = cost

    @classmethod
    def on(cls, mark: Mark) -> "FearSpend":
        return cls.LIGHT if mark is Mark.LIGHT else cls.DEEP


def _receipt(title: str, cost: int, after: ApocryphaCampaign, text: str) -> Receipt:
    return Receipt(
        title=title,
        narration=narration(text),
        kind=ReceiptKind.SPEND,
        tone=Tone.FEAR,
        spend=Spend(pool="Fear", cost=cost, remainder=after.fear),
    )


def _marked(
    campaign: ApocryphaCampaign, on: KeywordOf, mark: Mark, cause: str
) -> ApocryphaCampaign:
    who = campaign.character(on.character_id)
    return campaign.with_character(who.marked(on.keyword, mark, cause))


class InflictStress(Move, frozen=True):
    on: KeywordOf
    mark: Mark
    free: bool = False
    """Costs no Fear, because it follows from a failed roll."""
    narration: str = ""

    def carry_out(self, campaign: ApocryphaCampaign, dice: Dice) -> Moved:
        spend = FearSpend.on(self.mark)
        cause = campaign.cause("A consequence" if self.free else "Fear", self.narration)
        after = _marked(campaign, self.on, self.mark, cause)
        after = after.paying(0 if self.free else spend.cost, spend.title)
        receipt = _receipt(spend.title, spend.cost, after, self.narration)
        if self.free:
            receipt = receipt.but(
                spend=None, kind=ReceiptKind.STORY, detail="Free, as a consequence."
            )
        return Applied(after, receipt.but(subject=campaign.character(self.on.character_id).name))


class Twist(Move, frozen=True):
    """A complication or an interruption, bought with Fear."""

    spend: FearSpend
    narration: str = ""

    def carry_out(self, campaign: ApocryphaCampaign, dice: Dice) -> Moved:
        after = campaign.paying(self.spend.cost, self.spend.title)
        words = narration(self.narration) if campaign.sharing.twists else ""
        action = LastAction(name=self.spend.title, words=words)
        after = announcing(after, as_feat(campaign, action) if words else action)
        return Applied(after, _receipt(self.spend.title, self.spend.cost, after, self.narration))


class UseAbility(Move, frozen=True):
    combatant_id: int
    ability_index: int
    targets: tuple[KeywordOf, ...] = ()
    """One for each single mark, in the ability's order. Any more are for its marks on everyone."""
    recover_keyword: str | None = None
    narration: str = ""

    def carry_out(self, campaign: ApocryphaCampaign, dice: Dice) -> Moved:
        user = campaign.standing_combatant(self.combatant_id, "use abilities")
        if not 0 <= self.ability_index < len(user.block.abilities):
            raise RuleError(f"{user.block.name} no longer has that ability.")
        ability = user.block.abilities[self.ability_index]
        title = shortened(ability.title, 200)
        after = campaign.paying(ability.cost, title)
        aimed, others = self.targets[: len(ability.marks)], self.targets[len(ability.marks) :]
        if len(aimed) < len(ability.marks) or (others and not ability.marks_on_everyone):
            raise RuleError(_targets_wanted(title, ability))
        cause = campaign.cause(f"{title}, by {campaign.running.label(user)}", self.narration)
        for target, mark in zip(aimed, ability.marks, strict=True):
            after = _marked(after, target, mark, cause)
        after, spared = _everyone_marked(after, ability.marks_on_everyone, others, cause)
        for effect in ability.effects:
            user = after.running.combatant(user.id)
            match effect:
                case Recover():
                    block = user.block.relieved(effect.amount, self.recover_keyword)
                    after = after.with_combatant(user.but(block=block))
                case Rally():
                    after = _rallied(after, user, effect)
                case Summon():
                    block = _summoned(after, effect)
                    after = with_summoned(after, block, effect.count, user, user.hidden)
        harmed = [each.id for each in campaign.party if after.character(each.id) != each]
        action = as_feat(campaign, LastAction(actor_id=user.id, name=ability.name))
        if (told := announcing(after, action, harmed)) is not after:
            after = with_events(told, _stress_taken(campaign, after), told.last_action)
        receipt = _receipt(title, ability.cost, after, self.narration).but(
            subject=campaign.running.label(user), remarks=(*spared, *arrivals(campaign, after))
        )
        return Applied(after, receipt)


def _stress_taken(before: ApocryphaCampaign, after: ApocryphaCampaign) -> Iterator[Event]:
    for was, now in zip(before.party, after.party, strict=True):
        for earlier, keyword in zip(was.keywords, now.keywords, strict=True):
            for mark in (each for each in keyword.marks if each not in earlier.marks):
                yield Event(id=now.id, words=f"takes {mark} stress")


def _everyone_marked(
    campaign: ApocryphaCampaign, marks: Sequence[Mark], picks: Sequence[KeywordOf], cause: str
) -> tuple[ApocryphaCampaign, list[str]]:
    """Without a pick, a character's first open keyword takes it. Also says who had none."""
    unused, spared = list(picks), []
    for mark, present in product(marks, campaign.party):
        who = campaign.character(present.id)
        if not (open_keywords := who.open_to(mark)):
            spared.append(f"No keyword of {who.name} can take {mark} stress.")
            continue
        if pick := next((each for each in unused if each.character_id == who.id), None):
            unused.remove(pick)
        name = pick.keyword if pick else open_keywords[0]
        campaign = campaign.with_character(who.marked(name, mark, cause))
    if unused:
        who = campaign.character(unused[0].character_id)
        raise RuleError(f"No mark is left for {unused[0].keyword}. Name fewer of {who.name}'s.")
    return campaign, spared


def _targets_wanted(title: str, ability: Ability) -> str:
    if not ability.marks:
        return f"{title} stresses no keyword, so it takes no target."
    marks = listed((mark.value for mark in ability.marks), "then")
    return f"{title} needs {counted(len(ability.marks), 'keyword')} to land on ({marks} stress)."


def _rallied(
    campaign: ApocryphaCampaign, user: ApocryphaCombatant, effect: Rally
) -> ApocryphaCampaign:
    minors = [
        each
        for each in campaign.combatants
        if each.block.pooled and each.standing and each.id != user.id
    ]
    for ally in sorted(minors, key=lambda each: -each.block.stress)[: effect.allies]:
        campaign = campaign.with_combatant(ally.but(block=ally.block.relieved(effect.amount)))
    return campaign


def _summoned(campaign: ApocryphaCampaign, effect: Summon) -> Adversary:
    original = namesake(campaign.library, effect.name)
    if original and effect.threshold is None and not effect.keywords:
        return original
    block = Adversary.of_tier(effect.name, effect.tier)
    keywords = [Trait(name=each.name, modifier=each.modifier) for each in effect.keywords]
    return block.but(threshold=effect.threshold or block.threshold, keywords=keywords)
