"""The encounter sheet, as Markdown."""

from collections.abc import Sequence

from tracker.formats.encounter_sheet import aftermath, numbered_log, setting, titled_sheet
from tracker.formats.markdown_writing import table
from tracker.games.sentius.model.being import Being
from tracker.games.sentius.model.campaign import SentiusCampaign
from tracker.games.sentius.model.creature import SentiusCreature, UsageDie
from tracker.model.participant import Participant, participants_of
from tracker.model.receipt import LogEntry

_COLUMNS = "Name", "Side", "Health", "Cybernetic", "Armor", "Penalty", "Shots", "State"


def encounter_sheet(campaign: SentiusCampaign, log: Sequence[LogEntry]) -> str:
    order = (
        (campaign.who(s.participant_id).label, s.note, s.turn.value) for s in campaign.turn_entries
    )
    sections = {
        "Scene": setting(campaign, {"Surroundings": ", ".join(campaign.surroundings.unusual)}),
        f"Round {campaign.round}": table(("Name", "Initiative", "Turn"), order),
        "Combatants": table(_COLUMNS, (_row(campaign, who) for who in participants_of(campaign))),
        "Log": numbered_log(log),
        "Aftermath": aftermath(campaign, "Wear"),
    }
    return titled_sheet(campaign, sections)


def _row(campaign: SentiusCampaign, who: Participant[SentiusCreature]) -> list[object]:
    creature = who.creature
    state = [*map(str, creature.conditions), *[who.concealment] * who.unseen]
    if who.combatant and not who.combatant.standing:
        state.append(who.combatant.status)
    shots = []
    if isinstance(creature, Being):
        shots = [
            f"{w.name} {creature.shots_left(w)}" + f"/{w.shots}" * (not w.counted)
            for w in creature.weapons
            if w.shots
        ]
        state += [f"{p} {creature.left(p)} of {creature.most(p)}" for p in creature.casting_pools]
        if power := creature.channeled_power:
            state.append(
                f"channeling {power.name} ({creature.channeled(power)} of {power.actions})"
            )
        if ride := campaign.ride_of(who.id):
            state.append(f"aboard {campaign.who(ride.id).label}")
    else:
        state.append(campaign.running.ride(who.id).speed)
    dice = [
        f"{creature.left(pool)} of {creature.most(pool)}" if creature.most(pool) else "-"
        for pool in (UsageDie.HEALTH, UsageDie.CYBERNETIC)
    ]
    rest = creature.armor, -creature.wear.penalty, ", ".join(shots) or "-", ", ".join(state) or "-"
    return [who.label, creature.side, *dice, *rest]
