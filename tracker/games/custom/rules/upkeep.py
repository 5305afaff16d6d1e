"""What follows from any command, shared ones included: bounds, turns, and a change of scene."""

from typing import ClassVar

from tracker.dice.rolling import DiceError
from tracker.errors import RuleError
from tracker.games.custom.model.campaign import CustomCampaign
from tracker.games.custom.model.creature import CustomCreature
from tracker.games.custom.model.encounter import Turn
from tracker.games.custom.model.prompt import Prompt, PromptKind
from tracker.games.custom.model.ruleset.ruleset import Moment
from tracker.games.custom.model.ruleset.sheet import Ends
from tracker.games.custom.rules.fitting import fitted, fitted_pools
from tracker.games.custom.rules.resolution import CustomResolution
from tracker.games.custom.rules.values import Figures, table_figures
from tracker.model.participant import participants_of

_ENDED_BY = {Moment.SCENE_END: Ends.SCENE, Moment.REST: Ends.REST}


def kept_up(campaign: CustomCampaign) -> CustomCampaign:
    """The same object if nothing follows."""
    campaign = _with_scene_followed(_fitted(campaign))
    return _without_stale_prompts(_with_turns_matched(campaign))


def pass_moment(resolution: CustomResolution, moment: Moment) -> None:
    """A scene's start or end, an evening or a rest. Only the party rests."""
    everyone = participants_of(resolution.campaign)
    of_the_party = moment in (Moment.REST, Moment.EVENING)
    ids = [e.id for e in everyone if not e.creature.dead and not (of_the_party and e.combatant)]
    if ends := _ENDED_BY.get(moment):
        for who_id in ids:
            resolution.end_conditions(who_id, ends)
    resolution.begin(moment, ids)


def with_evening_begun(campaign: CustomCampaign) -> CustomCampaign:
    """Closing an evening cannot be refused, so a fault in the rules becomes a reminder."""
    try:
        return _after(_with_scene_followed(campaign), Moment.EVENING)
    except (RuleError, DiceError, ValueError) as error:
        text = f"The evening's triggers did not run. {error}"
        prompts = (*campaign.prompts, Prompt(kind=PromptKind.REMINDER, subject=text))
        return campaign.but(prompts=prompts, scene_id=0)


def _after(campaign: CustomCampaign, *moments: Moment) -> CustomCampaign:
    """There is no receipt to carry the reminders, so they wait as prompts."""
    resolution = CustomResolution(campaign)
    for moment in moments:
        pass_moment(resolution, moment)
    for text in resolution.reminders:
        resolution.prompt(Prompt(kind=PromptKind.REMINDER, subject=text))
    return resolution.campaign


def _with_scene_followed(campaign: CustomCampaign) -> CustomCampaign:
    scene_id = campaign.story.scene.id if campaign.story.scene else 0
    if scene_id == campaign.scene_id:
        return campaign
    moments = Moment.SCENE_END, *[Moment.SCENE] * bool(scene_id)
    return _after(campaign.but(scene_id=scene_id), *moments)


class _Fitting:
    """Who was last found to fit, and at what table, since a command changes few of a crowd."""

    last: ClassVar[tuple[object, dict[int, CustomCreature]]] = None, {}


def _fitted(campaign: CustomCampaign) -> CustomCampaign:
    rules = campaign.rules
    if (pools := fitted_pools(rules, campaign)) != campaign.pools:
        campaign = campaign.but(pools=pools)
    figures, fitting = table_figures(campaign), dict[int, CustomCreature]()
    known = _Fitting.last[1] if _Fitting.last[0] == figures else {}
    for who in participants_of(campaign):
        fits = known.get(who.id) is who.creature
        creature = who.creature if fits else fitted(rules, who.creature, campaign)
        if creature is who.creature:
            fitting[who.id] = creature
        else:
            campaign = campaign.with_creature(who.id, creature)
    _Fitting.last = figures, fitting
    return campaign


def _with_turns_matched(campaign: CustomCampaign) -> CustomCampaign:
    """A newcomer goes last, until the next round gives them their place."""
    if not (encounter := campaign.encounter) or not encounter.round:
        return campaign
    present = dict.fromkeys(each.id for each in participants_of(campaign))
    turns = {each.id: each for each in encounter.turns if each.id in present}
    turns |= {each: Turn(id=each) for each in present if each not in turns}
    if tuple(turns.values()) == encounter.turns:
        return campaign
    acting_id = encounter.acting_id if encounter.acting_id in present else None
    return campaign.but(encounter=encounter.but(turns=[*turns.values()], acting_id=acting_id))


def _without_stale_prompts(campaign: CustomCampaign) -> CustomCampaign:
    if not campaign.prompts:
        return campaign
    rules, present = campaign.rules, {each.id: each for each in participants_of(campaign)}

    def stands(prompt: Prompt) -> bool:
        if not {prompt.who_id, prompt.target_id} <= {None, *present}:
            return False
        creature = present[prompt.who_id].creature if prompt.who_id else None
        match prompt.kind:
            case PromptKind.ROLL:
                roll = rules.rolls.get(prompt.subject)
                fits = roll and prompt.given.keys() <= roll.asks.keys()
                if not (roll and fits and creature):
                    return False
                test = roll.waits_while
                wanted = not test or test.evaluate(Figures(rules, creature, campaign)).holds
                # A blow that was drawn still falls, though its owner died of the same roll.
                return wanted and bool(prompt.target_id or not creature.dead)
            case PromptKind.OFFER:
                return prompt.subject in rules.offers
            case PromptKind.HARM:
                return bool(creature and not creature.defeat and "amount" in prompt.given)
        return True

    prompts = tuple(filter(stands, campaign.prompts))
    return campaign if prompts == campaign.prompts else campaign.but(prompts=prompts)
