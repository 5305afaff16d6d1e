"""The one grammar of dice and formulas. Import it only when there is something to parse."""

import re
import unicodedata
from collections.abc import Callable
from difflib import get_close_matches
from functools import cache
from itertools import accumulate

from lark import Lark, Token, UnexpectedCharacters, UnexpectedToken
from lark.exceptions import VisitError
from lark.visitors import Transformer_NonRecursive, v_args
from msgspec.structs import replace

from tracker.dice.group import Options, Selection, Target
from tracker.dice.rolling import DiceError
from tracker.dice.tree import (
    Call,
    Chain,
    Conditional,
    Count,
    DiceTerm,
    Name,
    Node,
    Number,
    Prefix,
    Text,
    children,
    is_comparison,
)

MAX_LENGTH = 1000
MAX_DEPTH = 30

_GRAMMAR = r"""
?formula:     either | either "if"i either "else"i formula -> conditional
?either:      both (OR both)*
?both:        negation (AND negation)*
?negation:    comparison | NOT negation -> prefix
?comparison:  sum ((COMPARE | VERSUS | IN | NOT_IN) sum)?
?sum:         product (SIGN product)*
?product:     signed (TIMES signed)*
?signed:      described | SIGN signed -> prefix
?described:   atom (LABEL | NAME)*
?atom:        number | brackets | dice
            | TEXT -> text
            | NAME -> name
            | FUNCTION formula ("," formula)* ")" -> call
number:       NUMBER
?brackets:    "(" formula ")"
dice:         [number | brackets] (SIDES | _D brackets) (EXPLODE | SELECT | SUCCESS)*

SIDES.3:      /[dw]([0-9]+|%|f(?![^\W\dkdcx]))/i
_D.3:         /[dw](?=\()/i
EXPLODE:      /!(?!=)/
SELECT.4:     /(k[hl]?|d[hl])[0-9]*(?=vs|dc|cs|x[0-9]|\W|$)/i
            | /(keep|drop)\s+(the\s+)?(highest|lowest|high|low|best|worst)\b(\s*[0-9]+)?/i
SUCCESS.4:    /cs\s*([<>]=?|==?)?\s*-?[0-9]+/i
VERSUS.4:     /(vs\.?\s*(dc|ac)?|dc)(?![^\W\d])/i
TIMES.2:      /[*\/]|x(?=\s*[0-9(])/i
FUNCTION.2:   /(?!(and|or|not|if|else|in)\b)[^\W\d]\w*\(|(min|max|abs|highest|lowest|count)\s+\(/i
NOT_IN.2:     /not\s+in\b/i
COMPARE:      /[<>=!]=|[<>=]/
SIGN:         /[+-]/
OR:           "or"i
AND:          "and"i
NOT:          "not"i
IN:           "in"i
NAME:         /[^\W\d]\w*(\.[^\W\d]\w*)*/
NUMBER:       /[0-9]+/
TEXT:         /"[^"]*"|'[^']*'/
LABEL:        /\[[^\[\]]*\]/
%ignore       /\s+/
"""
_SIGNS = {"−": "-", "×": "*", "·": "*", "÷": "/", "≥": ">=", "≤": "<=", "≠": "!="}
_QUOTES = {"“": '"', "”": '"', "„": '"', "‘": "'", "’": "'"}
_ARGUMENTS = {
    "min": range(2, MAX_LENGTH),
    "max": range(2, MAX_LENGTH),
    "abs": range(1, 2),
    "highest": range(1, 3),
    "lowest": range(1, 3),
    "count": range(1, 3),
}
_USAGE = "min(a, b), max(a, b), abs(a), highest(dice), lowest(dice) and count(dice >= 5)"

Describe = Callable[[Node, str], Node]
"""Given a term and the bare words that follow it, gives the term to use, or refuses."""


def _refuse_words(node: Node, words: str) -> Node:
    raise DiceError(f'Something like + or "and" is missing before "{words[:40]}".')


def parse(text: str, describe: Describe = _refuse_words, hint: str = "") -> Node:
    """`hint` ends the refusal of text that is not in the grammar."""
    text = plain(text)
    if not text:
        raise DiceError("The formula is empty.")
    _check_depth(max(accumulate((char == "(") - (char == ")") for char in text)))
    try:
        tree = _Builder(describe).transform(_parser().parse(text))
    except (UnexpectedCharacters, UnexpectedToken) as error:
        raise DiceError(f"{_unreadable(text, error)} {hint}".strip()) from None
    except VisitError as error:
        raise error.orig_exc from None
    _check_depth(_depth(tree))
    return tree


def plain(text: str) -> str:
    """The text with a word processor's signs, dashes and invisible marks made ordinary."""
    if len(text := text.strip()) > MAX_LENGTH:
        raise DiceError(f"A formula has at most {MAX_LENGTH:,} characters, not {len(text):,}.")
    return "".join(map(_plain_character, unicodedata.normalize("NFC", text))).strip()


