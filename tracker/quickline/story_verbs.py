"""The quick lines for scenes, the running order, clocks and words on the display."""

import re
from typing import Any

from tracker.commands.clocks import SaveClock, Tick
from tracker.commands.running_order import Onward
from tracker.commands.story import BeginScene, Say, TakeDown
from tracker.engine.timeline import Request
from tracker.errors import RuleError
from tracker.model.campaign import AnyCampaign
from tracker.model.story import Clock, Scene
from tracker.quickline.grammar import LineForm
from tracker.quickline.reader import Named, Reader
from tracker.quickline.tokens import Fit, fit, tokenize

# Either word works before or after the name. Read as part of it, the clock would be public.
_SECRET = ("secret", "hidden")
_ENDS_SECRET = re.compile(rf"[\s,(]+({'|'.join(_SECRET)})\W*$", re.IGNORECASE)


def _scene(line: Reader, campaign: AnyCampaign) -> Request:
    planned = campaign.story.planned
    if len(planned) > 0 and line.choose(True, False):
        options = [Named(each, each.title) for each in planned]
        return BeginScene(line.maybe_name("a planned scene", options) or planned[0])
    text = line.text()
    typed = [token.text for token in tokenize(text)]
    if not typed or any(fit(typed, each.title) > Fit.NONE for each in planned):
        line.fail("the scene's title")
    title, _, question = text.partition(":")
    return BeginScene(Scene(title=title, question=question.strip()))


def _clock(line: Reader, campaign: AnyCampaign) -> Request:
    secret = line.word(*_SECRET)
    steps = line.number("how many steps it has")
    secret |= line.word(*_SECRET)
    name, ends_secret = _ENDS_SECRET.subn("", line.text()[:1000])
    if not name:
        line.fail("the clock's name")
    return SaveClock(Clock(name=name, steps=steps, left=steps, secret=secret or ends_secret > 0))


def _tick(line: Reader, campaign: AnyCampaign) -> Request:
    clocks = campaign.story.clocks
    if not clocks:
        raise RuleError("No clock is running. Set one: clock 6 The tide rises.")
    options = [Named(each, each.name) for each in clocks]
    read = line.maybe_name if len(clocks) == 1 else line.name
    clock = read("a clock", options) or clocks[0]
    steps = line.maybe_number()
    return Tick(clock.id, 1 if steps is None else steps)


def _say(line: Reader, campaign: AnyCampaign) -> Request:
    words = line.text()
    return TakeDown() if words.strip() == "off" else Say(words)


STORY_VERBS: tuple[LineForm[Any], ...] = (
    LineForm("scene The Ferry: will they cross?", "begin a new scene, or a planned one", _scene),
    LineForm("onward", "the next scene or encounter", lambda *_: Onward(), yields=True),
    LineForm("say The bell tolls twice", "put words on the display", _say, yields=True),
    LineForm("clock 6 The tide rises", "set a countdown; may end in secret", _clock),
    LineForm("tick tide", "count it down; -1 winds it back", _tick),
)
