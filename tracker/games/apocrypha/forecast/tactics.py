"""The tactics that the forecast uses to simulate a fight."""

from msgspec import Struct

from tracker.api.tactics import Tactics
from tracker.games.apocrypha.commands import Move
from tracker.games.apocrypha.commands.fear import InflictStress
from tracker.games.apocrypha.commands.roll import Roll
from tracker.games.apocrypha.forecast.pace import best_modifier
from tracker.games.apocrypha.model.attempt import Attempt, KeywordOf, Situation
from tracker.games.apocrypha.model.campaign import NUDGE_AT, ApocryphaCampaign
from tracker.games.apocrypha.model.character import Mark
from tracker.games.apocrypha.rules.outcome import SIDES


class ApocryphaTactics(Struct, frozen=True):
    gm_spends: bool = True
    length_unit = "roll"
    risk = "crisis"
    statement = (
        "The characters take turns, each with their best keyword against the adversary nearest to "
        f"defeat. From {NUDGE_AT} Fear the GM buys a mark on the last roller's best keyword that "
        "can take one, deep before light. Nobody spends Hope."
    )

    def staged(self, campaign: ApocryphaCampaign) -> ApocryphaCampaign:
        unused = dict.fromkeys(["library", "survivors", "prepared", "rollers"], ())
        return campaign.but(last_roll=None, last_action=None, **unused)

    def next_command(self, campaign: ApocryphaCampaign) -> Move:
        if self.gm_spends and campaign.fear >= NUDGE_AT and (spend := _spend(campaign)):
            return spend
        roller = campaign.party[campaign.rolls_made % len(campaign.party)]
        keyword = max(roller.keywords, key=lambda each: each.effective, default=None)
        standing = (each for each in campaign.combatants if each.standing)
        weakest = min(standing, key=lambda each: each.block.threshold - each.block.stress)
        return Roll(
            Attempt(
                roller_id=roller.id,
                keyword=keyword.name if keyword else None,
                situation=Situation.AGAINST,
                target_id=weakest.id,
            )
        )

    def party_won(self, campaign: ApocryphaCampaign) -> bool | None:
        hardest = max(
            (each.block.difficulty for each in campaign.combatants if each.standing), default=None
        )
        if hardest is None:
            return True
        in_reach = any(2 * SIDES + best_modifier(each) >= hardest for each in campaign.party)
        return None if in_reach else False

    def clock(self, campaign: ApocryphaCampaign) -> int:
        return campaign.rolls_made

    def casualties(self, campaign: ApocryphaCampaign) -> set[int]:
        return {each.id for each in campaign.party if each.in_crisis}


def _spend(campaign: ApocryphaCampaign) -> Move | None:
    if not campaign.rollers:
        return None
    who = campaign.character(campaign.rollers[-1])
    for keyword in sorted(who.keywords, key=lambda each: -each.effective):
        for mark in Mark.DEEP, Mark.LIGHT:
            if mark not in keyword.marks:
                return InflictStress(KeywordOf.of(who, keyword), mark)
    return None


TACTICS: Tactics[ApocryphaCampaign] = ApocryphaTactics()
