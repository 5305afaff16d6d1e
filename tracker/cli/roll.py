"""`dreadsheet roll`."""

from tracker.cli import console
from tracker.dice.faces import parse_dice_and_faces
from tracker.dice.request import answer
from tracker.dice.rolling import Dice, DiceError, random_source
from tracker.errors import InputError


def roll(dice: str, seed: int | None) -> None:
    try:
        expression, faces = parse_dice_and_faces(console.as_text(dice))
        throw = expression.roll(Dice(faces, random_source(seed)))
    except DiceError as error:
        raise InputError(str(error)) from None
    console.say_json(answer(throw))
