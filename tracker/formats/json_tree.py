"""Changes to stored JSON that has not been validated yet, for migrations."""

from collections.abc import Callable
from typing import Any

Tree = dict[str, Any]


def renamed(tree: Tree, **new_names: str) -> Tree:
    return {new_names.get(key, key): value for key, value in tree.items()}


def omitting(tree: Tree, *keys: str) -> Tree:
    return {key: value for key, value in tree.items() if key not in keys}


def changed_at(tree: Tree, path: str, change: Callable[[Tree], Tree]) -> Tree:
    """Applies `change` to each object at a dotted path, through lists. The path may be missing."""
    key, _, rest = path.partition(".")

    def changed(node: Any) -> Any:
        if isinstance(node, list):
            return [changed(each) for each in node]
        return changed_at(node, rest, change) if rest else change(node)

    return tree | {key: changed(tree[key])} if tree.get(key) else tree
