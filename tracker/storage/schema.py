"""The JSON Schema of a campaign file, for other programs."""

import json
from functools import reduce
from operator import or_
from typing import Any, Literal

from pydantic import TypeAdapter, create_model

from tracker.api.game import AnyGame
from tracker.games import GAMES, load_game
from tracker.storage.document import Document, document_type
from tracker.storage.migrations import FORMAT


def file_schema() -> dict[str, Any]:
    any_file: Any = reduce(or_, map(_file_of, map(load_game, GAMES)))
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **TypeAdapter(any_file).json_schema(),
        "title": f"A Dreadsheet campaign, format {FORMAT}",
    }


def _file_of(game: AnyGame) -> type[Document[Any]]:
    fixed: dict[str, Any] = {"format": Literal[FORMAT], "game": Literal[game.info.key]}
    return create_model(
        f"{GAMES[game.info.key].title.title().replace(' ', '')}File",
        __base__=document_type(game),
        **fixed,
    )


if __name__ == "__main__":
    print(json.dumps(file_schema(), indent=1))