def _plain_character(char: str) -> str:
    match unicodedata.category(char):
        case "Pd":
            return "-"
        case "Cf":
            return ""
        case "No":  # ² and ½ would run into the number before them
            return char
    return _SIGNS.get(char) or _QUOTES.get(char) or unicodedata.normalize("NFKC", char)


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, start="formula", parser="lalr")


def _unreadable(text: str, error: UnexpectedCharacters | UnexpectedToken) -> str:
    if isinstance(error, UnexpectedToken) and error.token.type == "$END":
        missing = (
            "a bracket is not closed" if text.count("(") > text.count(")") else "it ends early"
        )
        return f'"{text[-40:]}" cannot be read: {missing}.'
    return f'"{text[error.pos_in_stream :][:40]}" cannot be read.'


def _depth(tree: Node) -> int:
    """Chains are not counted, since only brackets can nest them."""
    deepest, waiting = 0, [(tree, 0)]
    while waiting:
        node, depth = waiting.pop()
        deepest = max(deepest, depth)
        step = isinstance(node, Prefix | Conditional | Call | Count)
        waiting += [(child, depth + step) for child in children(node)]
    return deepest


def _check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise DiceError(f"A formula is at most {MAX_DEPTH} deep, not {depth}.")


def _whole(digits: str) -> int:
    if len(digits.lstrip("-")) > 10:
        raise DiceError(f"A number has at most 10 digits, not {len(digits)}.")
    return int(digits)


def _operator(token: str) -> str:
    word = " ".join(token.lower().split())
    return ">=" if word.startswith(("vs", "dc")) else {"x": "*", "=": "=="}.get(word, word)


def _with_option(options: Options, token: Token) -> Options:
    word = token.lower()
    digits = "".join(re.findall(r"-?[0-9]+", word))
    if token.type == "EXPLODE" and not options.explodes:
        return replace(options, explodes=True)
    if token.type == "SELECT" and not options.selection:
        lowest = word[1:2] == "l" or "low" in word or "worst" in word
        return replace(options, selection=Selection(_whole(digits or "1"), lowest, word[0] == "d"))
    if token.type == "SUCCESS" and not options.success:
        comparison = _operator("".join(re.findall("[<>=]", word)) or ">=")
        return replace(options, success=Target(comparison, _whole(digits)))
    raise DiceError(f'"{token}" is one too many: dice explode, keep and count once each.')


@v_args(inline=True)
class _Builder(Transformer_NonRecursive[Token, Node]):
    """Turns lark's tree into ours. Each method is named after a rule of the grammar."""

    def __init__(self, describe: Describe) -> None:
        super().__init__()
        self._describe = describe

    def conditional(self, then: Node, test: Node, otherwise: Node) -> Node:
        return Conditional(test, then, otherwise)

    def _chain(self, first: Node, *rest: Token | Node) -> Node:
        operators = [_operator(each) for each in rest if isinstance(each, Token)]
        operands = [each for each in rest if not isinstance(each, Token)]
        return Chain(first, tuple(zip(operators, operands, strict=True)))

    either = both = comparison = sum = product = _chain

    def prefix(self, operator: Token, operand: Node) -> Node:
        return operand if operator == "+" else Prefix(operator.lower(), operand)

    def described(self, node: Node, *words: Token) -> Node:
        labels = [word[1:-1].strip() for word in words if word.type == "LABEL"]
        if label := " ".join(labels).strip():
            if isinstance(node, DiceTerm):
                node = replace(node, options=replace(node.options, label=label))
            else:
                node = self._describe(node, f"[{label}]")
        bare = " ".join(word for word in words if word.type == "NAME")
        return self._describe(node, bare) if bare else node

    def number(self, digits: Token) -> Node:
        return Number(_whole(digits))

    def text(self, quoted: Token) -> Node:
        return Text(quoted[1:-1])

    def name(self, name: Token) -> Node:
        return Name(str(name))

    def call(self, opening: Token, *arguments: Node) -> Node:
        function = opening.rstrip("(").strip().lower()
        if function not in _ARGUMENTS:
            near = get_close_matches(function, _ARGUMENTS, 1)
            advice = f'Did you mean "{near[0]}"?' if near else f"There are {_USAGE}."
            raise DiceError(f'There is no function "{function[:40]}". {advice}')
        if len(arguments) not in _ARGUMENTS[function]:
            raise DiceError(f"{function}() cannot take {len(arguments)}. Write {_USAGE}.")
        if function != "count":
            return Call(function, arguments)
        first = arguments[0]
        if len(arguments) == 1 and isinstance(first, Chain) and is_comparison(first):
            return Count(first.first, *first.rest[0])
        return Count(first, "==", arguments[1] if arguments[1:] else None)

    def dice(self, count: Node | None, sides: Token | Node, *written: Token) -> Node:
        options = Options()
        if isinstance(sides, Token):
            size = sides[1:].lower()
            options = Options(fudge=size == "f")
            sides = Number({"%": 100, "f": 3}.get(size) or _whole(size))
        for token in written:
            options = _with_option(options, token)
        return DiceTerm(count or Number(1), sides, options)
