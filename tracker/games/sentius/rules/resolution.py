"""The working state of a Sentius command, with the steps that its rules share."""

from tracker.dice.rolling import Dice, Die
from tracker.engine.overriding import RuleViolation
from tracker.engine.public_view import TurnState
from tracker.engine.resolution import Resolution
from tracker.errors import RuleError
from tracker.games.sentius.model.being import Being
from tracker.games.sentius.model.campaign import SentiusCampaign, in_the_fight
from tracker.games.sentius.model.creature import SentiusCreature
from tracker.games.sentius.model.encounter import SentiusEncounter, TurnAction
from tracker.games.sentius.rules.checks import Check, CheckResult
from tracker.model.participant import Participant


class SentiusResolution(Resolution[SentiusCampaign, SentiusCreature]):
    def __init__(self, campaign: SentiusCampaign, dice: Dice, overruled: bool = False) -> None:
        super().__init__(campaign, dice)
        self.rules = campaign.house_rules
        self._overruled = overruled

    @property
    def fight(self) -> SentiusEncounter:
        return self.campaign.running

    @fight.setter
    def fight(self, fight: SentiusEncounter) -> None:
        self.campaign = self.campaign.but(encounter=fight)

    def being(self, who: int) -> Being:
        return self.campaign.being_of(who)

    def forbid(self, reason: str) -> None:
        if not self._overruled:
            raise RuleViolation(reason)
        if (remark := f"Overruled: {reason}") not in self.remarks:
            self.remarks.append(remark)

    def able(self, who: int) -> Participant[Being]:
        found = self.campaign.being(who)
        if not in_the_fight(found):
            remedy = "Restore their Health" if found.creature.down else "Clear their fate"
            raise RuleError(f"{found.label} is out of the fight. {remedy} to bring them back.")
        return found

    def spend(self, who: int, act: TurnAction) -> None:
        """Spends one of their two actions, once rounds are being counted."""
        label = self.able(who).label
        if act is not TurnAction.CHANNEL:
            self.break_channeling(who, "turns to something else")
        if not self.campaign.round:
            return
        slot = self.campaign.slot_of(who)
        if slot is None or slot.turn is not TurnState.ACTING:
            self.forbid(f"It is not {label}'s turn.")
        elif not slot.actions:
            self.forbid(f"{label} has no action left.")
        elif not slot.allows(act):
            self.forbid(f"{act} is once a round, and {label} has used it.")
        if slot:
            spent = slot.but(actions=max(0, slot.actions - 1), used=(*slot.used, act))
            self.fight = self.fight.with_slot(spent)

    def break_channeling(self, who: int, cause: str) -> None:
        """Their progress, if they have any, is lost without a pool check."""
        being = self.being(who)
        if power := being.channeled_power:
            self.put(who, being.but(channeling=None))
            self.tell(who, f"{cause}, and loses {power.name}")
            self.show(who, "loses the power")

    def die(self, who: int, sides: int, purpose: str) -> Die:
        automatic = self.rules.rolls_for(self.creature(who).side)
        return self.die_of(who, Die(int(sides), f"{purpose} of {self.label(who)}"), automatic)

    def roll_check(self, check: Check) -> CheckResult:
        skill = check.skill.removeprefix("Resistance: ")  # the tray has room for one word
        dice = (check.sides, f"{skill} die"), (check.grit, "Grit die")
        return CheckResult(check, self.roll(*(self.die(check.roller, *each) for each in dice)))

    def roll_and_report(self, check: Check) -> CheckResult:
        """Rolls a secondary check, and adds its result to the receipt's remarks."""
        result = self.roll_check(check)
        self.tell(check.roller, f"rolls {result}: {result.degree.lower()}")
        return result
