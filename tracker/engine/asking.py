"""What the TV says while a command is being drafted: who is to roll, and which dice."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby

from msgspec.structs import replace

from tracker.dice.rolling import Die, NeedsDice
from tracker.engine.announcing import PublicAction, public_action
from tracker.engine.command import AnyCommand, apply
from tracker.engine.corrections import Correction
from tracker.engine.public_view import Announcement, WantedDice
from tracker.engine.visibility import gives_away, in_sight
from tracker.errors import RuleError
from tracker.model.campaign import AnyCampaign
from tracker.model.last_action import LastAction
from tracker.model.participant import participants_of
from tracker.model.value import find
from tracker.words import capitalized, listed, words_of

_MOST_NAMED = 2
_ANYONE = "One of you"
"""Rolls a die that belongs to the party as a whole."""


def asking(
    campaign: AnyCampaign,
    drafted: AnyCommand | None,
    action: LastAction | None,
    caption: Callable[[PublicAction], str] = lambda public: public.caption,
) -> Announcement | None:
    """`action` is what the drafted command would announce, if anything.

    An adversary's action shows only once a player must roll, since the GM may still change it.
    It then stays until it is applied, or the result before it would come back as if it were new.
    """
    public = action and public_action(campaign, action)
    if drafted is None or (action and not public):
        return None
    dice = _of_the_players(campaign, drafted)
    if not dice and not (action and _involves_the_players(campaign, drafted, action)):
        return None
    rollers = list(dict.fromkeys(die.roller for die in dice))
    party = {each.name for each in campaign.party}
    involved = (public.actor, *public.targets) if public else ()
    actor = rollers[0] if len(rollers) == 1 else public.actor if public else ""
    return Announcement(
        caption(public) if public else "",
        headline=call_to_roll([each if each in party else _ANYONE for each in rollers]),
        wanted=tuple(_wanted(campaign, dice, rollers)),
        actor=actor,
        targets=tuple(each for each in involved if each != actor),
        pending=True,
    )


def call_to_roll(rollers: Sequence[str]) -> str:
    names = "Everyone" if len(rollers) > _MOST_NAMED else listed(rollers)
    return names and f"{names}, roll"


def _involves_the_players(campaign: AnyCampaign, drafted: AnyCommand, action: LastAction) -> bool:
    """It is a character's own action, or one against the party for which a player has rolled."""
    if find(campaign.party, action.actor_id):
        return True
    earlier = (replace(drafted, faces=drafted.faces[:n]) for n in range(len(drafted.faces)))
    aimed_at_them = any(find(campaign.party, each.id) for each in action.targets)
    return aimed_at_them and any(_of_the_players(campaign, each) for each in earlier)


def _of_the_players(campaign: AnyCampaign, drafted: AnyCommand) -> list[Die]:
    """The dice that the tray is waiting for from the players."""
    if drafted.amends or isinstance(drafted, Correction):  # these apply to an earlier campaign
        return []
    try:
        needed = apply(campaign, drafted)
    except RuleError:
        return []
    awaited = needed.dice if isinstance(needed, NeedsDice) else ()
    return [die for die in awaited if die.for_player and not die.automatic]


def _wanted(
    campaign: AnyCampaign, dice: Iterable[Die], rollers: Sequence[str]
) -> Iterable[WantedDice]:
    """Like dice in a row are thrown together, as two armor checks are."""
    for die, alike in groupby(dice):
        times = len(list(alike))
        unsaid = die.reason == die.notation or _tells_a_secret(campaign, die.reason)
        purpose = "" if unsaid else capitalized(die.reason)
        yield WantedDice(
            ": ".join(filter(None, (die.roller if rollers[1:] else "", purpose))),
            die.notation if times == 1 else f"{times} × {die.notation}",
            6 if die.fudge else die.sides,
            die.count * times,
        )


def _tells_a_secret(campaign: AnyCampaign, words: str) -> bool:
    """The tray's words are written for the GM, and may name what the players must not know."""
    visible = in_sight(campaign)
    unseen = {each.block.name for each in campaign.combatants if each.unseen}
    secrets = [
        *(c.name for who in participants_of(campaign) for c in who.creature.conditions if c.secret),
        *unseen.difference(each.public_name for each in visible),
    ]
    return any(_has_words(words, each) for each in secrets) or any(
        gives_away(each.block, words) for each in visible
    )


def _has_words(text: str, name: str) -> bool:
    """Whole words only, or a hidden Rat would take `Concentration` off the screen."""
    return f" {' '.join(words_of(name))} " in f" {' '.join(words_of(text))} "
