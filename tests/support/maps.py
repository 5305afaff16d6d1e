"""A small crypt of our own, as a picture and as a Universal VTT file.

  A B C D E F G H I J K L
1
2   +-------+-------+
3   | west  d east  |     The west room is B2 to E5, and the east one F2 to I5.
.   +-------+-------+     A door joins them in row 3.
"""

import base64
import json
from io import BytesIO

from PIL import Image, ImageDraw

from tracker.formats.picture_file import picture_from
from tracker.model.map import MapPicture, covered_map
from tracker.model.walls import Walls

COLUMNS, ROWS = 12, 8
WALLS = (((5, 3), (5, 5)), ((5, 2), (5, 1)), ((1, 1), (9, 1), (9, 5), (1, 5), (1, 1)))
DOORS = (((5, 2), (5, 3)),)
WEST, EAST = (40, 160, 40), (200, 40, 200)


def crypt_png(side=40, east=EAST):
    """`east` colours all that lies more than an eighth of a square beyond the west room."""
    image = Image.new("RGB", (COLUMNS * side, ROWS * side), east)
    near, far = side * 7 // 8, side * 41 // 8 - 1
    ImageDraw.Draw(image).rectangle((near, near, far, far), WEST)
    image.save(content := BytesIO(), "PNG")
    return content.getvalue()


def crypt_picture(**how):
    return picture_from(crypt_png(**how), "Crypt", "The crypt")


def crypt(file="0123456789abcdef.png"):
    picture = MapPicture(file=file, width=COLUMNS, height=ROWS)
    return covered_map("Crypt", picture, COLUMNS, ROWS).but(walls=Walls(solid=WALLS, doors=DOORS))


def crypt_vtt(origin=(0, 0), **changes):
    def points(line):
        return [{"x": x + origin[0], "y": y + origin[1]} for x, y in line]

    whole = {
        "format": 0.3,
        "resolution": {
            "map_origin": {"x": origin[0], "y": origin[1]},
            "map_size": {"x": COLUMNS, "y": float(ROWS)},
            "pixels_per_grid": 40,
        },
        "line_of_sight": list(map(points, WALLS)),
        "objects_line_of_sight": [points([(1, 3), (5, 3)])],
        "portals": [{"bounds": points(each), "closed": False, "rotation": 0} for each in DOORS],
        "lights": [],
        "image": base64.b64encode(crypt_png()).decode(),
    }
    return json.dumps(whole | changes)
