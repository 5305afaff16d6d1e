"""Dice and formulas: one grammar, rolling, and exact odds.

A ruleset's formula:

    formula = parse_formula("d20 + dex >= target.ac")          # tracker.dice.formula
    formula.names                                              # ("dex", "target.ac")
    result = formula.evaluate({"dex": 2, "target.ac": 13}, Dice([11]))
    result.number, result.faces                                # 1, (11,)
    odds(formula.tree, {"dex": 2, "target.ac": 13}).mean       # tracker.dice.odds

A formula that is only dice, such as `(rating)d6`, has a `Thrown` as its `Result.value`. Give that a
name, and other formulas can read it: `count(action, 6) >= 2`. `outcome_odds` counts such outcomes.

Dice that a GM types are an `Expression`, from `tracker.dice.notation.parse_dice`.
Every refusal is a `DiceError`.
"""
