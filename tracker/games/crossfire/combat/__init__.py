"""How an attack is resolved, from the first die to the last drop of loot."""
