"""The quick lines for pictures: `show`, `portrait` and `backdrop`."""

from collections.abc import Iterable
from typing import Any

from tracker.commands.backdrops import BackdropOwner, SetBackdrop, backdrops_in_play
from tracker.commands.people import ShowPerson
from tracker.commands.pictures import ShowPicture
from tracker.commands.portraits import SetPortrait, ShowCombatant, ShowStatBlock
from tracker.commands.story import TakeDown
from tracker.engine.masks import masks_in_force
from tracker.engine.portraits import everyone, portraits
from tracker.engine.timeline import Request
from tracker.engine.visibility import in_sight, seen
from tracker.errors import RuleError
from tracker.model.campaign import AnyCampaign
from tracker.model.encounter import Combatant
from tracker.model.picture import Picture, Portrait
from tracker.model.portrait_owner import OwnerKind, PortraitOwner, owner_of
from tracker.quickline.grammar import LineForm
from tracker.quickline.reader import Named, Reader
from tracker.words import name_key, words_of

_SHOWABLE = '"off", a picture, a person or an adversary in sight'
_NONE = ("off", "none")


def _show(line: Reader, campaign: AnyCampaign) -> Request:
    """`show queen` means the queen, and not the picture of her that is called queen."""
    if line.word("off"):
        return TakeDown()
    people = _people_and_adversaries(campaign)
    names = {name_key(name) for each in people for name in (each.name, *each.aliases)}
    faces = [(owner.name, portrait) for owner, portrait in portraits(campaign).items()]
    pictures = [
        each
        for each in _not_named_after(campaign.gallery.pictures, faces)
        if name_key(each.name) not in names
    ]
    request = line.name(_SHOWABLE, [*people, *map(_showing, pictures)])
    if isinstance(request, ShowCombatant):
        name = campaign.running.combatant(request.combatant_id).public_name
        _pass_over_tag(line, campaign, name, in_sight(campaign))
    return request


def _pass_over_tag(
    line: Reader, campaign: AnyCampaign, name: str, among: Iterable[Combatant[Any]]
) -> None:
    """All copies look alike, so `wolf 2` means what `wolf` does."""
    copies = (each for each in among if name in (each.block.name, each.public_name))
    tags = [tag.lower() for each in copies if (tag := campaign.running.tag(each))]
    if tags and not line.at_colon:
        line.word(*tags)


def _show_otherwise(line: Reader, campaign: AnyCampaign) -> Request:
    """An entry of the library that has a portrait, or any picture that gives nobody away."""
    on_the_table = {each.block.name for each in campaign.combatants}
    entries = [e for e in campaign.library if e.portrait and e.name not in on_the_table]
    secret = [e.block for e in campaign.combatants if e.block.masked or not seen(campaign, e.id)]
    secret += (each for each in entries if masks_in_force(campaign, each))
    pictures = _not_named_after(campaign.gallery.pictures, [(e.name, e.portrait) for e in secret])
    if whole := _named_in_full(line, campaign, pictures):
        return ShowPicture(whole.id)
    options: list[Named[Request]] = [Named(ShowStatBlock(e.id), e.name) for e in entries]
    pictures = _not_named_after(pictures, [(each.name, each.portrait) for each in entries])
    return line.name(_SHOWABLE, [*options, *map(_showing, pictures)])


def _people_and_adversaries(campaign: AnyCampaign) -> list[Named[Request]]:
    """An adversary's true name finds it, but the public one is shown."""
    known = {(e.block.name, e.public_name): e.id for e in reversed(in_sight(campaign))}
    masked = {name_key(name) for name, public in known if name != public}
    options: list[Named[Request]] = [
        Named(ShowPerson(each.id), each.name)
        for each in campaign.people
        if name_key(each.name) not in masked
    ]
    people = {name_key(each.name) for each in options}
    # All who share a public name look alike, so any of them will do for it.
    first = {public: known[name, public] for name, public in known}
    options += (
        Named(ShowCombatant(first[public]), public, (name,))
        for name, public in reversed(known)
        if name != public or name_key(name) not in people
    )
    return options


