"""The formats of a day's course, and of a browser's first attempt at it."""

from playnine.room.daily import OPTIONS, Course, FirstAttempt
from playnine.store.shelf import DamagedItem, NewerItem

from .stored_kind import StoredKind

COURSE = StoredKind(
    "course",
    Course,
    migrations=[],
    released=1,
    is_coherent=lambda course: len(course.pars) == OPTIONS.holes and max(map(abs, course.pars)) < 1000,
    damaged=DamagedItem,
    newer=NewerItem,
)
FIRST_ATTEMPT = StoredKind(
    "attempt",
    FirstAttempt,
    migrations=[],
    released=1,
    is_coherent=lambda attempt: attempt.code.isalpha(),
    damaged=DamagedItem,
    newer=NewerItem,
)
