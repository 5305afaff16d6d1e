"""What a GM does in a fight, in any game: attacks, passes the turn on, and sets counters."""

from collections.abc import Iterator
from itertools import count

from msgspec.structs import replace

from tracker.api.game import AnyGame
from tracker.commands.counters import SetCounter
from tracker.dice.rolling import Dice
from tracker.engine.command import AnyCommand, Applied, Command
from tracker.engine.overriding import OverridableCommand
from tracker.engine.timeline import Timeline
from tracker.games.custom.commands.rolling import MakeRoll
from tracker.games.custom.commands.turns import NextTurn
from tracker.games.custom.model.campaign import CustomCampaign
from tracker.games.ogre_dust.commands.attacking import Strike
from tracker.games.ogre_dust.commands.turns import Pick
from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.model.campaign import AnyCampaign
from tracker.model.participant import counters_of
from tracker.model.receipt import Receipt
from tracker.model.value import find

_COUNTER_EVERY = 4


class Revive(Command[AnyCampaign], frozen=True):
    """Gives everyone the health that they began with, so that the fight stays at its size."""

    start: AnyCampaign

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        fight = campaign.running.but(combatants=self.start.combatants)
        after = campaign.but(party=self.start.party, encounter=fight)
        return Applied(after, Receipt(title="Revive everyone"))


def endless_fight(game: AnyGame, timeline: Timeline[AnyCampaign]) -> Iterator[AnyCommand]:
    """The caller runs each command before it asks for the next."""
    start = timeline.now
    for number in count(1):
        now = timeline.now
        fallen = sum(not each.standing for each in now.combatants)
        if fallen > 3 or any(now.status_of(each.id) for each in now.party):
            yield Revive(start)
        if number % _COUNTER_EVERY:
            yield _overruling(_next_step(game, timeline.now, number))
        else:
            yield _nudge(timeline.now, number // _COUNTER_EVERY)


def _overruling(command: AnyCommand) -> AnyCommand:
    """Nobody moves, so a target may be out of range."""
    return replace(command, overruled=True) if isinstance(command, OverridableCommand) else command


def _next_step(game: AnyGame, campaign: AnyCampaign, number: int) -> AnyCommand:
    if isinstance(campaign, CustomCampaign):
        return _fifth_edition(campaign, number)
    command = game.tactics.next_command(campaign)
    if isinstance(campaign, OgreCampaign) and isinstance(command, Strike):
        picked = campaign.order and campaign.order.acting == command.actor_id
        return command if picked else Pick(command.actor_id)
    return command


def _fifth_edition(campaign: CustomCampaign, number: int) -> AnyCommand:
    acting_id = campaign.running.acting_id
    if not acting_id or number % 2 == 0 or not campaign.creature(acting_id).attacks:
        return NextTurn()
    foes = [each.id for each in campaign.combatants if each.standing]
    targets = foes if find(campaign.party, acting_id) else [each.id for each in campaign.party]
    return MakeRoll(acting_id, "attack", targets[number % len(targets)])


def _nudge(campaign: AnyCampaign, number: int) -> SetCounter:
    """Moves the first counter of one of the first dozen, whose cards are in sight."""
    some = [*campaign.party, *(each for each in campaign.combatants if each.standing)][:12]
    who_id = some[number % len(some)].id
    counter = next(each for each in counters_of(campaign, who_id).values() if each.most)
    most, even = counter.most or 0, counter.value // 2 * 2  # a Sentius die has an even size
    return SetCounter(who_id, counter.key, even + 2 if even + 2 <= most else max(0, even - 2))
