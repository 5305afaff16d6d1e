"""The parts of a public view that every game makes in the same way."""

import math
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from tracker.engine.public_view import PublicCharacter, PublicCombatant, PublicCounter, PublicView
from tracker.model.campaign import AnyCampaign, Campaign, CharacterT
from tracker.model.condition import Condition
from tracker.model.counter import Counter
from tracker.model.creature import StatBlock
from tracker.model.encounter import Combatant, Setting, StatBlockT
from tracker.model.picture import Portrait
from tracker.model.receipt import Tone
from tracker.model.sharing import HarmShown
from tracker.model.story import Clock, Scene
from tracker.model.value import find
from tracker.words import words_of

# A bar moves in these steps, so that its length cannot be worked back to a threshold.
_BAR_STEPS = 20
_SMALL_WORDS = frozenset(["the", "and", "for", "from", "with"])
_SO_FAR = "The story so far"

IsMajor = Callable[[Combatant[Any]], bool]


def base_view(campaign: AnyCampaign) -> PublicView:
    """A view with its titles and clocks.

    An untitled encounter looks like none at all, since adding a hidden adversary can start one.
    """
    setting = campaign.encounter.setting if campaign.encounter else Setting()
    scene, recap = public_scene(campaign), campaign.story.on_display
    view = PublicView(
        title=setting.name or (scene.title if scene else campaign.name),
        subtitle=setting.objective or (scene.question if scene else ""),
        scene=scene.title if scene else "",
        fight=setting.name,
        break_minutes=campaign.story.break_minutes,
        fallen=tuple(each.character.name for each in campaign.absent if each.dead),
        said=campaign.story.said,
        picture=campaign.story.picture,
        part=campaign.story.part,
        backdrop=backdrop_in_force(campaign),
        clocks=tuple(
            PublicCounter(c.name, c.left, c.steps, Tone.DISASTER) for c in public_clocks(campaign)
        ),
    )
    return replace(view, title=campaign.name, subtitle=_SO_FAR, recap=recap.text) if recap else view


def backdrop_in_force(campaign: AnyCampaign) -> str:
    """The encounter's, or else the scene's, or else the campaign's."""
    encounter, scene = campaign.encounter, campaign.story.scene
    own = (encounter and encounter.setting.backdrop) or (scene and scene.backdrop)
    return own or campaign.sharing.backdrop


def public_portrait(campaign: AnyCampaign, block: StatBlock) -> Portrait | None:
    """For an adversary that the players can see. A masked one never shows its own.

    A mask with no portrait borrows from those who really have its name, or it would stand out.
    """
    if not block.masked:
        return block.portrait
    borrowed = (each.block.portrait for each in _imitated(campaign, block))
    return campaign.gallery.mask_portrait(block.public_name) or next(borrowed, None)


def _imitated(campaign: AnyCampaign, masked: StatBlock) -> Iterator[Combatant[Any]]:
    """Those in sight who really have the name that it goes by."""
    unmasked = (each for each in in_sight(campaign) if not each.block.masked)
    return (each for each in unmasked if each.public_name == masked.public_name)


def public_scene(campaign: AnyCampaign) -> Scene | None:
    """The scene, unless an encounter's own name or objective has taken its place."""
    setting = campaign.encounter.setting if campaign.encounter else Setting()
    return None if setting.name or setting.objective else campaign.story.scene


def public_clocks(campaign: AnyCampaign) -> list[Clock]:
    return [each for each in campaign.story.clocks if not each.secret]


def public_status(campaign: AnyCampaign, combatant: Combatant[Any]) -> str:
    """Empty while, for all that the players can tell, it is still in the fight."""
    harm_is_shown = campaign.sharing.harm is not HarmShown.NONE
    return combatant.status if combatant.fate or (harm_is_shown and not combatant.standing) else ""


def in_sight(campaign: Campaign[Any, StatBlockT]) -> list[Combatant[StatBlockT]]:
    return [each for each in campaign.combatants if not each.unseen]


def seen(campaign: Campaign[Any, StatBlockT], wanted: int | None) -> Combatant[StatBlockT] | None:
    """The combatant with that id, or None if it is unseen or gone."""
    return find(in_sight(campaign), wanted)


def public_label(campaign: AnyCampaign, combatant: Combatant[Any]) -> str:
    return f"{combatant.public_name} {campaign.running.tag(combatant)}".rstrip()


