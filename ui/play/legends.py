"""The help's lists of keys for the dice tray and for a map."""

from ui.widgets.actions import Legend

DICE = Legend(
    "Dice",
    {
        ("0 to 9",): "Type the face of the next die",
        ("Space",): "Settle a face that could go on, such as 1 on a d12",
        ("Return",): "Apply the outcome",
        ("Backspace",): "Take back the last die",
        ("Esc",): "Drop the dice, or cancel what is being chosen",
    },
)
MAP = Legend(
    "Map",
    {
        ("Left", "Right", "Up", "Down"): "Move the cursor, or plan a move in Ogre Dust",
        ("Shift+Left", "Shift+Right", "Shift+Up", "Shift+Down"): (
            "Drag: move a token freely, mark an area, or measure"
        ),
        ("Space",): "Click the square, or end the drag",
        ("Shift+F10", "Menu"): "Open the menu of the token or the square",
        ("Esc",): "Drop the drag, or put the tool down",
    },
)
