"""Resolves a meeting from each side's approach, such as attack, talk or flee."""

from enum import StrEnum

from tracker.dice.rolling import Dice
from tracker.errors import RuleError
from tracker.games.ogre_dust.commands import Move, Moved, in_the_fight
from tracker.games.ogre_dust.commands.leaving import Leave
from tracker.games.ogre_dust.model.attributes import Attribute, Harm
from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.games.ogre_dust.model.encounter import Side, Way
from tracker.games.ogre_dust.model.roster import OgreParticipant
from tracker.games.ogre_dust.rules.dice_pools import Match, attribute_pool
from tracker.games.ogre_dust.rules.resolution import OgreResolution
from tracker.model.last_action import LastAction

_PARLEY_LOSS = Harm(amount=10, attribute=Attribute.SPIRIT)


class Approach(StrEnum):
    ATTACK = "attack"
    TALK = "talk"
    FLEE = "flee"
    PURSUE = "pursue"
    LET_GO = "let go"


class Meet(Move, frozen=True):
    party: Approach
    foes: Approach
    speaker_id: int | None = None
    """May be on either side. None means the hero with the most Spirit."""

    def match(self, campaign: OgreCampaign) -> Match | None:
        if not (pair := self._rollers(campaign)):
            return None
        talking = self.party is Approach.TALK
        ours, theirs = (Attribute.SPIRIT, Attribute.RESOLVE) if talking else (Attribute.MEAT,) * 2
        return Match(
            attribute_pool(campaign, pair[0], ours), attribute_pool(campaign, pair[1], theirs)
        )

    def carry_out(self, campaign: OgreCampaign, dice: Dice) -> Moved:
        if campaign.running.order:
            raise RuleError("The fight has begun, so the meeting is over.")
        if not all(map(campaign.standing, Side)):
            raise RuleError("A meeting needs someone on each side. Add them first.")
        resolution = OgreResolution(campaign, dice)
        pair = self._rollers(campaign)
        match = self.match(campaign)
        totals = match.totals(dice.roll) if match else None
        attackers, runners = self._sides_that(Approach.ATTACK), self._sides_that(Approach.FLEE)
        if attackers:
            resolution.change(engaging=attackers[0] if len(attackers) == 1 else None)
            outcome = "Combat"
        elif runners and totals and totals[0] < totals[1]:
            resolution.change(engaging=runners[0].other)
            outcome = "Caught: combat"
        elif runners:
            for who in (each for side in runners for each in _present(campaign, side)):
                resolution.campaign = (
                    Leave(who.id, Way.FLED).carry_out(resolution.campaign, dice).campaign
                )
            outcome = "No encounter"
        elif pair and totals:
            outcome = _parley(resolution, pair, totals)
        else:
            raise RuleError("Nobody is fleeing, so let each side attack, talk or flee.")
        if not all(each.unseen for each in campaign.standing(Side.FOES)):
            resolution.announce(LastAction(outcome=outcome))
        detail = ""
        if pair and totals:
            detail = f"{pair[0].label} ({totals[0]}) against {pair[1].label} ({totals[1]})"
        return resolution.done(outcome, f"party {self.party}, foes {self.foes}", detail)

    def _sides_that(self, approach: Approach) -> list[Side]:
        choices = {Side.PARTY: self.party, Side.FOES: self.foes}
        return [side for side, chosen in choices.items() if chosen is approach]

    def _rollers(self, campaign: OgreCampaign) -> tuple[OgreParticipant, OgreParticipant] | None:
        """The speaker and the listener, or the slowest runner and the fastest pursuer."""
        if not all(map(campaign.standing, Side)):
            return None
        if self.party is self.foes is Approach.TALK:
            speaker = max(campaign.standing(Side.PARTY), key=lambda each: each.creature.spirit)
            speaker = in_the_fight(campaign, self.speaker_id or speaker.id)
            listeners = _in_the_open(campaign.enemies(speaker))
            return speaker, max(listeners, key=lambda each: each.creature.resolve)
        if {self.party, self.foes} == {Approach.FLEE, Approach.PURSUE}:
            runners = _in_the_open(campaign.standing(self._sides_that(Approach.FLEE)[0]))
            runner = min(runners, key=lambda each: each.creature.meat)
            pursuers = _in_the_open(campaign.enemies(runner))
            return runner, max(pursuers, key=lambda each: each.creature.meat)
        return None


def _present(campaign: OgreCampaign, side: Side) -> list[OgreParticipant]:
    """Those under fog are in another room, unless their whole side is."""
    standing = campaign.standing(side)
    return [each for each in standing if not campaign.under_fog(each)] or standing


def _in_the_open(side: list[OgreParticipant]) -> list[OgreParticipant]:
    """Hidden participants roll only if nobody else can, since a roll would reveal them."""
    return [each for each in side if not each.unseen] or side


def _parley(
    resolution: OgreResolution,
    pair: tuple[OgreParticipant, OgreParticipant],
    totals: tuple[int, int],
) -> str:
    if totals[0] == totals[1]:
        return "The parley is even"
    speaker, listener = pair
    loser = listener if totals[0] > totals[1] else speaker
    resolution.wound(loser.id, [_PARLEY_LOSS])
    lost = resolution.campaign.side(loser) is Side.PARTY
    return f"The party {'loses' if lost else 'wins'} the parley"