def gives_away(block: StatBlock, text: str) -> bool:
    """Whether the text has a word of a true name that is still a secret."""
    if not block.public_name:
        return False
    secret = set(words_of(block.name)).difference(words_of(block.public_name), _SMALL_WORDS)
    telling = {word for word in secret if len(word) > 2} or secret
    return not telling.isdisjoint(words_of(text)) or block.name in text


def public_counter(counter: Counter, tone: Tone = Tone.PLAIN) -> PublicCounter:
    bounded = counter.most is not None
    return PublicCounter(
        counter.label, counter.value, counter.most or 0, tone, counter.key, bounded
    )


def without_secret_conditions(creature: CharacterT) -> CharacterT:
    """For a public view. What a secret condition has already done, such as a lost turn, shows."""
    known = [each for each in creature.conditions if not each.secret]
    return creature if len(known) == len(creature.conditions) else creature.but(conditions=known)


def public_party(
    campaign: Campaign[CharacterT, Any], shown: Callable[[CharacterT], PublicCharacter], *keys: str
) -> tuple[PublicCharacter, ...]:
    """`shown` lays a character out, and `keys` name the counters that it shows."""

    def public(character: CharacterT) -> PublicCharacter:
        counters = (each for each in character.counters().values() if each.key in keys)
        laid_out, held = shown(character), () if character.dead else character.conditions
        return replace(
            laid_out,
            counters=tuple(public_counter(each) for each in counters if each.in_use),
            conditions=tuple(each.name for each in held),
            tags=(*map(_with_count, held), *laid_out.tags),
            out=laid_out.out or character.dead,
            square=campaign.square_of(character.id),
            portrait=character.portrait,
            dead=character.dead,
        )

    return tuple(public(without_secret_conditions(each)) for each in campaign.party)


def _with_count(condition: Condition) -> str:
    """A game's own wording may add what is secret, such as a difficulty."""
    return Condition.__str__(condition)


def outlasts_the_party(
    campaign: Campaign[CharacterT, StatBlockT],
    toughness: Callable[[CharacterT | StatBlockT], int],
    combatant: Combatant[StatBlockT],
) -> bool:
    """What makes an adversary major in a game without tiers: it has no copies on the table, and
    can take more harm than any character. While no harm is shown, that is a secret too."""
    if campaign.sharing.harm is HarmShown.NONE or campaign.running.tag(combatant):
        return False
    return 0 < max(map(toughness, campaign.party), default=0) < toughness(combatant.block)


def _is_major(campaign: AnyCampaign, combatant: Combatant[Any], by_the_game: IsMajor) -> bool:
    """The GM's choice, or else the game's. A mask is the size of whoever it imitates, or small."""
    if combatant.major is not None:
        return combatant.major
    if not combatant.block.masked:
        return by_the_game(combatant)
    return any(_is_major(campaign, e, by_the_game) for e in _imitated(campaign, combatant.block))


def public_combatant(
    campaign: AnyCampaign,
    combatant: Combatant[Any],
    word: str,
    harm: Fraction,
    details: Iterable[str] = (),
    conditions: Iterable[Condition] = (),
    is_major: IsMajor = lambda _: False,
    counts: bool = True,
) -> PublicCombatant:
    """A revealed adversary. Of `word` and `harm`, the players get what the GM has chosen.

    `conditions` are those that can be seen, and `counts` says whether their counts can.
    """
    block = combatant.block
    held = [each for each in conditions if not gives_away(block, each.name)]
    plain = PublicCombatant(
        name=combatant.public_name,
        former_name=combatant.former_name,
        number=combatant.number if campaign.running.tag(combatant) else None,
        details=tuple(each for each in details if not gives_away(block, each)),
        conditions=tuple(each.name for each in held),
        tags=tuple(_with_count(each) if counts else each.name for each in held),
        square=campaign.square_of(combatant.id),
        portrait=public_portrait(campaign, block),
        major=_is_major(campaign, combatant, is_major),
    )
    shown = campaign.sharing.harm
    if status := public_status(campaign, combatant):
        return replace(plain, state=status.title(), out=True)
    if shown is HarmShown.WORDS:
        return replace(plain, state=word, alarming=harm > 0)
    if shown is HarmShown.BAR:
        steps = min(math.ceil(harm * _BAR_STEPS), _BAR_STEPS - 1)
        return replace(plain, harm=steps / _BAR_STEPS)
    return plain


def known_as(campaign: AnyCampaign, participant_id: int | None) -> str | None:
    """What the players call them, or None if they are unseen or gone."""
    if character := find(campaign.party, participant_id):
        return str(character.name)
    combatant = find(campaign.combatants, participant_id)
    return public_label(campaign, combatant) if combatant and not combatant.unseen else None
