"""An attack: whom it can reach, and what a hit does."""

from collections import defaultdict
from collections.abc import Sequence

from tracker.dice.rolling import Dice
from tracker.errors import RuleError
from tracker.games.ogre_dust.commands import Moved, in_the_fight
from tracker.games.ogre_dust.commands.turns import OnTurn
from tracker.games.ogre_dust.model.attack import Attack
from tracker.games.ogre_dust.model.attributes import MOST, Attribute, Harm
from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.games.ogre_dust.model.creature import OgreCreature
from tracker.games.ogre_dust.model.encounter import Offer, Side
from tracker.games.ogre_dust.model.roster import OgreParticipant
from tracker.games.ogre_dust.rules.dice_pools import Match, attack_match
from tracker.games.ogre_dust.rules.resolution import OgreResolution
from tracker.model.grid import square_name
from tracker.model.last_action import LastAction, targeting
from tracker.model.receipt import Tone
from tracker.words import listed


def harms_of(attack: Attack, target: OgreCreature) -> Sequence[Harm]:
    if len(attack.damage) == 1 and attack.damage[0].amount and not attack.bonuses:
        return attack.damage  # as for most attacks, there is nothing to add up
    points: defaultdict[Attribute, int] = defaultdict(int)
    for harm in attack.damage:
        points[harm.attribute] += harm.amount
    for bonus in attack.bonuses:
        points[bonus.harm.attribute] += bonus.harm.amount * target.grade(bonus.status)
    return [Harm(amount=min(n, MOST), attribute=attribute) for attribute, n in points.items() if n]


def out_of_sight(campaign: OgreCampaign, who: OgreParticipant, other: OgreParticipant) -> str:
    if not (square := campaign.obstruction(who, other)):
        return ""
    terrain = campaign.running.map.ground[square]
    return f"{who.label} cannot see {other.label} past the {terrain} square {square_name(square)}."


class Strike(OnTurn, frozen=True):
    attack_name: str
    target_id: int
    extra_dice: int = 0
    parting: bool = False
    """The free attack on someone who moved away."""
    crowded: bool = False
    """Without a map, the GM sets this to say that an enemy is beside the shooter."""

    def attack(self, campaign: OgreCampaign) -> Attack:
        who = campaign.who(self.actor_id)
        for attack in who.creature.attacks:
            if attack.name == self.attack_name:
                return attack
        raise RuleError(f"{who.label} no longer has {self.attack_name}.")

    def dice_lost(self, campaign: OgreCampaign) -> int:
        crowded = self.attack(campaign).ranged and (
            self.crowded or bool(campaign.adjacent_enemies(campaign.who(self.actor_id)))
        )
        return campaign.house_rules.crowding if crowded else 0

    def match(self, campaign: OgreCampaign) -> Match:
        attacker, target = campaign.who(self.actor_id), campaign.who(self.target_id)
        extra = self.extra_dice - self.dice_lost(campaign)
        return attack_match(campaign, attacker, self.attack(campaign), target, extra)

    def carry_out(self, campaign: OgreCampaign, dice: Dice) -> Moved:
        attacker, target = (
            in_the_fight(campaign, each) for each in (self.actor_id, self.target_id)
        )
        attack, resolution = self.attack(campaign), OgreResolution(campaign, dice)
        hostile = campaign.side(attacker) is not campaign.side(target) or attacker.creature.mindless
        if attacker.id == target.id:
            raise RuleError(f"Pick someone other than {attacker.label} as the target.")
        self.forbid("" if hostile else f"{target.label} is on the same side. Pick an enemy.")
        if self.parting:
            self._take_up_offer(resolution, attack)
        elif not self.spend(resolution):
            return self.cut_short(resolution)
        else:
            self.forbid(_out_of_reach(resolution.campaign, attacker, attack, target))
        ours, theirs = totals = self.match(resolution.campaign).totals(resolution.roll)
        detail, outcome, tone = f"{ours} against {theirs}", "Miss", Tone.PLAIN
        damage = ""
        if ours > theirs:
            harms = harms_of(attack, resolution.creature(target.id))
            resolution.wound(target.id, harms, attacker.id, blow=hostile and not attack.spirit_only)
            for dose in attack.statuses:
                resolution.dose(target.id, dose.name, dose.grade, attacker.id)
            outcome = f"Hit for {', '.join(map(str, harms))}" if harms else "Hit"
            damage = listed(f"{each.amount} {each.attribute.label}" for each in harms)
            tone = Tone.TRIUMPH if campaign.side(attacker) is Side.PARTY else Tone.DISASTER
        resolution.announce(
            LastAction(
                actor_id=attacker.id,
                targets=targeting(target.id),
                name=attack.name,
                outcome=f"Hit for {damage}" if damage else outcome,
                faces=totals,
                tone=tone,
            )
        )
        return resolution.done(
            outcome, f"{attacker.label}, {attack.name} on {target.label}", detail, tone
        )

    def _take_up_offer(self, resolution: OgreResolution, attack: Attack) -> None:
        offer = Offer(bearer_id=self.actor_id, other_id=self.target_id)
        offers = resolution.campaign.running.offers
        self.require_able(resolution.campaign)
        self.forbid("A free attack is a melee attack." if attack.ranged else "")
        if resolution.campaign.map and offer not in offers:
            self.forbid("A free attack is only for an enemy who has just moved away.")
        resolution.change(offers=[each for each in offers if each != offer])


def _out_of_reach(
    campaign: OgreCampaign, attacker: OgreParticipant, attack: Attack, target: OgreParticipant
) -> str:
    if not attack.ranged and (apart := campaign.distance_between(attacker.id, target.id) or 0) > 1:
        return f"{attack.name} is melee, and {target.label} is {apart} squares away. Move first."
    return out_of_sight(campaign, attacker, target)
