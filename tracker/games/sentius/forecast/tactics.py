"""The tactics that the forecast uses to simulate a fight."""

from tracker.api.round_tactics import RoundTactics
from tracker.api.tactics import Tactics
from tracker.engine.command import AnyCommand
from tracker.games.sentius.commands.actions import Reload
from tracker.games.sentius.commands.attack import USELESS_UNDERWATER, Attack
from tracker.games.sentius.commands.casting import Cast, next_channel
from tracker.games.sentius.commands.rounds import next_step
from tracker.games.sentius.model.being import Being
from tracker.games.sentius.model.campaign import SentiusCampaign
from tracker.games.sentius.model.creature import Side, UsageDie
from tracker.games.sentius.model.encounter import Slot, TurnAction
from tracker.games.sentius.model.powers import Power, Wound
from tracker.games.sentius.model.stat_block import Npc
from tracker.games.sentius.model.weapons import Weapon, unarmed
from tracker.games.sentius.rules.hits import Blow

# A hit that cannot wound still wears armor down, and so is worth a little.
_WORTH_OF_A_DENT = 0.05


class SentiusTactics(RoundTactics[SentiusCampaign]):
    statement = (
        "Everyone makes their best attack on the weakest enemy at close range, and reloads "
        "when they must. Casters use a wounding power if it is better, action for action. "
        "Nobody bolsters, heals or drives."
    )

    def staged(self, campaign: SentiusCampaign) -> SentiusCampaign:
        if not campaign.encounter:
            return campaign
        campaign = super().staged(campaign)
        on_foot = [each for each in campaign.combatants if isinstance(each.block, Npc)]
        fight = campaign.running.but(combatants=on_foot, rides=(), gaps=(), map=None)
        return campaign.but(encounter=fight, owned=())

    def next_command(self, campaign: SentiusCampaign) -> AnyCommand:
        slot = campaign.running.acting
        return _action(campaign, slot) if slot and slot.actions else next_step(campaign)

    def party_won(self, campaign: SentiusCampaign) -> bool | None:
        sides = {each.side for each in campaign.able.values()}
        if sides <= {Side.ENEMY}:
            return False
        return None if Side.ENEMY in sides else True

    def clock(self, campaign: SentiusCampaign) -> int:
        return campaign.round

    def casualties(self, campaign: SentiusCampaign) -> set[int]:
        """The dying too, since nobody here treats them."""
        return {each.id for each in campaign.party if each.down}


def _action(campaign: SentiusCampaign, slot: Slot) -> AnyCommand:
    actor, rules = campaign.being_of(slot.id), campaign.house_rules
    enemies = {
        n: each for n, each in campaign.able.items() if not each.side.stands_with(actor.side)
    }
    weakest = min(enemies, key=lambda who: _toughness(enemies[who]))
    target = enemies[weakest]

    def attack(weapon: Weapon) -> Attack:
        return Attack(slot.id, weapon.name, targets=(weakest,))

    def worth(weapon: Weapon) -> float:
        hit = attack(weapon).check(campaign).chance(target.defense_against(weapon.ranged))
        wound = Blow(weapon.wounds, weapon.effects).chance_to_wound(target, rules)
        return float(hit) * (float(wound) + _WORTH_OF_A_DENT)

    wet = campaign.surroundings.underwater
    usable = [each for each in actor.arms if not (wet and each.make in USELESS_UNDERWATER)]
    carried = [each for each in usable if each is not unarmed()]
    ranked = sorted(carried, key=worth, reverse=True) if carried[1:] else carried
    if actor.powers and (
        power := _best_power(campaign, slot.id, weakest, max(map(worth, usable), default=0))
    ):
        step = next_channel(campaign, slot.id, power.name)
        return step.aimed_at(campaign, weakest) if isinstance(step, Cast) else step
    for weapon in (*ranked, *usable[len(carried) :]):  # bare hands come last
        if actor.shots_left(weapon) or not (weapon.runs_out and rules.track_ammo):
            return attack(weapon)
        if weapon.needs_reloading and TurnAction.RELOAD not in slot.used:
            return Reload(slot.id, weapon.name)
    return next_step(campaign)


def _best_power(campaign: SentiusCampaign, who: int, target: int, to_beat: float) -> Power | None:
    """The wounding power that is worth most for each action that it still needs."""
    caster = campaign.being_of(who)

    def worth(power: Power) -> float:
        chances = Cast(who, power.name, targets=(target,)).chances(campaign)
        lands = chances.get("unresisted", chances["to cast"])
        whole = float(chances["to wound"]) + float(lands) * _WORTH_OF_A_DENT
        return whole / (power.actions - caster.channeled(power))

    usable = (e for e in caster.powers if e.range and caster.left(e.pool.die))
    best = max((each for each in usable if isinstance(each.effect, Wound)), key=worth, default=None)
    return best if best and worth(best) > to_beat else None


def _toughness(being: Being) -> tuple[int, int]:
    return being.left(UsageDie.HEALTH).rung + being.left(UsageDie.CYBERNETIC).rung, being.rating


TACTICS: Tactics[SentiusCampaign] = SentiusTactics()
