"""Drawing by hand: sketches, cards, and the pointer and accessibility that go with them."""