def _not_named_after(
    pictures: Iterable[Picture], faces: Iterable[tuple[str, Portrait | None]]
) -> list[Picture]:
    """Leaves out a picture that is the portrait of one of these, and has a word of their name."""
    words: dict[str, set[str]] = {}
    for name, portrait in faces:
        if portrait:
            words.setdefault(portrait.file, set()).update(words_of(name))
    return [e for e in pictures if words.get(e.file, set()).isdisjoint(words_of(e.name))]


def _showing(picture: Picture) -> Named[Request]:
    return Named(ShowPicture(picture.id), picture.name)


def _named_in_full(line: Reader, campaign: AnyCampaign, among: list[Picture]) -> Picture | None:
    """A file's name may have an ending or a sign in it, which no other name has."""
    found = campaign.gallery.named(line.ahead)
    if found not in among or len(words_of(line.ahead)) == 1:
        return None
    line.text()
    return found


def _picture(line: Reader, campaign: AnyCampaign) -> Picture | None:
    """None for `off`."""
    pictures = list(campaign.gallery.pictures)
    if line.ahead.lower() in _NONE:
        line.text()
        return None
    if not pictures and not line.at_end:
        raise RuleError("The gallery is empty. Drop a picture on the window, or import one.")
    options = [Named(each, each.name) for each in pictures]
    return _named_in_full(line, campaign, pictures) or line.name('a picture or "off"', options)


def _portrait(line: Reader, campaign: AnyCampaign) -> Request:
    """Those in play come first, so that a large library makes no name of theirs ambiguous."""
    in_play = (*campaign.characters, *(each.block for each in campaign.combatants))
    return _portrait_among(line, campaign, map(owner_of, (*in_play, *campaign.people)))


def _portrait_of_anyone(line: Reader, campaign: AnyCampaign) -> Request:
    return _portrait_among(line, campaign, map(owner_of, everyone(campaign)))


def _portrait_among(line: Reader, campaign: AnyCampaign, who: Iterable[PortraitOwner]) -> Request:
    owners = dict.fromkeys(who)
    names = {name_key(each.name) for each in owners}
    masks = (
        *(each.block.public_name for each in campaign.combatants),
        *(each.public_name for each in campaign.library),
        *(mask for each in campaign.known_names for mask in each.masks),
    )
    for mask in filter(None, masks):
        if name_key(mask) not in names:
            owners[PortraitOwner(OwnerKind.MASK, mask)] = None
    owner = line.name("a character, a person or an adversary", (Named(e, e.name) for e in owners))
    _pass_over_tag(line, campaign, owner.name, campaign.combatants)
    if not line.at_colon:
        line.fail("a colon and a picture")
    picture = _picture(line, campaign)
    return SetPortrait(owner, Portrait(file=picture.file) if picture else None)


def _backdrop(line: Reader, campaign: AnyCampaign) -> Request:
    """It goes to whatever is being played, and `off` removes the one on the display."""
    in_play = backdrops_in_play(campaign)
    for_all = line.ahead.lower().replace(" ", "").startswith("campaign:") and line.word("campaign")
    picture = _picture(line, campaign)
    if for_all:
        return SetBackdrop(BackdropOwner(), picture.id if picture else None)
    if picture:
        return SetBackdrop(in_play[0].owner, picture.id)
    if shown := next((each for each in in_play if each.file), None):
        return SetBackdrop(shown.owner, None)
    raise RuleError("The display has no backdrop.")


PICTURE_VERBS: tuple[LineForm[Any], ...] = (
    LineForm(
        "show off",
        "return the display to the table, or show a picture or someone",
        _show,
        yields=True,
        otherwise=_show_otherwise,
    ),
    LineForm(
        "portrait warden: letter",
        "give someone, or a mask, a portrait from the gallery",
        _portrait,
        yields=True,
        otherwise=_portrait_of_anyone,
    ),
    LineForm("backdrop flats", "behind what is being played; or off", _backdrop, yields=True),
)
