# The starter library. These monsters are our own, not the game's.

Object cellar_gnawer
name Cellar Gnawer
monster 1
level 1
hp 9
maxhp 9
ac 9
speed 0.3
exp 10
race animal
run_away 35
attack Bite
  wc 17
  dam 4
end
lore
A rat the size of a terrier. It comes in threes and leaves as soon as one squeals.
endlore
end

Object gutter_goblin
name Gutter Goblin
monster 1
level 1
hp 14
maxhp 14
ac 8
speed 0.2
exp 15
race goblin
run_away 25
attack Cleaver
  skill one handed weapons
  wc 17
  dam 5
end
attack Sling
  skill missile weapons
  wc 16
  dam 3
  ammunition 6
end
arch cleaver
  name Cleaver
  kind weapon
  applied 1
  iron 1
end
arch purse_of_buttons
  name Purse of buttons
end
lore
Slings stones from a roof until it runs out, then comes down to argue.
endlore
end

Object brine_adder
name Brine Adder
monster 1
level 3
hp 18
maxhp 18
ac 6
speed 0.25
exp 60
race reptile
move_type walk swim
resist_poison 100
resist_cold -50
attack Fangs
  wc 14
  dam 7
  attacktype physical poison
end
lore
Lies along the waterline like a dropped rope. Its bite weakens the sword arm first.
endlore
end

Object drowned_sexton
name Drowned Sexton
monster 1
level 4
hp 48
maxhp 48
ac 7
speed 0.2
exp 220
race undead
undead 1
resist_physical 20
resist_fire -50
resist_cold 60
resist_poison 100
resist_fear 100
attack Spade
  skill two handed weapons
  wc 12
  dam 10
  attacktype physical cold
end
attack Knell
  skill praying
  dam 6
  attacktype magic fear
end
arch bell_key
  name Bell key
end
arch potion_of_life
  name Potion of life
end
arch rotted_cassock
  name Rotted cassock
  no_drop 1
end
lore
Still keeps the ossuary tidy, and counts visitors among the things to be shelved.
endlore
end

Object cinder_imp
name Cinder Imp
monster 1
level 3
hp 16
maxhp 16
ac 5
speed 0.35
exp 90
race demon
move_type fly_low
resist_fire 100
resist_cold -100
run_away 20
attack Scorch
  skill flame touch
  wc 15
  dam 5
end
attack Spark shower
  skill pyromancy
  dam 2
  ticks 3
  attacktype magic fire
end
arch lump_of_everwarm_coal
  name Lump of everwarm coal
end
lore
Never lands, so walkers swing at it badly. A bucket of cold water ends the matter.
endlore
end

Object rust_bloom
name Rust Bloom
monster 1
level 4
hp 36
maxhp 36
ac 9
speed 0.1
exp 180
race slime
hitback 1
resist_acid 100
resist_blind 100
resist_fire -50
attack Spatter
  wc 13
  dam 8
  attacktype acid
end
arch ring_it_could_not_eat
  name Ring it could not eat
  kind ring
  magic 1
end
lore
An orange crust that creeps toward iron. Hitting it is the quickest way to feed it.
endlore
end

Object last_gasp
name Last Gasp
monster 1
level 2
hp 8
maxhp 8
ac 10
speed 0.2
exp 30
race undead
undead 1
one_hit 1
move_type walk fly_low
resist_physical 50
resist_cold 100
attack Sigh
  wc 12
  dam 12
  attacktype cold ghosthit
end
lore
One breath that outlived its owner. It is spent on the first warm face that it finds.
endlore
end

Object lantern_moth
name Lantern Moth
monster 1
level 2
hp 12
maxhp 12
ac 6
speed 0.4
exp 45
race insect
unaggressive 1
move_type fly_low fly_high
resist_fire -100
attack Wing dust
  wc 14
  dam 4
  attacktype confusion blind
end
lore
Wants only your lamp. Its dust does no harm, but whatever else lives here will.
endlore
end

Object glasswort_strangler
name Glasswort Strangler
monster 1
level 5
hp 60
maxhp 60
ac 8
speed 0.12
exp 300
race plant
resist_physical 30
resist_fire -100
resist_confusion 100
attack Tendril
  wc 10
  dam 9
  attacktype physical slow paralyze
end
arch pilgrims_boots
  name Pilgrim's boots
  kind armour
  magic 1
end
lore
A hedge of salt-marsh stems with a surprising number of boots beneath it.
endlore
end

Object hedge_warlock
name Hedge Warlock
monster 1
level 6
hp 34
maxhp 34
ac 6
speed 0.2
exp 500
race human
recurring 1
resist_magic 30
run_away 40
attack Forked bolt
  skill evocation
  dam 6
  ticks 2
  attacktype magic electricity
end
attack Unpick
  skill sorcery
  dam 5
  attacktype magic cancellation
end
attack Wild guess
  skill sorcery
  dam 9
  attacktype chaos
end
attack Stick
  skill two handed weapons
  wc 16
  dam 4
end
arch hazel_wand
  name Hazel wand
  kind wand
  magic 2
end
arch potion_of_life
  name Potion of life
end
lore
Taught himself from half a book. He runs early and remembers who chased him.
endlore
end

Object tithe_wraith
name Tithe Wraith
monster 1
level 7
hp 55
maxhp 55
ac 4
speed 0.25
exp 900
race undead
undead 1
move_type walk fly_low
resist_physical 50
resist_drain 100
resist_fear 100
resist_holyword -50
attack Collect
  wc 10
  dam 9
  attacktype cold drain deplete
end
arch ledger_of_debts
  name Ledger of debts
end
lore
Takes a fiftieth of all that you have learned, and writes a receipt.
endlore
end

Object slagback_drake
name Slagback Drake
monster 1
level 10
hp 150
maxhp 150
ac 2
speed 0.3
exp 4000
race dragon
hitback 1
resist_physical 40
resist_fire 100
resist_cold -50
resist_fear 100
attack Jaws
  wc 7
  dam 14
  attacktype physical fire
end
attack Furnace breath
  skill pyromancy
  dam 7
  ticks 3
  attacktype fire
end
arch fused_heap_of_coins
  name Fused heap of coins
end
arch smiths_hammer
  name Smith's hammer
  kind weapon
  iron 1
  magic 2
end
lore
Slept in a smelter until the metal set on its back. Too much for a young party.
endlore
end

# Spells and weapons to pick for characters, written as the game writes its own.
Object spell_spark_dart
name Spark dart
type 101
subtype 5
level 1
dam 6
dam_modifier 2
duration 1
attacktype magic electricity
skill sorcery
end

Object spell_rime_breath
name Rime breath
type 101
subtype 7
level 2
dam 4
dam_modifier 2
duration 2
attacktype magic cold
skill evocation
end

Object spell_kiln_bolt
name Kiln bolt
type 101
subtype 4
level 4
dam 5
dam_modifier 2
duration 3
attacktype magic fire
skill pyromancy
end

Object spell_leaden_feet
name Leaden feet
type 101
subtype 7
level 3
dam 5
dam_modifier 0
duration 1
attacktype magic slow
skill sorcery
end

Object gutting_knife
name Gutting knife
type 15
dam 4
wc 5
material 2
skill one handed weapons
end

Object cutlass
name Cutlass
type 15
dam 8
wc 4
material 2
skill one handed weapons
end

Object boathook
name Boathook
type 15
dam 11
wc 3
material 18
skill two handed weapons
end

Object fowling_bow
name Fowling bow
type 14
dam 6
wc 5
material 16
skill missile weapons
end
