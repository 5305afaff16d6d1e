"""Removes secrets from the last action before the TV announces it.

An action by a hidden combatant, or with only hidden targets, is not announced, and the previous
one stays up, unless a character was harmed: then "Something strikes" them. Otherwise hidden
targets are dropped, and so is the action's name if it reveals the actor's true name.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from tracker.engine.public_view import Announcement, PublicDie
from tracker.engine.visibility import gives_away, known_as, seen
from tracker.model.campaign import AnyCampaign, CampaignT
from tracker.model.last_action import FATE_DIE, Event, LastAction, targeting
from tracker.model.receipt import Tone
from tracker.model.sharing import HarmShown
from tracker.words import listed

_UNSEEN = "unseen"
_ONLY_EVENTS = "events"
_MOST_EVENTS = 24


class PublicAction(Struct, frozen=True):
    action: LastAction
    """Without what the players may not know."""
    actor: str
    targets: tuple[str, ...]
    """The public label of each of the action's targets."""

    @property
    def caption(self) -> str:
        """`Halla · Boar Spear`, and under it `→ Orc Brave 1`."""
        doing = " · ".join(filter(None, (self.actor, self.action.name)))
        whom = listed((each for each in self.targets if each != self.actor), most=4)
        return f"{doing}\n→ {whom}" if doing and whom else doing or whom

    def dice(self, labels: Iterable[str]) -> tuple[PublicDie, ...]:
        """As many of its faces as there are labels."""
        sides = self.action.sides or [0] * len(self.action.faces)
        thrown = zip(labels, self.action.faces, sides, strict=False)
        return tuple(
            PublicDie(label, face, sides=6 if size == FATE_DIE else size, fudge=size == FATE_DIE)
            for label, face, size in thrown
        )


def public_action(campaign: AnyCampaign, action: LastAction) -> PublicAction | None:
    actor = "" if action.actor_id is None else known_as(campaign, action.actor_id)
    known = [(each, label) for each in action.targets if (label := known_as(campaign, each.id))]
    if actor is None or (action.targets and not known):
        return None
    combatant = seen(campaign, action.actor_id)
    name = "" if combatant and gives_away(combatant.block, action.name) else action.name
    shown = action.but(name=name, targets=[each for each, _ in known])
    return PublicAction(shown, actor, tuple(label for _, label in known))


def announcing(campaign: CampaignT, action: LastAction, harmed: Sequence[int] = ()) -> CampaignT:
    """Stores the action unless it is secret. Its name is kept, to show after an unmasking.

    `harmed` are the characters whom it has hurt.
    """
    if harmed and action.actor_id and known_as(campaign, action.actor_id) is None:
        unseen = LastAction(kind=_UNSEEN, targets=targeting(*dict.fromkeys(harmed)))
        return campaign.but(last_action=unseen)
    public = public_action(campaign, action)
    return campaign.but(last_action=public.action.but(name=action.name)) if public else campaign


def with_events(
    campaign: CampaignT, events: Iterable[Event], action: LastAction | None = None
) -> CampaignT:
    """Announces what the players saw of them: with the action that caused them, or else alone."""
    if not (known := [each for each in events if _is_known(campaign, each)]):
        return campaign
    action = action or LastAction(kind=_ONLY_EVENTS)
    return campaign.but(last_action=action.but(events=known[:_MOST_EVENTS]))


def last_announcement(
    campaign: AnyCampaign, worded: Callable[[PublicAction], Announcement | None]
) -> Announcement | None:
    """What the TV says of the last action. The game words only what was done in plain sight."""
    if not campaign.last_action or not (public := public_action(campaign, campaign.last_action)):
        return None
    kind, events = public.action.kind, tuple(_sentences(campaign, public.action.events))
    if kind == _ONLY_EVENTS:
        if not events:
            return None
        first = next(each.id for each in public.action.events if _is_known(campaign, each))
        subject = known_as(campaign, first) or ""
        return Announcement(headline=events[0], events=events[1:], actor=subject)
    if kind == _UNSEEN:
        whom = listed(public.targets, most=4)
        strike = Announcement(headline="Something strikes…", tone=Tone.FEAR, footnote=whom)
        return replace(strike, events=events, targets=public.targets)
    if not (told := worded(public)):
        return None
    return replace(
        told,
        events=(*told.events, *events),
        actor=told.actor or public.actor,
        targets=told.targets or public.targets,
    )


def _is_known(campaign: AnyCampaign, event: Event) -> bool:
    if not (combatant := seen(campaign, event.id)):
        return known_as(campaign, event.id) is not None
    withheld = event.tells_harm and campaign.sharing.harm is HarmShown.NONE
    return not (withheld or gives_away(combatant.block, event.words))


def _sentences(campaign: AnyCampaign, events: Iterable[Event]) -> Iterator[str]:
    """One for each participant: `Halla loses 10 Spirit and is broken`."""
    befell: dict[int, list[str]] = {}
    for each in events:
        if _is_known(campaign, each) and each.words not in befell.setdefault(each.id, []):
            befell[each.id].append(each.words)
    return (f"{known_as(campaign, who)} {listed(words)}" for who, words in befell.items())
