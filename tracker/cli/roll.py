"""`dreadsheet roll`."""

from tracker.cli import console
from tracker.dice.notation import parse_dice
from tracker.dice.request import answer
from tracker.dice.rolling import Dice, DiceError, random_source
from tracker.errors import InputError


def roll(dice: str, seed: int | None) -> None:
    try:
        throw = parse_dice(console.as_text(dice)).roll(Dice(source=random_source(seed)))
    except DiceError as error:
        raise InputError(str(error)) from None
    console.say_json(answer(throw))
