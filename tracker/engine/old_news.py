"""Takes the last action off the TV when the next turn, scene or fight begins.

Only what the players can see counts, or an announcement that vanished would give a secret away.
"""

from collections import Counter

from tracker.engine.visibility import in_sight, known_as, public_scene
from tracker.model.campaign import AnyCampaign, CampaignT


def without_old_news(before: AnyCampaign, after: CampaignT) -> CampaignT:
    """An action that the command itself announced stays, even if it ended a turn."""
    if after.last_action is None or after.last_action is not before.last_action:
        return after
    moved_on = _next_turn(before, after) or _next_scene(before, after) or _next_fight(before, after)
    return after.but(last_action=None) if moved_on else after


def _next_turn(before: AnyCampaign, after: AnyCampaign) -> bool:
    (earlier_round, earlier), (this_round, taken) = before.turns_taken(), after.turns_taken()
    if earlier_round and this_round != earlier_round:
        return True
    return any(known_as(after, each) for each in Counter(taken) - Counter(earlier))


def _next_scene(before: AnyCampaign, after: AnyCampaign) -> bool:
    earlier, scene = public_scene(before), public_scene(after)
    return scene is not None and (earlier is None or earlier.title != scene.title)


def _next_fight(before: AnyCampaign, after: AnyCampaign) -> bool:
    if not after.encounter:
        return False
    if after.encounter.setting.name and not (before.encounter and before.encounter.setting.name):
        return True
    return not in_sight(before) and bool(in_sight(after))
