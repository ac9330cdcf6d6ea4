"""The import's pages."""

from playnine.features.games.model import address_from
from tests.support.clubs import clubhouse_with
from tests.support.features import Stop

_NAME = "Θάνος"
_FORM = f"/clubhouse/{address_from(f'{_NAME} 2', 'link')}/import"
# It has every question that a file with dates can have, and rows to leave out.
ASKING = "Date,Άννα,Βίκυ,\n03/04/2024,70,81,5\n,60,61,9\n05/06/2024,9Ο,60,7\n7/8,0,60,7\nTotal,1,2,3"


def _form(site, names):
    return f"/clubhouse/{clubhouse_with(site, [], f'{_NAME} 2').link}/import"


PAGES = {"importing": _form}
STOPS = (
    Stop(_FORM, form={"cells": ASKING}),
    Stop(_FORM, form={"cells": ASKING, "action": "import"}),
    Stop(_FORM, form={"cells": "Άννα,Βίκυ\n70,81"}),
    Stop(_FORM, form={"cells": "Date,Άννα,Βίκυ\n2024-01-07,70,81", "action": "import"}),
    Stop(_FORM),
)
