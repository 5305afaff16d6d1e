"""The gallery, portraits and backdrops work alike in every game, and tell no secret."""

import pytest

from tests.support.pictures import BLUE, GREEN, RED, picture
from tracker.commands.backdrops import BackdropOf, BackdropOwner, SetBackdrop
from tracker.commands.combatants import AddCombatants, SetHidden, SetPublicName
from tracker.commands.encounters import EndEncounter, NextWave, PutAside, Resume, StartEncounter
from tracker.commands.import_result import ImportResult
from tracker.commands.importing import Import, ImportStatus, import_statuses
from tracker.commands.library import SaveStatBlock
from tracker.commands.pictures import AddPictures, DeletePicture
from tracker.commands.portraits import SetPortrait, ShowCombatant, ShowStatBlock
from tracker.commands.preparing import SavePrepared
from tracker.engine.timeline import Timeline, UndoRedo
from tracker.errors import RuleError
from tracker.formats.table_json import public_json, table_json
from tracker.model.encounter import PreparedEncounter, Setting, Squad
from tracker.model.picture import Portrait
from tracker.model.portrait_owner import owner_of

LETTER, FACE, HOOD = picture("Zletter", RED), picture("Zface", GREEN), picture("Zhood", BLUE)


class Table(Timeline):
    """The sample, with three more pictures and only one adversary on the table."""

    def __init__(self, game, sample):
        super().__init__(sample.without_encounter())
        self.game = game
        self.run(AddPictures((LETTER, FACE, HOOD)))
        self.run(SaveStatBlock(sample.library[0].but(id=0, name="Zqueen", public_name="")))
        self.block_id = self.now.library[-1].id
        self.run(AddCombatants(self.block_id))

    def say(self, *lines):
        return [self.run(self.game.grammar.parse(self.now, line)) for line in lines][-1]

    def id_of(self, picture):
        return self.now.gallery.called(picture.name).id

    @property
    def foe(self):
        return self.now.combatants[0]

    @property
    def view(self):
        return self.game.public_view(self.now)

    @property
    def faces(self):
        return [each.portrait and each.portrait.file for each in self.view.combatants]


@pytest.fixture
def table(game, sample):
    return Table(game, sample)


def test_a_picture_is_shown_marked_and_taken_down(table):
    before = table.view
    assert LETTER.file not in repr(before)
    table.say("show zlet")
    assert (table.view.picture, table.view.part) == (LETTER.file, None)
    assert "Zletter" not in repr(table.view)
    assert table_json("", table.now)["showing"] == "Zletter"
    assert public_json("", table.view)["showing"] == "a picture"
    table.say("show off")
    assert table.view == before
    assert table_json("", table.now)["showing"] is public_json("", table.view)["showing"] is None
    assert table.now.gallery.called("Zletter").shown


def test_characters_and_adversaries_have_portraits_in_this_fight_and_the_next(table):
    hero = table.now.party[0].name
    table.say(f'portrait "{hero}": zhood', "portrait zqueen: Zface.png")
    assert (table.view.party[0].portrait.file, table.faces) == (HOOD.file, [FACE.file])
    table.run(EndEncounter())
    table.run(AddCombatants(table.block_id, 2))
    assert table.faces == [FACE.file] * 2
    table.say("portrait zqueen: off")
    assert table.faces == [None] * 2


def test_a_portrait_reaches_later_waves_and_fights_put_aside(table):
    table.run(PutAside())
    squads = Squad(block_id=table.block_id, wave=2), Squad(block_id=table.block_id)
    table.run(SavePrepared(PreparedEncounter(id=0, setting=Setting(name="Z"), squads=squads)))
    table.run(StartEncounter(prepared_id=table.now.prepared[-1].id))
    table.say("portrait zqueen: zface")
    table.run(NextWave())
    assert table.faces == [FACE.file] * 2
    table.run(EndEncounter())
    table.run(Resume(table.now.aside[-1].id))
    assert table.faces == [FACE.file]


@pytest.mark.parametrize("secrecy", ["hide zqueen", "mask zqueen as Stranger"])
def test_the_portrait_of_a_hidden_or_masked_adversary_changes_nothing(table, secrecy):
    table.say(secrecy)
    before = table.view
    table.say("portrait zqueen: zface")
    assert table.view == before


