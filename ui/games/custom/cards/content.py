"""What a creature's card shows. Without a draft, as in the library, nothing can be clicked."""

from collections.abc import Iterator
from functools import partial

from msgspec import Struct

from tracker.dice.rolling import DiceError
from tracker.games.custom.commands.by_hand import Adjust
from tracker.games.custom.commands.rolling import MakeRoll
from tracker.games.custom.formats.writing import field_text
from tracker.games.custom.model.campaign import CustomCampaign
from tracker.games.custom.model.creature import CustomCreature, Meter
from tracker.games.custom.model.ruleset.ruleset import of_side
from tracker.games.custom.model.ruleset.sheet import FieldRule, Look, SlotRule
from ui.games.custom.cards.tracks import SlotLine, Track, Tracks
from ui.games.custom.draft import MOST_AT_HAND, CustomDraft
from ui.games.custom.menus import card_menus
from ui.paint.parts import Chip
from ui.play.card_content import CardContent
from ui.play.conditions import condition_text
from ui.play.gauges import Gauge
from ui.theme import Ink


def shown(campaign: CustomCampaign, creature: CustomCreature, field: FieldRule) -> str:
    try:
        return field_text(campaign.rules, creature, field, campaign)
    except DiceError as error:
        return f"? ({error})"


def facts(campaign: CustomCampaign, creature: CustomCreature) -> str:
    fields = (each for each in of_side(campaign.rules.fields, creature.side) if each.on_card)
    texts = ((each.label, shown(campaign, creature, each)) for each in fields)
    return " · ".join(f"{label} {text}" for label, text in texts if text)


class CardMaker(Struct, frozen=True):
    campaign: CustomCampaign
    creature: CustomCreature
    coming: CustomCreature
    """As the drafted action would leave it."""
    label: str = ""
    draft: CustomDraft | None = None
    who_id: int = 0
    folded: bool = False
    """Leaves out the slots that are free."""

    def content(self, fate: str = "") -> CardContent:
        rules, creature = self.campaign.rules, self.creature
        gauges, tracks, chips = [], [], []
        for meter in creature.meters:
            look = rules.counters[meter.key].look if meter.key in rules.counters else Look.BAR
            track = self._track(meter, look)
            if look is Look.CHIP:
                chips += [self._counter_chip(track)] * bool(meter.value)
            elif meter.most is None or (look is not Look.BAR and meter.countable):
                tracks.append(track)
            else:
                gauges.append(_gauge(track))
        slots = tuple(
            self._slot(each)
            for each in of_side(rules.slots, creature.side)
            if not self.folded or creature.injuries_in(each.key)
        )
        state = fate or creature.defeat
        return CardContent(
            facts(self.campaign, creature),
            tuple(gauges),
            Tracks(self.label, tuple(tracks), slots) if tracks or slots else None,
            badge=state.capitalize(),
            out=bool(state),
            conditions=(*chips, *self._conditions()),
            actions=tuple(self._actions()),
            vital=self._vital(gauges),
        )

    def _vital(self, gauges: list[Gauge]) -> Gauge | None:
        """The first bounded counter that takes harm, unless that is the first gauge anyway."""
        bounded = (each for each in self.creature.meters if each.most)
        meter = max(bounded, key=lambda each: each.takes_harm, default=None)
        if not meter or (gauges and gauges[0].counter.key == meter.key):
            return None
        return _gauge(self._track(meter, Look.BAR))

    def _track(self, meter: Meter, look: Look) -> Track:
        coming = (self.coming.meter(meter.key) or meter).value
        if not (draft := self.draft):
            return Track(meter, look, coming)
        asking = partial(draft.ask_to_set, self.who_id, meter.key)
        return Track(
            meter, look, coming, lambda n: draft.run(Adjust(self.who_id, meter.key, n)), asking
        )

    def _counter_chip(self, track: Track) -> Chip:
        text, name = f"{track.meter.label} {track.meter.value}", f"{self.label} {track.meter.label}"
        return Chip(text, track.asking, tip="Click to set it.", name=name)

    def _slot(self, slot: SlotRule) -> SlotLine:
        texts = [each.text for each in self.creature.injuries_in(slot.key)]
        places = [*enumerate(texts), *[(None, "")] * (slot.count - len(texts))]
        ask = self.draft.ask_injury if self.draft else None
        return SlotLine(
            slot.label,
            tuple((text, ask and partial(ask, self.who_id, slot.key, i)) for i, text in places),
        )

    def _conditions(self) -> Iterator[Chip]:
        if not (draft := self.draft):
            return
        for held in self.creature.conditions:
            rule = self.campaign.rules.condition(held.name)
            yield Chip(
                condition_text(held),
                chosen=True,
                tip=rule.reminder if rule else "",
                menu=partial(card_menus.held_condition, draft, self.who_id, held),
                name=f"{self.label} {held.name}",
            )
        menu = partial(card_menus.conditions, draft, self.who_id)
        yield Chip("Condition", dimmed=True, menu=menu, name=f"Conditions of {self.label}")

    def _actions(self) -> Iterator[Chip]:
        rules = self.campaign.rules
        if not (draft := self.draft):
            rolls = (
                e.label
                for e in of_side(rules.rolls, self.creature.side)
                if e.on_card and not e.attack
            )
            names = [*(each.name for each in self.creature.attacks), *rolls][:MOST_AT_HAND]
            yield from (Chip(name, lambda: None) for name in names)
            return
        yield from (self._roll_chip(draft, each) for each in draft.at_hand(self.who_id))
        if rules.harm.path:
            hurt = partial(draft.ask_harm, self.who_id)
            yield Chip("Hurt", hurt, tip="Deal harm without a roll", name=f"Hurt {self.label}")
        read = partial(card_menus.read, draft, self.who_id)
        yield Chip(
            "Read", read, dimmed=True, tip="All their figures and text", name=f"Read {self.label}"
        )

    def _roll_chip(self, draft: CustomDraft, roll: MakeRoll) -> Chip:
        rule = self.campaign.rules.rolls[roll.roll]
        attack = self.creature.attack(roll.attack) if rule.attack else None
        text = roll.title(self.campaign)
        return Chip(
            text,
            partial(draft.aim, roll),
            chosen=roll == draft.choice,
            tip=f"{rule.label}: {attack}" if attack else "",
            name=f"{self.label} {text}",
        )


def _gauge(track: Track) -> Gauge:
    fills = track.meter.harm_fills
    ink = Ink.STRESS if fills else Ink.SELECTION
    return Gauge(track.meter.counter, track.coming, track.asking, ink=ink, fills=fills)
