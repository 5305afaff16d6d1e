"""What an imported encounter sheet offers besides its adversaries.

Neither command ever refuses, since that would stop the whole import.
"""

from tracker import limits
from tracker.dice.rolling import Dice
from tracker.engine.arrivals import with_combatants, with_new_encounter
from tracker.engine.command import Applied
from tracker.games.apocrypha.commands import Move, Moved
from tracker.games.apocrypha.model.campaign import ApocryphaCampaign
from tracker.games.apocrypha.model.character import Character, Keyword, Mark
from tracker.games.apocrypha.model.stat_block import Adversary
from tracker.model.encounter import Setting
from tracker.model.receipt import Receipt
from tracker.words import listed, name_key


class TakePlayerState(Move, frozen=True):
    """Gives marks and Hope to the one character who has most of these keywords."""

    keywords: tuple[Keyword, ...]
    hope: int | None

    def carry_out(self, campaign: ApocryphaCampaign, dice: Dice) -> Moved:
        written = {name_key(each.name): each for each in self.keywords}

        def shared(character: Character) -> int:
            return sum(name_key(each.name) in written for each in character.keywords)

        most = max(map(shared, campaign.characters), default=0)
        best = [each for each in campaign.characters if shared(each) == most]
        if len(best) != 1 or 2 * most <= len(written):
            names = listed(each.name for each in self.keywords)
            remark = f"No one character has the keywords {names}, so Player State is left out."
            return Applied(campaign, Receipt(title="Player State", remarks=(remark,)))
        who = best[0] if self.hope is None else best[0].but(hope=self.hope)
        for own in who.keywords:
            if theirs := written.get(name_key(own.name)):
                marked = own.with_mark(Mark.DEEP, theirs.deep, own.cause)
                who = who.with_keyword(marked.with_mark(Mark.LIGHT, theirs.light))
        return Applied(
            campaign.with_character(who), Receipt(title="Player State", subject=who.name)
        )


class TakeFight(Move, frozen=True):
    """Starts the fight with the library's adversaries, or puts it aside if another is running."""

    setting: Setting
    foes: tuple[Adversary, ...]

    def carry_out(self, campaign: ApocryphaCampaign, dice: Dice) -> Moved:
        title, running = self.setting.title, campaign.encounter
        receipt = Receipt(title="The fight", subject=title)
        library = {name_key(each.name): each for each in campaign.library}
        foes = [each for each in self.foes if name_key(each.name) in library][: limits.COMBATANTS]
        begun = (each.setting.name for each in (*campaign.aside, running) if each)
        if not foes or self.setting.name in begun:
            return Applied(campaign, receipt)
        after = with_new_encounter(campaign, self.setting)
        for foe in foes:
            block = library[name_key(foe.name)].with_wounds_of(foe)
            after = with_combatants(after, block, 1, hidden=False)
        if running:
            after = after.but(encounter=running, aside=(*after.aside, after.running))
        where = "is put aside, to be resumed" if running else "starts"
        remark = f"{title} {where}, with {listed(each.name for each in foes)}."
        return Applied(after, receipt.but(remarks=(remark,)))
