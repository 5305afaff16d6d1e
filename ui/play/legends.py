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
        ("Left", "Right", "Up", "Down"): "Move the cursor, and plan a move for the selected",
        ("Shift+Left", "Shift+Right", "Shift+Up", "Shift+Down"): (
            "Place without using an action, or mark an area to paint"
        ),
        ("Space",): "Click the square, or paint",
        ("Shift+F10", "Menu"): "Open the menu of whoever stands there",
        ("Esc",): "Put the brush down",
    },
)
