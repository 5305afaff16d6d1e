"""All of a creature's figures and text, with room to read them."""

from tracker.games.custom.model.campaign import CustomCampaign
from tracker.games.custom.model.creature import CustomCreature
from tracker.games.custom.model.ruleset.ruleset import of_side
from tracker.games.custom.model.ruleset.sheet import FieldKind, Look
from tracker.games.custom.model.stat_block import CustomStatBlock
from ui.context.drawer import Sheet
from ui.games.custom.cards.content import shown
from ui.paint.profile_card import Passage, Profile
from ui.widgets.labels import heading, label
from ui.widgets.layouts import column

_SHORT = 60


def profile(campaign: CustomCampaign, creature: CustomCreature) -> Profile:
    rules = campaign.rules
    quiet = {key for key, each in rules.counters.items() if each.look is Look.CHIP}
    counters = (f"{m.label} {m.reading}" for m in creature.meters if m.value or m.key not in quiet)
    figures, brief, long = [], [], {}
    for field in of_side(rules.fields, creature.side):
        text = shown(campaign, creature, field)
        if field.kind is FieldKind.NUMBER:
            figures += [f"{field.label} {text}"] * (field.on_card or text not in ("0", "+0"))
        elif field.kind is FieldKind.ATTACKS:
            long[field.label] = "\n".join(map(str, creature.attacks))
        elif len(text) > _SHORT:
            long[field.label] = text
        elif text:
            brief.append(f"{field.label}: {text}")
    injuries = (
        f"{rules.slots[e.slot].label}: {e.text}" for e in creature.injuries if e.slot in rules.slots
    )
    sections = {
        "Figures": "\n".join([" · ".join(figures), *brief]),
        "State": "\n".join([creature.defeat, *injuries, *map(str, creature.conditions)]),
        **long,
        "Description": creature.description if isinstance(creature, CustomStatBlock) else "",
        "Notes": creature.notes,
    }
    passages = (
        (title, tuple(Passage(text=line) for line in text.splitlines() if line.strip()))
        for title, text in sections.items()
    )
    return Profile(" · ".join(counters), tuple(each for each in passages if each[1]))


class ReadingSheet(Sheet):
    def __init__(self, title: str, campaign: CustomCampaign, creature: CustomCreature) -> None:
        super().__init__(title)
        whole = profile(campaign, creature)
        body = column(label(whole.subtitle, wrap=True), gap=6)
        for section, passages in whole.sections:
            body.addSpacing(8)
            body.addWidget(heading(section))
            for passage in passages:
                body.addWidget(label(passage.text, wrap=True))
        self.set_body(column(body, None))
