"""Reads dice as people type them: `2d6+3`, `1D20+4 perception`, `d20 adv`, `2d12+2 >= 14`."""

import re
from functools import lru_cache

from msgspec.structs import replace

from tracker.dice.expression import Expression, signed_terms
from tracker.dice.group import COMPARISONS, Selection, Target
from tracker.dice.request import parse_request
from tracker.dice.rolling import DiceError
from tracker.dice.tree import (
    Chain,
    Conditional,
    DiceTerm,
    Name,
    Node,
    Number,
    Prefix,
    Text,
    is_comparison,
    walk,
)

_EXAMPLES = "Write dice like 2d6+3, 4d6kh3 or d%."
_NOT_IN_A_LABEL = r"(?![^\[]*\])"
_COMMENT = re.compile(rf"#{_NOT_IN_A_LABEL}")
_ADVANTAGE = re.compile(
    rf"(?<![^\W\d])(?:(?:with|at)\s+)?(adv(?:antage)?|dis(?:adv(?:antage)?)?)\b{_NOT_IN_A_LABEL}",
    re.IGNORECASE,
)
# Such a word was meant to change the roll, so it must not pass for a label.
_INSTRUCTION = re.compile(
    r"\d|^(?![cegps]p$|hp$|xp$|ft$)[^\W\d]{1,2}$|^x\b|^(best|worst|(high|low)(er)?|open|ace)$"
    r"|\b(squared|keep|drop|re-?roll|explod|plus|minus|times|half|halve|double|twice"
    r"|crit|success|highest|lowest|m(in|ax)(imum)?\b|(dis)?adva?n)",
    re.IGNORECASE,
)
_WORDS = r"[^\W\d](?:[^\W\d]|[ '-])*+"
_HABITS = [
    (re.compile(pattern, re.IGNORECASE), meaning)
    for pattern, meaning in {
        r"^[/!]r(?:oll)?\s+": "",  # as to a chat program
        r"^\[\[(.*)\]\]$": r"\1",
        r"^\d+\s+\((\d*[dw]\d[^()]*)\)": r"\1",  # a stat block gives the average first
        rf"(?<=[\d%!\]])\s*\(({_WORDS})\)|(?<=[\d%!\]]),\s*({_WORDS})$": r" \1\2",
        r"^(\d+[dw]\d+!?)\s*([<>]=?\s*\d+)\s+(?:successes|hits)\b": r"\1cs\2",
    }.items()
]
"""Other ways to write a roll, each with how the grammar says it."""
_HEADING = re.compile(rf"({_WORDS}):")
_REQUEST = re.compile(r"\{|\[(?!\[\s*\d*[dw][\d%f])", re.IGNORECASE)


@lru_cache(maxsize=32)
def parse_dice(text: str) -> Expression:
    """Reads notation, or a JSON dice request."""
    text = text.strip()
    if _REQUEST.match(text):
        return parse_request(text)
    from tracker.dice.grammar import parse, plain  # lark is slow to load

    text, *remark = _COMMENT.split(plain(text), maxsplit=1)
    if heading := _HEADING.match(text):
        text, remark = text[heading.end() :], [heading[1], *remark]
    for habit, meaning in _HABITS:
        text = habit.sub(meaning, text.strip())
    edges = {word.lower().startswith("adv") for word in _ADVANTAGE.findall(text)}
    text = _ADVANTAGE.sub(" ", text).strip().removesuffix(".")
    if not text:
        raise DiceError(f"There are no dice to roll. {_EXAMPLES}")
    comments: list[str] = []
    tree = parse(text, lambda node, words: _described(node, words, comments), _EXAMPLES)
    tree, target = _split_target(tree)
    _check(tree)
    terms: list[tuple[int, Node]] = [
        (sign, node) for sign, node in signed_terms(tree) if not isinstance(node, Number)
    ]
    if len(edges) == 1:  # both at once cancel out
        terms = _with_advantage(terms, lowest=not edges.pop())
    comment = " ".join(" ".join(comments + remark).split())
    expression = Expression(tuple(terms), _sum_of_numbers(tree), target, comment)
    # A total has always been compared by >=. Other programs count successes by the other signs.
    if target and target.comparison != ">=" and isinstance(tree, DiceTerm):
        _refuse_doubt(expression, target)
    return expression


def _refuse_doubt(expression: Expression, target: Target) -> None:
    if successes := expression.as_successes:
        dice = replace(expression, target=None, comment="")
        raise DiceError(
            f"That could mean each die or their total. Write {successes} to count "
            f"successes, or {dice}+0 {target} to compare the total."
        )


def _described(node: Node, words: str, comments: list[str]) -> Node:
    """Words after dice are their label, and words after anything else are a comment."""
    if not words.startswith("[") and _INSTRUCTION.search(words):
        raise DiceError(
            f'"{words[:40]}" cannot be read as dice. If it is only a remark, put # before it.'
        )
    if isinstance(node, Name):
        raise DiceError(f'"{node.name[:40]}" cannot be read as dice. {_EXAMPLES}')
    if isinstance(node, DiceTerm) and not node.options.label:
        return replace(node, options=replace(node.options, label=words))
    comments.append(words.strip("[]"))
    return node


def _sum_of_numbers(tree: Node) -> int:
    return sum(sign * node.value for sign, node in signed_terms(tree) if isinstance(node, Number))


def _split_target(tree: Node) -> tuple[Node, Target | None]:
    if not (isinstance(tree, Chain) and is_comparison(tree)):
        return tree, None
    total, ((comparison, against),) = tree.first, tree.rest
    if not all(isinstance(node, Number) for _, node in signed_terms(against)):
        raise DiceError("A roll is compared with a plain number, as in d20+2 >= 14.")
    target = Target(comparison, _sum_of_numbers(against))
    return total, target


def _check(tree: Node) -> None:
    """The rest of the grammar is for rulesets."""
    for node in walk(tree):
        match node:
            case Name(word) | Text(word):
                raise DiceError(f'"{word[:40]}" cannot be read as dice. {_EXAMPLES}')
            case DiceTerm(fixed=None):
                raise DiceError("The number of dice and of their sides are plain numbers here.")
            case Conditional() | Prefix("not"):
                raise DiceError(f"Only a ruleset's formulas hold tests. {_EXAMPLES}")
            case Chain() if node.rest[0][0].isalpha() or node.rest[0][0] in COMPARISONS:
                raise DiceError("A roll has one comparison, at its end, as in d20+2 >= 14.")
    if not any(isinstance(node, DiceTerm) for node in walk(tree)):
        raise DiceError(f"There are no dice to roll. {_EXAMPLES}")


def _with_advantage(terms: list[tuple[int, Node]], lowest: bool) -> list[tuple[int, Node]]:
    """Throws the d20 twice, or else the roll's only die."""
    dice = [(place, node) for place, (_, node) in enumerate(terms) if isinstance(node, DiceTerm)]
    twenties = [(place, node) for place, node in dice if node.sides == Number(20)]
    match twenties or dice:
        case [(place, DiceTerm(Number(count)) as term)] if (
            count == 1 or (count == 2 and twenties)
        ) and not term.options.selection:
            options = replace(term.options, selection=Selection(1, lowest))
            doubled = terms[place][0], DiceTerm(Number(2), term.sides, options)
            return [*terms[:place], doubled, *terms[place + 1 :]]
    raise DiceError(
        "Advantage and disadvantage need one d20, or one die. Say what to keep, as in 3d6kh2."
    )
