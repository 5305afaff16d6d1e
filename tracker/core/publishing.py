"""The parts of a public view that every game makes in the same way."""

import math
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from typing import Any

from tracker.core.campaign import AnyCampaign, Campaign
from tracker.core.creature import Opponent
from tracker.core.encounter import Combatant, OpponentT
from tracker.core.public import PublicView, Rival
from tracker.core.sharing import HarmShown
from tracker.core.value import find
from tracker.core.words import words_of

# A bar moves in these steps, so that its length cannot be worked back to a threshold.
_BAR_STEPS = 20
_SMALL_WORDS = frozenset(["the", "and", "for", "from", "with"])


def headed_view(campaign: AnyCampaign) -> PublicView:
    """An untitled encounter looks like none at all, since a hidden adversary can start one."""
    setting = campaign.encounter.setting if campaign.encounter else None
    return PublicView(
        title=setting.name if setting and setting.name else campaign.name,
        subtitle=setting.objective if setting else "",
        backdrop=campaign.sharing.backdrop,
    )


def in_sight(campaign: Campaign[Any, OpponentT]) -> list[Combatant[OpponentT]]:
    return [each for each in campaign.combatants if not each.hidden]


def seen(campaign: Campaign[Any, OpponentT], wanted: int | None) -> Combatant[OpponentT] | None:
    """One that is hidden and one that is gone are alike to the players."""
    return find(in_sight(campaign), wanted)


def public_label(campaign: AnyCampaign, combatant: Combatant[Any]) -> str:
    return f"{combatant.public_name} {campaign.running.tag(combatant)}".rstrip()


def gives_away(block: Opponent, text: str) -> bool:
    """Whether the text has a word of a true name that is still a secret."""
    if not block.public_name:
        return False
    secret = set(words_of(block.name)).difference(words_of(block.public_name), _SMALL_WORDS)
    telling = {word for word in secret if len(word) > 2} or secret
    return not telling.isdisjoint(words_of(text)) or block.name in text


def rival(
    campaign: AnyCampaign,
    combatant: Combatant[Any],
    word: str,
    harm: Fraction,
    details: Iterable[str] = (),
) -> Rival:
    """A revealed adversary. Of `word` and `harm`, the players get what the GM has chosen."""
    plain = Rival(
        name=combatant.public_name,
        number=combatant.number if campaign.running.tag(combatant) else None,
        details=tuple(each for each in details if not gives_away(combatant.block, each)),
    )
    shown = campaign.sharing.harm
    if combatant.fate or (shown is not HarmShown.NONE and not combatant.standing):
        return replace(plain, state=combatant.status.title(), out=True)
    if shown is HarmShown.WORDS:
        return replace(plain, state=word, alarming=harm > 0)
    if shown is HarmShown.BAR:
        steps = min(math.ceil(harm * _BAR_STEPS), _BAR_STEPS - 1)
        return replace(plain, harm=steps / _BAR_STEPS)
    return plain
