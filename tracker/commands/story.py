"""Commands for acts, scenes and recaps."""

from typing import Literal

from tracker.commands.campaign import narration
from tracker.dice.rolling import Dice
from tracker.engine.command import Applied, Command
from tracker.errors import RuleError
from tracker.model.campaign import AnyCampaign
from tracker.model.receipt import Receipt, ReceiptKind
from tracker.model.running_order import beginning, keys_in_order
from tracker.model.story import Act, Audience, ItemKey, Recap, Scene, Story
from tracker.model.value import find, without

LONGEST_SAID = 2_000


class DescribeAct(Command[AnyCampaign], frozen=True):
    part: Literal["title", "question", "retrospective"]
    text: str

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        act = campaign.story.act.but(**{self.part: self.text.strip()})
        receipt = Receipt(title=f"Edit the act's {self.part}", detail=getattr(act, self.part))
        return Applied(campaign.but(story=campaign.story.but(act=act)), receipt)


class NextAct(Command[AnyCampaign], frozen=True):
    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        act = campaign.story.act
        receipt = Receipt(
            title="End act", subject=act.heading, detail=act.retrospective, kind=ReceiptKind.STORY
        )
        story = campaign.story.but(act=Act(number=act.number + 1))
        return Applied(campaign.but(story=story), receipt)


class AskOfTheEvening(Command[AnyCampaign], frozen=True):
    question: str

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        story = campaign.story.but(question=self.question.strip())
        receipt = Receipt(title="Edit the evening's question", detail=story.question)
        return Applied(campaign.but(story=story), receipt)


class BeginScene(Command[AnyCampaign], frozen=True):
    scene: Scene
    """A planned one, one to go back to, or a new one."""

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        if self.scene.id:
            story, scene = campaign.story, campaign.story.scene_with(self.scene.id)
        else:
            story, new_id = campaign.story.taking_id()
            scene = self.scene.but(id=new_id)
        story = _without_scene(story.between_scenes(), scene.id).but(scene=scene)
        after = beginning(campaign, story.showing_the_table(), ItemKey.scene(scene.id))
        receipt = Receipt(
            title="Scene", subject=scene.title, detail=scene.question, kind=ReceiptKind.STORY
        )
        return Applied(campaign.but(story=after), receipt)


def _without_scene(story: Story, scene_id: int) -> Story:
    return story.but(
        planned=without(story.planned, scene_id), played=without(story.played, scene_id)
    )


class EndScene(Command[AnyCampaign], frozen=True):
    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        if not (scene := campaign.story.scene):
            raise RuleError("No scene is being played.")
        receipt = Receipt(title="End scene", subject=scene.title, kind=ReceiptKind.STORY)
        return Applied(campaign.but(story=campaign.story.between_scenes()), receipt)


class SaveScene(Command[AnyCampaign], frozen=True):
    """Rewords a scene, or plans a new one at the end of the running order."""

    scene: Scene

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        story, scene, title = campaign.story, self.scene, "Edit scene"
        if find(story.scenes, scene.id):
            story = story.with_scene(scene)
        else:
            story, new_id = story.but(order=keys_in_order(campaign)).taking_id()
            story, title = story.but(planned=(*story.planned, scene.but(id=new_id))), "Plan scene"
        receipt = Receipt(title=title, subject=scene.title, detail=scene.question)
        return Applied(campaign.but(story=story), receipt)


class DropScene(Command[AnyCampaign], frozen=True):
    scene_id: int

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        story, scene = campaign.story, campaign.story.scene_with(self.scene_id)
        story = _without_scene(story.between_scenes() if scene == story.scene else story, scene.id)
        return Applied(campaign.but(story=story), Receipt(title="Drop scene", subject=scene.title))


class EditRecap(Command[AnyCampaign], frozen=True):
    recap: Recap
    """With no text, the automatic draft is used again."""

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        recap, story = self.recap, campaign.story
        shown = story.on_display
        if shown and recap.audience is Audience.PLAYERS and shown.evening == recap.evening:
            story = story.but(on_display=recap.but(draft=None) if recap.text else None)
        receipt = Receipt(
            title="Edit recap" if recap.text else "Draft recap again",
            subject=f"evening {recap.evening}, for the {recap.audience}",
            kind=ReceiptKind.NOTE,
            recap=recap,
        )
        return Applied(campaign.but(story=story), receipt)


class Say(Command[AnyCampaign], frozen=True):
    """Puts words on the display, in place of the table."""

    text: str

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        text = narration(self.text, asked="Write the words after it: say The bell tolls twice.")
        if len(text) > LONGEST_SAID:
            raise RuleError(
                f"The display holds {LONGEST_SAID:,} characters, and this has {len(text):,}. "
                "Show it in parts."
            )
        story = campaign.story.showing_the_table().but(said=text)
        receipt = Receipt(title="Shown", narration=text, kind=ReceiptKind.STORY)
        return Applied(campaign.but(story=story), receipt)


class TakeDown(Command[AnyCampaign], frozen=True):
    """Returns the display to the table, whatever was in its place."""

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        story = campaign.story.showing_the_table()
        return Applied(campaign.but(story=story), Receipt(title="Take down"))


class ShowRecap(Command[AnyCampaign], frozen=True):
    recap: Recap | None
    """None takes it down."""

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        if self.recap and not self.recap.text.strip():
            raise RuleError("That recap is empty. Write a few lines first.")
        receipt = Receipt(title="Show the recap" if self.recap else "Take the recap down")
        story = campaign.story.showing_the_table().but(on_display=self.recap)
        return Applied(campaign.but(story=story), receipt)
