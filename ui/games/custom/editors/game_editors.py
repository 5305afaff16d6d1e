"""What a game written as data supplies to the Prepare and Party pages."""

from collections.abc import Callable, Mapping
from functools import partial

from tracker.games.custom.commands.by_hand import Heal, PassTime
from tracker.games.custom.model.campaign import CustomCampaign
from tracker.games.custom.model.character import CustomCharacter
from tracker.games.custom.model.creature import CustomCreature
from tracker.games.custom.model.ruleset.part import Owner
from tracker.games.custom.model.ruleset.ruleset import Moment, of_side
from tracker.games.custom.model.stat_block import CustomStatBlock
from tracker.games.custom.rules.fitting import fitted
from tracker.words import counted
from ui.context.drawer import Sheet
from ui.context.game_context import GameContext
from ui.context.game_editors import BlockForm
from ui.games.custom.cards.content import CardMaker, facts
from ui.games.custom.cards.profile import profile
from ui.paint.profile_card import Profile
from ui.play.participant_card import ParticipantCard
from ui.widgets.actions import Action, Items


class CustomEditors:
    def __init__(self, context: GameContext[CustomCampaign]) -> None:
        self._context = context

    @property
    def _now(self) -> CustomCampaign:
        return self._context.store.now

    def block_form(self, block: CustomStatBlock | None) -> BlockForm:
        from ui.games.custom.editors.creature_form import CreatureForm

        return CreatureForm(self._now, CustomStatBlock, block)

    def block_card(self, block: CustomStatBlock) -> ParticipantCard:
        return ParticipantCard(
            0, block.name, CardMaker(self._now, block, block, block.name).content(), block
        )

    def filters(self) -> Mapping[str, Callable[[CustomStatBlock], bool]]:
        """One for each option of the fields that are a choice."""
        return {
            f"{field.label}: {choice}": partial(_has, field.key, choice)
            for field in of_side(self._now.rules.fields, Owner.ADVERSARIES)
            for choice in field.choices
        }

    def improvisations(self, name: str) -> Mapping[str, CustomStatBlock]:
        return {"Ordinary": fitted(self._now.rules, CustomStatBlock(name=name), self._now)}

    def outline(self, creature: CustomCreature) -> str:
        maxima = (f"{m.label} {m.most}" for m in creature.meters if m.takes_harm and m.most)
        attacks = counted(len(creature.attacks), "attack") * bool(creature.attacks)
        return " · ".join(filter(None, (*maxima, facts(self._now, creature), attacks)))

    def in_full(self, creature: CustomCreature) -> str:
        sections = profile(self._now, creature.but(notes="")).sections
        return "\n".join(each.text for _, passages in sections for each in passages)

    def character_editor(self, character: CustomCharacter | None) -> Sheet:
        from ui.games.custom.editors.creature_form import CreatureForm
        from ui.play.editors import CharacterEditor

        form = CreatureForm(self._now, CustomCharacter, character)
        return CharacterEditor(self._context, form, character)

    def profile(self, character: CustomCharacter) -> Profile:
        return profile(self._now, character)

    def character_actions(self, character: CustomCharacter) -> Items:
        """Only those for which the rules do something."""
        run, actions = self._context.store.try_apply, []
        if lost := [each.lost for each in character.meters if each.takes_harm]:
            actions.append(Action("Heal fully", partial(run, Heal(character.id, sum(lost) or 1))))
        if self._now.rules.has_rests:
            actions.append(Action("Rest the party", partial(run, PassTime(Moment.REST))))
        return actions


def _has(key: str, choice: str, block: CustomStatBlock) -> bool:
    return block.entry(key) == choice
