"""The top of the right-hand column: the shared pools, and what is waiting for the GM."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF

from tracker.games.custom.commands.by_hand import Adjust
from tracker.games.custom.commands.prompts import Absorb, Choose, Dismiss
from tracker.games.custom.model.creature import Meter
from tracker.games.custom.model.prompt import Prompt, PromptKind
from tracker.games.custom.model.ruleset.part import Owner
from tracker.games.custom.rules.harm import Hit, Placing
from tracker.games.custom.rules.resolution import CustomResolution
from ui import theme
from ui.games.custom.cards.tracks import Track, draw_track
from ui.games.custom.draft import CustomDraft
from ui.paint import parts
from ui.paint.parts import Chip
from ui.paint.sketch import Sketch
from ui.theme import Ink

_MOST_PROMPTS = 3


def draw_side(draft: CustomDraft, sketch: Sketch) -> None:
    top, prompts = 0.0, draft.now.prompts
    for pool in draft.now.pools:
        top = _draw_pool(draft, sketch, pool, top)
    if prompts:
        more = f" ({len(prompts)})" * (len(prompts) > _MOST_PROMPTS)
        sketch.text(QRectF(0, top, sketch.width, 22), f"WAITING{more}", theme.CAPTION, Ink.MUTED)
        top += 24
    for prompt in prompts[:_MOST_PROMPTS]:
        top = _draw_prompt(draft, sketch, prompt, top) + 6
    sketch.height = top


def answers(draft: CustomDraft, prompt: Prompt) -> Iterator[Chip]:
    """The first is the usual one."""
    match prompt.kind:
        case PromptKind.ROLL:
            yield Chip("Roll it", partial(draft.take_up, prompt), chosen=True)
        case PromptKind.OFFER:
            for index, option in enumerate(draft.now.rules.offers[prompt.subject].options):
                yield Chip(option.name, partial(draft.run, Choose(prompt, index)))
        case PromptKind.HARM:
            hit = Hit.waiting(CustomResolution(draft.now), prompt)
            for way in hit.placings(prompt.given["amount"]):
                yield Chip(str(way), partial(_absorb, draft, prompt, way))
            yield Chip(
                "None of these", partial(draft.run, Absorb(prompt, None)), tip="It all spills."
            )
    title = "Done" if prompt.kind is PromptKind.REMINDER else "Skip"
    yield Chip(title, partial(draft.run, Dismiss(prompt)), dimmed=True)


def _absorb(draft: CustomDraft, prompt: Prompt, way: Placing) -> None:
    absorbing = partial(Absorb, prompt, tuple(each.key for each in way.slots))
    if way.slots:
        draft.ask_text("What is the injury?", absorbing)
    else:
        draft.run(absorbing())


def _draw_pool(draft: CustomDraft, sketch: Sketch, pool: Meter, top: float) -> float:
    rule = draft.now.rules.counters[pool.key]
    sketch.text(QRectF(0, top, sketch.width, 22), pool.label.upper(), theme.CAPTION, Ink.MUTED)
    track = Track(
        pool,
        rule.look,
        pool.value,
        lambda value: draft.run(Adjust(None, pool.key, value)),
        partial(draft.ask_to_set, None, pool.key),
    )
    ink = Ink.FEAR if rule.owner is Owner.GM else Ink.HOPE
    draw_track(sketch, QRectF(0, top + 21, sketch.width, 22), track, "", ink)
    return top + 50


def _draw_prompt(draft: CustomDraft, sketch: Sketch, prompt: Prompt, top: float) -> float:
    text, area = draft.now.told(prompt), QRectF(9, top + 6, sketch.width - 18, 0)
    height = sketch.paragraph(area, text, theme.STRONG, most_lines=4)
    sketch.region(QRectF(area.left(), area.top(), area.width(), height), text, tip=text)
    height += parts.chips(sketch, area.translated(0, height + 5), list(answers(draft, prompt))) + 19
    sketch.box(QRectF(0, top, sketch.width, height), line=Ink.SELECTION)
    return top + height
