"""Asks for another roll, which waits until the GM takes it up."""

from tracker.games.custom.model.prompt import Prompt, PromptKind, Remembered
from tracker.games.custom.model.ruleset.effects import Ask
from tracker.games.custom.rules.resolution import CustomResolution, Scope


def ask(resolution: CustomResolution, effect: Ask, whom: int | None, scope: Scope) -> None:
    if whom is None:
        return
    given = (Remembered(name=key, number=scope.number(each)) for key, each in effect.given.items())
    other = scope.cast.who_id if effect.on == "target" else scope.cast.target_id
    target_id = other if resolution.rules.rolls[effect.roll].target else None
    prompt = Prompt(
        kind=PromptKind.ROLL,
        subject=effect.roll,
        who_id=whom,
        target_id=target_id,
        numbers=tuple(given),
    )
    resolution.prompt(prompt)
    resolution.tell(whom, f"must roll: {prompt.roll_title(resolution.rules)}")
