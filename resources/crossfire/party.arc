# The sample party.

Object brann_holloway
name Brann Holloway
character 1
maxhp 38
ac 4
speed 0.2
exp_one_handed_weapons 5200
exp_punching 400
god Mostrai
race dwarf
Str 18
Dex 11
Con 17
Wis 10
Cha 9
Int 10
Pow 8
resist_physical 30
attack Axe
  skill one handed weapons
  wc 13
  dam 12
end
attack Punch
  skill punching
  wc 17
  dam 4
end
arch axe
  name Axe
  kind weapon
  applied 1
  iron 1
  magic 1
end
arch mail
  name Mail
  kind armour
  applied 1
  iron 1
end
arch potion_of_life
  name Potion of life
end
notes
A harbour smith who wants his bell back.
endnotes
end

Object wren_tallis
name Wren Tallis
character 1
maxhp 26
ac 5
speed 0.3
exp_missile_weapons 3100
exp_karate 1300
god Lythander
race elf
Str 12
Dex 19
Con 11
Wis 12
Cha 14
Int 13
Pow 10
resist_physical 10
attack Bow
  skill missile weapons
  wc 13
  dam 8
  ammunition 20
end
attack Kick
  skill karate
  wc 15
  dam 5
end
arch bow
  name Bow
  kind weapon
  applied 1
end
arch leather_coat
  name Leather coat
  kind armour
  applied 1
end
notes
Shoots gulls for the fishwives, and worse things for better pay.
endnotes
end

Object ysolde_marsh
name Ysolde Marsh
character 1
maxhp 22
ac 7
speed 0.2
exp_pyromancy 2600
exp_praying 2100
god Gaea
god_opposes_undead 1
race human
Str 9
Dex 12
Con 11
Wis 18
Cha 13
Int 15
Pow 17
resist_fire 30
attack Ember fan
  skill pyromancy
  dam 3
  ticks 2
  attacktype magic fire
end
attack Rebuke
  skill praying
  dam 9
  attacktype holyword
end
attack Staff
  skill two handed weapons
  wc 17
  dam 5
end
arch staff
  name Staff
  kind weapon
  applied 1
end
arch potion_of_life
  name Potion of life
end
notes
Tends the lighthouse flame, and carries a little of it with her.
endnotes
end
