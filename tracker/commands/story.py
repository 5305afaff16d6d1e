"""Commands for acts, scenes and recaps."""

from typing import Literal

from tracker.dice.rolling import Dice
from tracker.engine.command import Applied, Command
from tracker.errors import RuleError
from tracker.model.campaign import AnyCampaign
from tracker.model.receipt import Receipt, ReceiptKind
from tracker.model.story import Act, Audience, Recap, Scene
from tracker.model.value import find, replacing, without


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
    """One of the planned, or a new one."""

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        if self.scene.id:
            story, scene = campaign.story, campaign.story.planned_scene(self.scene.id)
        else:
            story, new_id = campaign.story.taking_id()
            scene = self.scene.but(id=new_id)
        story = story.but(scene=scene, planned=without(story.planned, scene.id), on_display=None)
        receipt = Receipt(
            title="Scene", subject=scene.title, detail=scene.question, kind=ReceiptKind.STORY
        )
        return Applied(campaign.but(story=story), receipt)


class EndScene(Command[AnyCampaign], frozen=True):
    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        if not (scene := campaign.story.scene):
            raise RuleError("No scene is being played.")
        receipt = Receipt(title="End scene", subject=scene.title, kind=ReceiptKind.STORY)
        return Applied(campaign.but(story=campaign.story.but(scene=None)), receipt)


class SaveScene(Command[AnyCampaign], frozen=True):
    """Rewords the scene being played or a planned one, or else plans it."""

    scene: Scene

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        story, scene, title = campaign.story, self.scene, "Edit scene"
        if story.scene and story.scene.id == scene.id:
            story = story.but(scene=scene)
        elif find(story.planned, scene.id):
            story = story.but(planned=replacing(story.planned, scene))
        else:
            story, new_id = story.taking_id()
            story, title = story.but(planned=(*story.planned, scene.but(id=new_id))), "Plan scene"
        receipt = Receipt(title=title, subject=scene.title, detail=scene.question)
        return Applied(campaign.but(story=story), receipt)


class DropScene(Command[AnyCampaign], frozen=True):
    scene_id: int

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        scene = campaign.story.planned_scene(self.scene_id)
        story = campaign.story.but(planned=without(campaign.story.planned, scene.id))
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


class ShowRecap(Command[AnyCampaign], frozen=True):
    recap: Recap | None
    """None takes it down."""

    def carry_out(self, campaign: AnyCampaign, dice: Dice) -> Applied[AnyCampaign]:
        if self.recap and not self.recap.text.strip():
            raise RuleError("That recap is empty. Write a few lines first.")
        receipt = Receipt(title="Show the recap" if self.recap else "Take the recap down")
        return Applied(campaign.but(story=campaign.story.but(on_display=self.recap)), receipt)
