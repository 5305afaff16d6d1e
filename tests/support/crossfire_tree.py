"""A small folder of our own making, laid out as Crossfire's archetypes are."""

from PIL import Image, ImageDraw


def lines(text):
    """Semicolons stand for line ends, so that an object fits on a line or two."""
    return "".join(f"{each.strip()}\n" for each in text.split(";"))


def arc(archetype, text=""):
    return lines(f"Object {archetype}; {text}; end")


def spell(archetype, name, text):
    return arc(archetype, f"name {name}; type 101; invisible 1; no_drop 1; {text}")


FILES = {
    "beasts/fen/drake.arc": arc(
        "fen_drake",
        "name fen drake; monster 1; level 7; hp 90; maxhp 90; ac 6; wc 9; dam 14; exp 1800;"
        "speed -0.2; face drake.x11; randomitems drake; can_cast_spell 1; see_invisible 1;"
        "resist_acid 100",
    )
    + "More\n"
    + arc("fen_drake_2", "name fen drake; monster 1; face tail.111; x 1"),
    "beasts/fen/drake.trs": lines(
        "# What a drake leaves; treasure drake; list drake_bits; chance 70; more; arch abil_spit;"
        "nrof 4; more; arch abil_gob; more; arch abil_hiss; end;"
        "treasureone drake_bits; arch haunch; chance 12; more; arch spur; chance 8; end;"
        "treasure old_drake; arch crown_that_no_file_has; more; list nor_this; end"
    ),
    "beasts/lamp.arc": arc(
        "corpse_lamp",
        "name corpse lamp; monster 1; level 12; hp 40; maxhp 40; ac 3; wc 11; dam 4; exp 900;"
        "speed 0.2; face lamp.111; randomitems lamp; can_cast_spell 1; invisible 1",
    ),
    "beasts/lamp.trs": lines(
        "treasure lamp; arch spell_arc; chance 40; more; arch abil_hiss; chance 75; more;"
        "arch spell_call_moths; more; arch haunch; chance 30; more;"
        "arch bead; nrof 1; chance 5; end"
    ),
    "beasts/hag.arc": arc(
        "peat_hag",
        "name peat hag; monster 1; level 9; hp 70; maxhp 70; ac 4; wc 12; dam 9; exp 1200;"
        "speed 0.2; face hag.111; randomitems hag; can_cast_spell 1",
    ),
    "beasts/hag.trs": lines(
        "treasure hag; arch skill_brewing; more; arch peat; chance 60; nrof 12; no; arch bead;"
        "nrof 3; end; more; arch abil_hiss; more; arch spell_call_moths; end"
    ),
    "dev/old/hag.arc": arc("peat_hag", "name peat hag; monster 1; level 2; hp 8"),
    "trashbin/newt.arc": arc("newt", "monster 1"),
    "beasts~/newt.arc": arc("newt", "monster 1"),
    "magic/abilities.arc": spell(
        "abil_spit",
        "acid breath",
        "subtype 7; level 1; dam 5; dam_modifier 3; duration 2; attacktype 64; skill evocation",
    )
    + spell(
        "abil_gob",
        "stinking gob",
        "subtype 5; level 3; dam 0; food 6; dam_modifier 2; duration 4; attacktype 1024",
    )
    + spell("abil_hiss", "hiss", "subtype 7; level 2; dam 3; attacktype 16384; skill singing"),
    "magic/spells.arc": spell(
        "spell_arc",
        "marsh light",
        "subtype 4; level 1; dam 7; dam_modifier 1; duration 9; attacktype 10; skill pyromancy",
    )
    + spell("spell_call_moths", "call moths", "subtype 12; dam 20; attacktype 1; skill summoning"),
    "things/things.arc": arc("haunch", "type 72; nrof 1")
    + arc("spur", "name drake spur; type 15; dam 5; wc 1; magic 1; material 2")
    + arc("sling", "type 14; dam 3")
    + arc("bead", "name amber bead; type 60")
    + arc("peat", "type 73")
    + arc("skill_brewing", "type 43; invisible 1"),
}
PICTURES = {
    "art/drake.base.x11.png": ((64, 32), "#4f9d69"),
    "art/drake.clsc.x11.png": ((64, 32), "#999999"),
    "beasts/lamp.clsc.111.png": ((32, 32), "#e8d27c"),
    "beasts/tail.base.111.png": ((32, 32), "#000000"),
}


def write_tree(folder, files=FILES, pictures=PICTURES):
    for name in (*files, *pictures):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    for name, (size, colour) in pictures.items():
        image = Image.new("RGBA", size)
        ImageDraw.Draw(image).ellipse((1, 6, size[0] - 2, 25), colour)
        image.save(folder / name)
    return folder
