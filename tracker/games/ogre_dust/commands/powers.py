"""Using a power, and taking up or declining what a hook offers."""

from tracker.dice.rolling import Dice
from tracker.errors import RuleError
from tracker.games.ogre_dust.commands import Move, Moved
from tracker.games.ogre_dust.commands.attacking import out_of_sight
from tracker.games.ogre_dust.commands.turns import OnTurn
from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.games.ogre_dust.model.encounter import Offer
from tracker.games.ogre_dust.model.hooks import Trigger
from tracker.games.ogre_dust.rules.offers import hindrance, hook_named, open_offers
from tracker.games.ogre_dust.rules.resolution import OgreResolution
from tracker.model.last_action import LastAction, targeting


class UseHook(OnTurn, frozen=True):
    hook_name: str
    other_id: int | None = None

    def carry_out(self, campaign: OgreCampaign, dice: Dice) -> Moved:
        bearer, resolution = campaign.who(self.actor_id), OgreResolution(campaign, dice)
        other = campaign.who(self.other_id) if self.other_id else None
        if not (hook := hook_named(campaign, bearer, self.hook_name)):
            raise RuleError(f"{bearer.label} no longer has {self.hook_name}.")
        if hook.needs_other and hook.is_used and not other:
            raise RuleError(f"Say whom {hook.name} is used on.")
        self.forbid(hindrance(campaign, bearer, hook))
        offer = Offer(bearer_id=bearer.id, other_id=self.other_id, hook=hook.name)
        if offer in open_offers(campaign):
            resolution.change(offers=[each for each in campaign.running.offers if each != offer])
        else:
            if not hook.is_used:
                self.forbid(f"{hook.name} comes only {hook.trigger}.")
            elif not self.spend(resolution, free=hook.trigger is Trigger.FREE_ACTION):
                return self.cut_short(resolution)
            self.forbid(out_of_sight(resolution.campaign, bearer, other) if other else "")
        resolution.fire(bearer.id, hook, self.other_id)
        resolution.announce(
            LastAction(actor_id=bearer.id, targets=targeting(self.other_id), name=hook.name)
        )
        return resolution.done(hook.name, bearer.label + (f" on {other.label}" if other else ""))


class Decline(Move, frozen=True):
    """An offer that lasts while someone is dying comes back in the next phase."""

    offers: tuple[Offer, ...]

    def carry_out(self, campaign: OgreCampaign, dice: Dice) -> Moved:
        if not self.offers:
            raise RuleError("Nothing is on offer.")
        fight, resolution = campaign.running, OgreResolution(campaign, dice)
        resolution.change(
            offers=[each for each in fight.offers if each not in self.offers],
            declined=(*fight.declined, *(each for each in self.offers if each not in fight.offers)),
        )
        names = dict.fromkeys(each.hook or "a free attack" for each in self.offers)
        return resolution.done("Decline", ", ".join(names))
