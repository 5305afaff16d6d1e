"""The sizes beyond which input is refused. Those of dice are in `tracker.dice.expression`."""

MEGABYTE = 1_000_000

CAMPAIGN_BYTES = 200 * MEGABYTE
IMPORT_BYTES = 20 * MEGABYTE
PICTURE_BYTES = 20 * MEGABYTE
PICTURE_SIDE = 8_000
NESTING = 50
COMBATANTS = 200
NAME_LENGTH = 200
TEXT_LENGTH = 100_000
