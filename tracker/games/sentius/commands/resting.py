"""Rest, which restores Health, wound penalties and the pools of powers."""

from tracker.errors import RuleError
from tracker.games.sentius.commands.base import SentiusCommand
from tracker.games.sentius.model.being import Being
from tracker.games.sentius.model.campaign import SentiusCampaign
from tracker.games.sentius.model.creature import SentiusCreature, Side
from tracker.games.sentius.model.stat_block import Block
from tracker.games.sentius.rules.resolution import SentiusResolution
from tracker.games.sentius.rules.wounds import BeingT, healed
from tracker.model.participant import participants_of
from tracker.model.receipt import Receipt, ReceiptKind
from tracker.words import counted

HOURS_FOR_POOLS = 8
_DAYS_A_STEP = 2
_DAYS_A_PENALTY = 7


class Rest(SentiusCommand, frozen=True):
    """For the party and its allies, whether they are at the table or away from it."""

    days: int = 0
    hours: int = 0

    def play(self, resolution: SentiusResolution) -> Receipt:
        self._require_long_enough(resolution.campaign)
        if resolution.campaign.in_combat:
            resolution.forbid("A fight is running.")
        for who in participants_of(resolution.campaign):
            if _rests(who.creature):
                resolution.put(who.id, self._rested(resolution, who.creature))
        for away in resolution.campaign.absent:
            if not away.dead and _rests(away.character):
                rested = self._rested(resolution, away.character)
                resolution.campaign = resolution.campaign.with_character(rested)
        survivors = [
            self._rested(resolution, each) if isinstance(each, Being) and _rests(each) else each
            for each in resolution.campaign.survivors
        ]
        kept = [each for each in survivors if each.harm or _masked(resolution.campaign, each)]
        treated = () if self._whole_days >= _DAYS_A_STEP else resolution.campaign.treated
        resolution.campaign = resolution.campaign.but(survivors=kept, treated=treated)
        length = counted(self.days, "day") if self.days else counted(self.hours, "hour")
        return Receipt(title="Rest", subject=length, kind=ReceiptKind.STORY)

    @property
    def _whole_days(self) -> int:
        return self.days + self.hours // 24

    def _require_long_enough(self, campaign: SentiusCampaign) -> None:
        if self._whole_days >= _DAYS_A_STEP:
            return
        if not has_casters(campaign):
            raise RuleError(f"It takes {_DAYS_A_STEP} full days of rest to restore anything.")
        if 24 * self.days + self.hours < HOURS_FOR_POOLS:
            raise RuleError(
                f"It takes {HOURS_FOR_POOLS} hours of rest to refill a pool, "
                f"and {_DAYS_A_STEP} full days to restore Health."
            )

    def _rested(self, resolution: SentiusResolution, being: BeingT) -> BeingT:
        for pool in being.casting_pools:
            being = being.with_die(pool, being.most(pool))
        being = being.without_conditions(*(each.name for each in being.conditions if each.timed))
        steps, penalty = self._whole_days // _DAYS_A_STEP, self._whole_days // _DAYS_A_PENALTY
        return healed(being.but(channeling=None), resolution.rules.short_ladder, steps, penalty)


def has_casters(campaign: SentiusCampaign) -> bool:
    """Whether a night's rest could do anyone good."""
    everyone = *campaign.characters, *campaign.survivors, *(c.block for c in campaign.combatants)
    return any(isinstance(each, Being) and _rests(each) and each.casting_pools for each in everyone)


def _rests(creature: SentiusCreature) -> bool:
    return isinstance(creature, Being) and creature.side is not Side.ENEMY and not creature.down


def _masked(campaign: SentiusCampaign, survivor: Block) -> bool:
    """Whether its public name must be kept, to hide its true name from the players next time."""
    return survivor.public_name not in ("", campaign.stat_block(survivor.id).public_name)
