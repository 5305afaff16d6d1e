"""What Apocrypha supplies to the Prepare and Party pages."""

from collections.abc import Callable
from functools import partial

from tracker.engine.public_view import PublicCombatant
from tracker.games.apocrypha.commands.by_hand import SetMark
from tracker.games.apocrypha.commands.progression import KEYWORDS_PER_LEVEL
from tracker.games.apocrypha.commands.recovery import ResolveDeep
from tracker.games.apocrypha.model.attempt import KeywordOf
from tracker.games.apocrypha.model.character import MAX_HOPE, Character, Keyword, Mark, Milestone
from tracker.games.apocrypha.model.stat_block import Adversary
from tracker.games.apocrypha.model.tiers import Tier
from tracker.model.encounter import Combatant
from tracker.words import shortened
from ui.context.drawer import Sheet
from ui.context.game_editors import SHEET_NOTES, BlockForm
from ui.games.apocrypha.cards.adversary import AdversaryCard, CardMember
from ui.games.apocrypha.menus.gestures import Gestures
from ui.paint.profile_card import Passage, Profile
from ui.widgets.actions import Action, Items, Submenu


class ApocryphaEditors:
    def __init__(self, gestures: Gestures) -> None:
        self._gestures, self._context = gestures, gestures.context

    def block_form(self, block: Adversary | None) -> BlockForm:
        from ui.games.apocrypha.editors.adversary import AdversaryForm

        return AdversaryForm(block)

    def block_card(self, block: Adversary) -> AdversaryCard:
        seen = PublicCombatant(block.public_name or block.name)
        member = CardMember(Combatant(id=0, block=block), block.name, block, False, seen)
        return AdversaryCard(self._gestures, (member,), None, (True,) * len(block.abilities))

    def filters(self) -> dict[str, Callable[[Adversary], bool]]:
        return {tier.title(): partial(_is_of, tier) for tier in Tier}

    def improvisations(self, name: str) -> dict[str, Adversary]:
        return {tier.title(): Adversary.of_tier(name, tier) for tier in Tier}

    def outline(self, creature: Character | Adversary) -> str:
        keywords = _keywords(creature)
        if isinstance(creature, Character):
            return f"Level {creature.level} · Hope {creature.hope}\n{keywords}"
        wounds = f" · has {creature.stress} stress" if creature.stress else ""
        abilities = (f"{shortened(a.title)}: {a.effect_summary}" for a in creature.abilities)
        return "\n".join([creature.summary + wounds, keywords, *abilities])

    def in_full(self, creature: Character | Adversary) -> str:
        if isinstance(creature, Character):
            return self.outline(creature)
        keywords = _keywords(creature)
        abilities = (
            f"{each.name or 'Ability'} ({each.cost} Fear): {each.text or each.effect_summary}"
            for each in creature.abilities
        )
        return "\n".join([creature.summary, keywords, *abilities])

    def character_editor(self, character: Character | None) -> Sheet:
        from ui.games.apocrypha.editors.character import CharacterEditor

        return CharacterEditor(self._context, character)

    def profile(self, character: Character) -> Profile:
        slots = f"{len(character.keywords)} of {KEYWORDS_PER_LEVEL * character.level} keywords"
        facts = [f"Level {character.level}", f"Hope {character.hope} of {MAX_HOPE}", slots]
        return Profile(
            " · ".join(facts + ["in crisis"] * character.in_crisis),
            (
                ("Keywords", tuple(map(_keyword, character.keywords))),
                ("Progression", tuple(map(_milestone, character.progression))),
                (SHEET_NOTES, (Passage(text=character.notes),) if character.notes else ()),
            ),
        )

    def character_actions(self, character: Character) -> Items:
        def advance(level_up: bool) -> None:
            from ui.games.apocrypha.editors.advance import AdvanceSheet

            self._context.drawer.open(AdvanceSheet(self._context, character, level_up))

        wounded = [each for each in character.keywords if each.deep]
        resolving = [Action(k.name, partial(self._resolve, character, k)) for k in wounded]
        rewording = [Action(k.name, partial(self._reword, character, k)) for k in wounded]
        return [
            Action("Level up", partial(advance, True)),
            Action("Retire or change keywords…", partial(advance, False)),
            Submenu("Resolve deep stress", resolving),
            Submenu("Say what caused deep stress", rewording),
        ]

    def _resolve(self, character: Character, keyword: Keyword) -> None:
        on = KeywordOf.of(character, keyword)
        self._context.footer.ask(
            "What scene resolves it?", lambda text: self._gestures.run(ResolveDeep(on, text))
        )

    def _reword(self, character: Character, keyword: Keyword) -> None:
        on = KeywordOf.of(character, keyword)
        self._context.footer.ask(
            "What caused it?",
            lambda text: self._gestures.run(SetMark(on, Mark.DEEP, True, text)),
            keyword.cause,
        )


def _is_of(tier: Tier, block: Adversary) -> bool:
    return block.tier is tier


def _keywords(creature: Character | Adversary) -> str:
    return " · ".join(f"{each.name} {each.modifier:+}" for each in creature.keywords)


def _keyword(keyword: Keyword) -> Passage:
    deep = f"Deep stress. {keyword.cause}".strip() if keyword.deep else ""
    notes = {"Applies": keyword.applies, "Not": keyword.excludes, "Origin": keyword.origin}
    return Passage(
        f"{keyword.modifier:+} {keyword.name}",
        "\n".join(f"{what}: {text}" for what, text in notes.items() if text),
        " ".join(filter(None, ["Light stress." * keyword.light, deep])),
        tuple((f"{m.title()} −{m.penalty}", m in keyword.marks) for m in Mark),
    )


def _milestone(milestone: Milestone) -> Passage:
    facts = {"Gained": milestone.gained, "Deepened": milestone.deepened}
    lines = (f"{what}: {text}" for what, text in facts.items() if text.strip("-"))
    return Passage(f"Level {milestone.level}", "\n".join([milestone.milestone, *lines]))
