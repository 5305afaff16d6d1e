"""Plays three evenings in each game, and keeps the files as fixtures of the present format.

Run `python -m tests.support.freezing` once, for a release that raises the format.
"""

import json
import os
import shutil
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.support.kits import kit_of
from tests.support.maps import crypt_png, crypt_vtt
from tests.support.paths import FIXTURES, ROOT
from tests.support.random_play import dice_of, play
from tracker import __version__
from tracker.cli.main import main as command_line
from tracker.commands.party import SaveCharacter
from tracker.commands.preparing import SavePrepared
from tracker.commands.story import EditRecap
from tracker.engine.timeline import UndoRedo
from tracker.errors import RuleError
from tracker.formats.public_markdown import public_markdown
from tracker.games import GAMES, load_game
from tracker.model.encounter import PreparedEncounter, Setting, Squad
from tracker.model.story import Audience, Recap
from tracker.storage import catalog, packing
from tracker.storage.campaign_file import CampaignFile
from tracker.storage.migrations import FORMAT

_NOTES = "# Tonight\n\n## The Stair\n\n> Water drips.\n\nThe key is under the third step.\n"


def ends_of(timeline):
    """The campaign as far back as undo reaches, and as far forward as redo does."""
    while timeline.past:
        timeline.run(UndoRedo.UNDO)
    oldest = timeline.now.model_dump(mode="json")
    while timeline.future:
        timeline.run(UndoRedo.REDO)
    return {"oldest": oldest, "newest": timeline.now.model_dump(mode="json")}


def _import_files(path, scratch):
    (scratch / "letter.png").write_bytes(crypt_png(side=8))
    (scratch / "crypt.dd2vtt").write_text(crypt_vtt(), encoding="utf-8")
    (scratch / "notes.md").write_text(_NOTES, encoding="utf-8")
    for name, *how in ["letter.png"], ["crypt.dd2vtt"], ["notes.md", "--as", "scenes"]:
        assert command_line(["import", str(path), str(scratch / name), *how], None) == 0


def _use_every_feature(game, timeline, chance):
    def do(*lines):
        for line in lines:
            timeline.run(game.grammar.parse(timeline.now, line), dice_of(chance))

    hero, absentee = timeline.now.party[0], timeline.now.party[-1]
    timeline.run(SaveCharacter(hero, "Is the heir"))
    timeline.run(EditRecap(Recap(evening=1, audience=Audience.PLAYERS, text="They came by night.")))
    do(
        "aside",
        "scene stair",
        "backdrop campaign: letter",
        "person Jory: a clerk",
        "portrait jory: letter",
    )
    do("clock 4 The watch arrives secret", "map crypt", "start The Door", "end retreat")
    block = timeline.now.library[0]
    squads = Squad(block_id=block.id, count=2), Squad(block_id=block.id, hidden=True, wave=2)
    vault = PreparedEncounter(id=0, setting=Setting(name="The Vault"), squads=squads, notes="Cold")
    timeline.run(SavePrepared(vault))
    do("start vault", "backdrop letter", "map crypt", "uncover all")
    do(f'portrait "{hero.name}": letter', f'place "{hero.name}" on b2')
    seen, fogged = (f'"{timeline.now.running.label(each)}"' for each in timeline.now.combatants)
    do(f'condition "{hero.name}": on fire', f"condition {seen} secret: cursed")
    do(f"place {seen} on d4", f"size {seen} 2", f"mask {seen} as Stranger", "room b7 d8")
    do(f"place {fogged} on h3", "cover f1 l8", "portrait stranger: letter", "view c3 10")
    do(f'bench "{absentee.name}"', "say The bell tolls", "break 10", "break off", "show letter")
    do("show off", "note The abbot did it", "roll 2d6", "note Soon undone", "undo")


def freeze(key, folder, scratch):
    game, chance = load_game(key), Random(key)
    path = catalog.create(game, game.sample(), folder / f"{key}.json")
    _import_files(path, scratch)
    with CampaignFile.open(path) as file:
        sample = file.timeline.now
        for _ in range(2):
            play(game, file.timeline, chance, moves=20)
            file.close_evening()
            file.timeline.now = sample  # so that each evening begins with everyone alive
        for _ in range(40):
            with suppress(RuleError):
                moves = list(kit_of(game).moves(file.timeline.now, chance))
                file.timeline.run(chance.choice(moves), dice_of(chance))
        _use_every_feature(game, file.timeline, chance)
        file.save()
        shown = public_markdown(game.public_view(file.timeline.now))
        ends = ends_of(file.timeline)
    path.with_suffix(".players.md").write_text(shown, encoding="utf-8")
    path.with_suffix(".ends").write_text(json.dumps(ends), encoding="utf-8")
    packing.pack(path, path.with_suffix(".zip"))


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["DREADSHEET_HOME"] = home
        (made := Path(home, "made")).mkdir()
        for each in GAMES:
            freeze(each, made, Path(home))
        shutil.copy(ROOT / "docs/campaign.schema.json", made / "schema")
        kept = FIXTURES / "formats" / str(FORMAT) / __version__
        shutil.copytree(made, kept, ignore=shutil.ignore_patterns(".*"))
