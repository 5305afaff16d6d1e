"""The game's published figures."""

from bisect import bisect_right

from msgspec import Struct


class Ladder(Struct, frozen=True):
    """A lookup table whose value starts at `lowest` and rises by one at each of `rungs`."""

    lowest: int
    rungs: tuple[int, ...]

    def __call__(self, reached: int) -> int:
        return self.lowest + bisect_right(self.rungs, reached)


# fmt: off
HIT_BONUS = Ladder(-2, (4, 8, 12, 16, 21, 25, 29))
DAMAGE_BONUS = Ladder(-2, (3, 6, 12, 15, 18, 21, 23, 25, 27, 28, 29, 30))
DEX_BONUS = Ladder(-3, (2, 4, 7, 14, 17, 20, 23, 26, 28, 30))
TURNING_BONUS = Ladder(-1, (8, 11, 14, 17, 20, 22, 24, 25, 26, 27, 28, 29, 29, 30, 30, 30))
_SAVE_BONUS = Ladder(0, (2, 3, 4, 5, 7, 9, 12, 16, 20, 25, 31, 38, 46, 55, 65, 76, 90))
_THOUSANDS_OF_EXP = (
    2, 4, 8, 16, 32, 64, 125, 250, 500, 900, 1400, 2000, 2600, 3300, 4100, 4900, 5700, 6600, 7500,
    8500, 9500, 10600, 11800, 13000, 14300, 15600, 17000, 18500, 20000,
    21700, 23400, 25200, 27000, 29000, 31100, 33300, 35600, 38000, 40500,
    43200, 46000, 48900, 52000, 55200, 58600, 62100, 65900, 69800, 73900,
    78200, 82700, 87500, 92500, 97800, 103300, 109100, 115200, 121500, 128200,
    135300, 142700, 150400, 158600, 167100, 176100, 185600, 195500, 205900, 216800,
    228300, 240300, 252900, 266200, 280200, 294800, 310200, 326300, 343200, 361000,
    379700, 399300, 419900, 441500, 464200, 488100, 513100, 539400, 567000, 596000,
    626400, 658300, 691900, 727100, 764100, 802900, 843700, 886500, 931500, 978700,
    1028200, 1080300, 1134900, 1192300, 1252500, 1315800, 1382200, 1451900, 1525100, 2100000,
    4200000, 8400000, 16800000, 33600000, 67200000,
)
# fmt: on
LEVEL = Ladder(1, tuple(1000 * each for each in _THOUSANDS_OF_EXP))


def save_number(level: int) -> int:
    """The least that a d20 must show to save."""
    return 18 - _SAVE_BONUS(level)


def divided(number: int, by: int) -> int:
    """Rounds toward zero as the game does, where `//` would round a negative number down."""
    return number // by if number >= 0 else -(-number // by)
