"""What the players call a kind of adversary, from one fight to the next."""

from tracker.model.value import Id, Label, Name, Value


class KnownName(Value):
    name: Name
    """The true name."""
    masks: tuple[Name, ...] = ()
    """The public names in force. There are none once the players have learnt the true one."""
    block_id: Id = 0
    """The library's entry, or 0 if it has none."""
    library_mask: Label = ""
    """That entry's public name at the time. Giving it another overrides this record."""