def test_a_mask_has_its_own_portrait_until_it_comes_off(table):
    table.say("portrait zqueen: zface", "mask zqueen as Stranger", "portrait stranger: zhood")
    table.run(EndEncounter())
    table.run(AddCombatants(table.block_id))
    table.say("show zqueen")
    assert (table.faces, table.view.picture, table.view.said) == (
        [HOOD.file],
        HOOD.file,
        "Stranger",
    )
    assert FACE.file not in repr(table.view)
    table.say("unmask zqueen")
    assert (table.faces, table.view.picture, table.view.said) == ([FACE.file], FACE.file, "Zqueen")


def test_one_masked_as_another_on_the_table_looks_like_them(table):
    other = table.now.library[0]
    table.run(SetPortrait(owner_of(other), Portrait(file=HOOD.file)))
    table.run(AddCombatants(other.id))
    table.run(SetPublicName((table.now.combatants[-1].id,), ""))
    table.say("portrait zqueen: zface")
    table.run(SetPublicName((table.foe.id,), other.name))
    assert table.faces == [HOOD.file] * 2


def test_a_shown_adversary_leaves_the_display_when_it_is_hidden_or_masked(table):
    table.say("portrait zqueen: zface", "show zqueen", "mask zqueen as Stranger")
    assert (table.view.picture, table.view.said) == ("", "Stranger")
    table.run(UndoRedo.UNDO)
    table.run(SetHidden((table.foe.id,), True))
    assert FACE.file not in repr(table.view)
    assert not table.now.story.covers_the_table
    with pytest.raises(RuleError, match="Reveal it first"):
        table.run(ShowCombatant(table.foe.id))


def test_one_of_several_copies_may_be_named_with_its_number(table):
    table.say("add 2 zqueen", "hide zqueen 3", "portrait zqueen 2: zface", "show zqueen 2")
    assert (table.faces, table.view.picture) == ([FACE.file] * 2, FACE.file)
    with pytest.raises(RuleError, match='not "3"'):
        table.say("show zqueen 3")


def test_the_library_shows_an_adversary_in_its_mask(table):
    table.say("portrait zqueen: zface", "mask zqueen as Stranger")
    table.run(EndEncounter())
    table.run(ShowStatBlock(table.block_id))
    assert (table.view.picture, table.view.said) == ("", "Stranger")


def test_the_innermost_backdrop_is_shown(table):
    table.run(EndEncounter())
    table.say("backdrop campaign: zletter", "scene Zquay")
    assert table.view.backdrop == LETTER.file
    table.say("backdrop zface")
    table.run(SavePrepared(PreparedEncounter(id=0, setting=Setting(name="Zambush"))))
    prepared = BackdropOwner(BackdropOf.PREPARED, table.now.prepared[-1].id)
    table.run(SetBackdrop(prepared, table.id_of(HOOD)))
    assert table.view.backdrop == FACE.file
    table.say("start zambush")
    assert table.view.backdrop == HOOD.file
    table.say("backdrop off")
    assert table.view.backdrop == FACE.file
    table.say("end", "scene Zloft")
    assert table.view.backdrop == LETTER.file


def test_deleting_a_picture_ends_every_use_and_undo_restores_them(table):
    table.say("portrait zqueen: zface", "backdrop zface", "show zface")
    before = table.now
    receipt = table.run(DeletePicture(table.id_of(FACE)))
    assert "the portrait of Zqueen and the backdrop of" in receipt.remarks[0]
    assert FACE.file not in table.now.model_dump_json()
    table.run(UndoRedo.UNDO)
    assert table.now == before


def test_a_portrait_is_in_no_file_and_outlasts_importing_again(table):
    plain = table.now.stat_block(table.block_id)
    table.say("portrait zqueen: zface")
    portrayed = table.now.stat_block(table.block_id)
    assert table.game.describe(portrayed) == table.game.describe(plain)
    assert import_statuses(table.now, [plain.but(portrait=None)]) == [ImportStatus.SAME]
    table.run(Import(ImportResult((plain.but(notes="Revised"),)), replace=True))
    assert table.now.stat_block(table.block_id).portrait.file == FACE.file
