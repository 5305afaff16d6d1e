"""The working state of one command, so that a long chain of rules reads in order."""

from collections.abc import Sequence
from typing import Generic, TypeVar, cast

from msgspec.structs import replace

from tracker.dice.rolling import Dice, Die, NeedsDice
from tracker.engine.announcing import announcing, with_events
from tracker.engine.differences import changes_between
from tracker.model.campaign import CampaignT
from tracker.model.creature import Creature
from tracker.model.last_action import Event, LastAction
from tracker.model.receipt import Receipt, Tone
from tracker.model.value import find

CreatureT = TypeVar("CreatureT", bound=Creature)


class PartlyKnown(NeedsDice):
    """The outcome is known, though its consequences still need dice."""

    def __init__(self, dice: Sequence[Die], receipt: Receipt) -> None:
        super().__init__(dice)
        self.receipt = receipt


class Resolution(Generic[CampaignT, CreatureT]):
    """A game extends it with the steps that its own rules share."""

    def __init__(self, campaign: CampaignT, dice: Dice) -> None:
        self.campaign = campaign
        """As the rules have left it so far."""
        self._before = campaign
        self.dice = dice
        self.remarks: list[str] = []
        self._known: tuple[str, Tone, str, str] | None = None
        self._highlight = ""
        self._lead = ""
        self._labels: dict[int, str] = {}
        self._shown: list[Event] = []
        self._announced: LastAction | None = None
        self._done_in_secret = False

    @property
    def so_far(self) -> tuple[str, ...]:
        """What the dice entry shows while it waits for the next die."""
        return tuple(self.remarks)

    def creature(self, participant_id: int) -> CreatureT:
        return cast(CreatureT, self.campaign.creature(participant_id))

    def put(self, participant_id: int, creature: CreatureT) -> None:
        if creature is not self.creature(participant_id):
            self.campaign = self.campaign.with_creature(participant_id, creature)

    def label(self, participant_id: int) -> str:
        """No rule renames anyone, so each label is worked out once."""
        if participant_id not in self._labels:
            self._labels[participant_id] = self.campaign.label(participant_id)
        return self._labels[participant_id]

    def tell(self, participant_id: int, what: str) -> None:
        self.remarks.append(f"{self.label(participant_id)} {what}.")

    def know(
        self, headline: str, tone: Tone = Tone.PLAIN, detail: str = "", subject: str = ""
    ) -> None:
        """States the outcome, so that the tray can show it while later dice are asked for."""
        self._known = headline, tone, detail, subject

    def highlight(self, participant_id: int, what: str) -> None:
        """Notes something that matters more than a turn's passing, such as a crash or a death."""
        self._highlight = self._highlight or f"{self.label(participant_id)} {what}"
        self._known = self._known or (self._highlight, Tone.DISASTER, "", "")

    def lead_with(self, participant_id: int, what: str) -> None:
        """Notes a lesser harm, such as burning, with which the window heads a turn's receipt."""
        self._lead = self._lead or f"{self.label(participant_id)} {what}"

    def leading(self, receipt: Receipt) -> Receipt:
        """The receipt under its own title, with what happened as its lead."""
        return receipt.but(lead=lead) if (lead := self._highlight or self._lead) else receipt

    def headed(self, receipt: Receipt, when: str = "") -> Receipt:
        """The receipt of a step of the turn order, headed by the first highlight if any.

        `when` then says which step it was, if its own title will not do.
        """
        if not self._highlight:
            return self.leading(receipt)
        return receipt.but(title=self._highlight, subject=when or receipt.title, tone=Tone.DISASTER)

    def die_of(self, participant_id: int, die: Die, automatic: bool) -> Die:
        """The die as theirs. `automatic` says whether the app rolls it unasked."""
        player = find(self.campaign.party, participant_id) is not None
        return replace(
            die, roller=self.label(participant_id), for_player=player, automatic=automatic
        )

    def roll(self, *dice: Die) -> tuple[int, ...]:
        try:
            return self.dice.roll(*dice)
        except NeedsDice as needed:
            raise self.waiting_for(needed.dice) from None

    def waiting_for(self, dice: Sequence[Die]) -> NeedsDice:
        """What to raise for these dice, with all that has happened so far."""
        needed = NeedsDice(dice)
        if self._known or self._lead:
            title, tone, detail, subject = self._known or (self._lead, Tone.PLAIN, "", "")
            changes = changes_between(self._before, self.campaign)
            receipt = Receipt(
                title=title,
                subject=subject,
                tone=tone,
                detail=detail,
                changes=changes,
                remarks=self.so_far,
            )
            needed = PartlyKnown(dice, receipt)
        needed.so_far = self.so_far
        return needed

    def announce(self, action: LastAction) -> None:
        before = self.campaign
        self.campaign = announcing(before, action, self._harmed(action))
        self._done_in_secret = self.campaign is before
        self._announced = self.campaign.last_action

    def show(self, participant_id: int, words: str, tells_harm: bool = False) -> None:
        """Like `tell`, but for the TV. It takes effect through `concluded`."""
        self._shown.append(Event(id=participant_id, words=words, tells_harm=tells_harm))

    def concluded(self) -> CampaignT:
        """The campaign at the end of the command, with all that it has shown announced."""
        if not self._shown or self._done_in_secret:
            return self.campaign
        return with_events(self.campaign, self._shown, self._announced)

    def _harmed(self, action: LastAction) -> list[int]:
        """The characters who are worse off. Only a hidden actor's announcement needs them."""
        actor = find(self.campaign.combatants, action.actor_id)
        before = self._before.party if actor and actor.unseen else ()
        return [each.id for each in before if self.creature(each.id).is_worse_than(each)]
