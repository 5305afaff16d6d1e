"""Beginning the turns, and passing them on."""

from tracker.dice.rolling import Dice
from tracker.engine.command import Applied, Command
from tracker.errors import RuleError
from tracker.games.custom.model.campaign import CustomCampaign
from tracker.games.custom.model.encounter import CustomEncounter, Turn
from tracker.games.custom.model.ruleset.part import Owner
from tracker.games.custom.model.ruleset.ruleset import Moment, Order
from tracker.games.custom.model.ruleset.sheet import Ends
from tracker.games.custom.rules.resolution import Cast, CustomResolution, Scope
from tracker.games.custom.rules.turn_order import standing_ids
from tracker.model.participant import participants_of
from tracker.model.receipt import Receipt, ReceiptKind
from tracker.model.value import find, replacing
from tracker.words import listed


class NextTurn(Command[CustomCampaign], frozen=True):
    """Ends the turn in progress. The first one also begins the first round."""

    who_id: int | None = None
    """Who goes next, if not the first of those who are waiting."""

    def carry_out(self, campaign: CustomCampaign, dice: Dice) -> Applied[CustomCampaign]:
        if campaign.rules.turns.order is Order.NONE:
            raise RuleError(f"{campaign.rules.name} has no turns. Anyone may roll at any time.")
        resolution, before = CustomResolution(campaign, dice), campaign.running
        if not standing_ids(campaign):
            raise RuleError("Nobody is left to take a turn.")
        if self.who_id is not None and self.who_id not in standing_ids(campaign):
            raise RuleError(f"{campaign.label(self.who_id)} is out of the fight.")
        if before.acting_id is not None:
            resolution.end_conditions(before.acting_id, Ends.TURN_END)
            _update(resolution, _with_done(before, {before.acting_id}).but(acting_id=None))
        chosen = find(resolution.campaign.running.turns, self.who_id) if before.round else None
        if not (_waiting(resolution.campaign) or (chosen and not chosen.done)):
            _begin_round(resolution)
        who_id = self.who_id or next(iter(_waiting(resolution.campaign)), None)
        if who_id is not None:
            _begin_turn(resolution, who_id)
        now = resolution.campaign.running
        title = f"Round {now.round}" if now.round != before.round else "Next turn"
        subject = resolution.label(who_id) if who_id else ""
        still_standing = set(standing_ids(resolution.campaign))
        for fallen in (each for each in standing_ids(campaign) if each not in still_standing):
            resolution.highlight(fallen, "is out of the fight")
        receipt = Receipt(title=title, subject=subject, kind=ReceiptKind.STORY)
        return resolution.applied(resolution.headed(receipt, subject and f"{subject}'s turn"))


class SetInitiative(Command[CustomCampaign], frozen=True):
    who_id: int
    initiative: int

    def carry_out(self, campaign: CustomCampaign, dice: Dice) -> Applied[CustomCampaign]:
        encounter = campaign.running
        if not campaign.rules.turns.order.is_rolled or not (
            turn := find(encounter.turns, self.who_id)
        ):
            raise RuleError("Initiative can be set once it has been rolled.")
        turns = _ranked(replacing(encounter.turns, turn.but(initiative=self.initiative)))
        subject = f"{campaign.label(self.who_id)}, {self.initiative}"
        after = campaign.but(encounter=encounter.but(turns=turns))
        return Applied(after, Receipt(title="Set initiative", subject=subject))


def _update(resolution: CustomResolution, encounter: CustomEncounter) -> None:
    resolution.campaign = resolution.campaign.but(encounter=encounter)


def _with_done(encounter: CustomEncounter, ids: set[int]) -> CustomEncounter:
    return encounter.but(turns=[t.but(done=True) if t.id in ids else t for t in encounter.turns])


def _waiting(campaign: CustomCampaign) -> list[int]:
    ready = set(standing_ids(campaign)) - campaign.unfound_ids
    return [each.id for each in campaign.running.turns if not each.done and each.id in ready]


def _ranked(turns: tuple[Turn, ...]) -> list[Turn]:
    """A tie leaves two as they were, which at first puts the party ahead."""
    return sorted(turns, key=lambda each: (each.initiative is None, -(each.initiative or 0)))


def _begin_round(resolution: CustomResolution) -> None:
    campaign, rule = resolution.campaign, resolution.rules.turns
    encounter, standing = campaign.running, standing_ids(campaign)
    everyone = sorted(participants_of(campaign), key=lambda e: e.creature.side != Owner(rule.first))
    turns = tuple(Turn(id=each.id) for each in everyone)
    if rule.order.is_rolled and rule.roll:
        kept = {} if rule.order is Order.ROLLED_EACH_ROUND else {t.id: t for t in encounter.turns}
        rolled: dict[int, int] = {}
        unfound = campaign.unfound_ids
        for who_id in standing:
            if who_id not in unfound and (who_id not in kept or kept[who_id].initiative is None):
                purpose = f"initiative of {resolution.label(who_id)}"
                rolled[who_id] = Scope(resolution, Cast(who_id)).number(rule.roll, purpose)
        known = {who_id: turn.initiative for who_id, turn in kept.items()} | rolled
        turns = tuple(_ranked(tuple(t.but(initiative=known.get(t.id)) for t in turns)))
        if rolled:
            totals = (f"{resolution.label(t.id)} ({t.initiative})" for t in turns if t.id in rolled)
            resolution.remarks.append(f"Initiative: {listed(totals, most=30)}.")
    _update(resolution, encounter.but(round=encounter.round + 1, turns=turns))
    for who_id in standing if encounter.round else ():
        resolution.end_conditions(who_id, Ends.ROUNDS)
    resolution.begin(Moment.ROUND, standing)


def _begin_turn(resolution: CustomResolution, who_id: int) -> None:
    encounter, standing = resolution.campaign.running, standing_ids(resolution.campaign)
    ids = [each.id for each in encounter.turns]
    passed = {each for each in ids[: ids.index(who_id)] if each not in standing}
    _update(resolution, _with_done(encounter, passed).but(acting_id=who_id))
    resolution.end_conditions(who_id, Ends.TURN_START)
    resolution.begin(Moment.TURN, [who_id])
