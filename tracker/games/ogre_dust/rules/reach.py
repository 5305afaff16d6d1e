"""Where the acting hero could move, for the TV. It is judged by what the players know."""

from collections.abc import Iterable

from tracker.engine.visibility import in_sight, without_secret_conditions
from tracker.games.ogre_dust.commands.moving import reach
from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.model.grid import Ground, Square


def public_reach(campaign: OgreCampaign, hero_id: int, known: Ground) -> Iterable[Square]:
    hero, order = campaign.character(hero_id), campaign.running.order_seen
    if not order or order.action_used:
        return ()
    secrets = {each.name for each in hero.conditions if each.secret}
    order = order.but(worn_off=[each for each in order.worn_off if each.name not in secrets])
    seen = campaign.with_character(without_secret_conditions(hero))
    seen = seen.with_fight(combatants=in_sight(campaign), order=order)
    who = seen.who(hero.id)
    if seen.absence(who) or not (start := seen.square(who)):
        return ()
    found = reach(seen, who, known)
    return sorted({start, *found}) if found else ()
