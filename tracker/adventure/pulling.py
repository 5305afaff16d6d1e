"""The commands by which a folder changes the campaign."""

from tracker.adventure.comparing import Difference
from tracker.api.adventure_format import AnyFormat
from tracker.dice.rolling import Dice
from tracker.engine.command import AnyCommand, Applied, Command
from tracker.model.campaign import AnyCampaign
from tracker.model.receipt import Receipt
from tracker.words import listed


class Pull(Command[AnyCampaign], frozen=True):
    differences: tuple[Difference, ...]

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        for each in self.differences:
            if each.ours and each.theirs and each.aspect:
                campaign = each.ours.pulling(each.theirs, each.aspect, campaign)
            elif each.theirs:
                campaign = each.theirs.joining(campaign)
        names = listed(dict.fromkeys(each.topic.name for each in self.differences))
        return Applied(campaign, Receipt(title="Pull in", subject=names))


class Bookmarked(Command[AnyCampaign], frozen=True):
    """An import or a pull that also stores a bookmark in the campaign, which undo reverts."""

    command: AnyCommand
    format: AnyFormat
    bookmark: str

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        done = self.command.carry_out(campaign, dice)
        if done.campaign == campaign:
            return done
        return Applied(self.format.bookmarked(done.campaign, self.bookmark), done.receipt)
