"""Offers a choice, which waits with the numbers of the roll that led to it."""

from tracker.dice.operations import as_number
from tracker.games.custom.model.prompt import Prompt, PromptKind, Remembered
from tracker.games.custom.model.ruleset.effects import Offer
from tracker.games.custom.rules.resolution import CustomResolution, Scope
from tracker.words import listed


def offer(resolution: CustomResolution, effect: Offer, whom: int | None, scope: Scope) -> None:
    named = ((name, v) for name, v in scope.named.items() if not isinstance(v, str | tuple))
    prompt = Prompt(
        kind=PromptKind.OFFER,
        subject=effect.offer,
        who_id=scope.cast.who_id,
        target_id=scope.cast.target_id,
        attack=scope.cast.attack.name if scope.cast.attack else "",
        numbers=tuple(Remembered(name=name, number=as_number(value)) for name, value in named),
    )
    resolution.prompt(prompt)
    options = listed((each.name for each in effect.options), "or")
    resolution.remarks.append(f"{effect.offer} {options}.")
