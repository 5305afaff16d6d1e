"""The encounter sheet, in the sections and shapes that the game publishes."""

from collections.abc import Iterable, Sequence

from tracker.formats.encounter_sheet import aftermath, numbered_log, titled_sheet
from tracker.formats.markdown_writing import blocks, field, inline, table, tokens
from tracker.games.apocrypha.formats.writing import ability_item
from tracker.games.apocrypha.model.campaign import MAX_FEAR, ApocryphaCampaign, ApocryphaCombatant
from tracker.games.apocrypha.model.character import MAX_HOPE, Character
from tracker.games.apocrypha.model.stat_block import Adversary
from tracker.model.encounter import Encounter
from tracker.model.receipt import LogEntry, Receipt

_KEYWORD_COLUMNS = ("Keyword", "Base", "Stress", "Effective")


def encounter_sheet(campaign: ApocryphaCampaign, log: Sequence[LogEntry]) -> str:
    """Includes every section even between fights, so that other tools can rely on them."""
    encounter = campaign.encounter
    receipts = [entry.receipt for entry in log]
    players = blocks(*(_player(each, encounter) for each in campaign.party))
    sections = {
        "Environment": _environment(encounter) if encounter else "No encounter is running.",
        "Fear Pool": blocks(tokens("Fear", campaign.fear, MAX_FEAR), _spending_log(receipts)),
        "Player State": players,
        "Adversaries": _adversaries(encounter) if encounter else "",
        "Combat Log": numbered_log(log),
        "Aftermath": aftermath(campaign, "Stress", _total_stress),
    }
    return titled_sheet(campaign, sections, if_empty="Nothing yet.")


def _environment(encounter: Encounter[Adversary]) -> str:
    setting = encounter.setting
    return blocks(
        field("Location", setting.location),
        field("Notable Features", setting.features),
        field("Objective", setting.objective),
    )


def _spending_log(receipts: Iterable[Receipt]) -> str:
    rows = [
        (each.headline, each.spend.cost, _effect(each), each.spend.remainder)
        for each in receipts
        if each.spend and each.spend.pool == "Fear"
    ]
    ledger = table(("Spent On", "Cost", "Effect", "Remaining"), rows)
    return ledger and blocks("**Spending Log**:", ledger)


def _effect(receipt: Receipt) -> str:
    """The effects of a spend, except the change in Fear, which has its own columns."""
    return "; ".join(receipt.but(changes=[each for each in receipt.changes if each.owner]).lines)


def _player(character: Character, encounter: Encounter[Adversary] | None) -> str:
    rows = (
        (each.name, f"{each.modifier:+}", ", ".join(each.marks) or "-", f"{each.effective:+}")
        for each in character.keywords
    )
    return blocks(
        f"### {inline(character.name)}",
        field("Position", encounter.position_of(character.id) if encounter else ""),
        table(_KEYWORD_COLUMNS, rows),
        tokens("Hope", character.hope, MAX_HOPE),
        "**In crisis**" if character.in_crisis else "",
    )


def _adversaries(encounter: Encounter[Adversary]) -> str:
    return blocks(*(_adversary(each, encounter.label(each)) for each in encounter.combatants))


def _adversary(combatant: ApocryphaCombatant, label: str) -> str:
    block = combatant.block
    rows = (
        (k.name, f"{k.modifier:+}", "-" if block.pooled else k.stress, f"{k.effective:+}")
        for k in block.keywords
    )
    return blocks(
        f"### {inline(label)} ({block.tier.title()})",
        field("Difficulty", str(block.difficulty)),
        field("Position", combatant.position),
        table(_KEYWORD_COLUMNS, rows),
        field("Total Stress", _total_stress(block)),
        field("Status", "" if combatant.standing else combatant.status),
        "**Hidden from the players**" if combatant.unseen else "",
        "\n".join(map(ability_item, block.abilities)),
    )


def _total_stress(block: Adversary) -> str:
    return f"{block.stress} / {block.threshold}"
