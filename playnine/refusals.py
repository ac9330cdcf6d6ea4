"""Every reason for which a request can be refused. The sentences are in `web/words/refusals.py`."""

from enum import Enum
from http import HTTPStatus
from typing import Self


class Refusal(Enum):
    """A code, as logs and `IllegalMove.reason` spell it, and the status that it is answered with."""

    _value_: str
    status: HTTPStatus

    def __new__(cls, code: str, status: int = HTTPStatus.CONFLICT) -> Self:
        refusal = object.__new__(cls)
        refusal._value_ = code
        refusal.status = HTTPStatus(status)
        return refusal

    # Finding a table.
    CODE_EMPTY = "code_empty", 400
    NOT_A_CODE = "not_a_code", 404
    UNKNOWN_ROOM = "unknown_room", 404
    NO_SCORECARD = "no_scorecard", 404

    # Getting a seat.
    NAME_EMPTY = "name_empty", 400
    NAME_TOO_LONG = "name_too_long", 400
    NAME_TOO_ORNATE = "name_too_ornate", 400
    NAME_TAKEN = "name_taken", 409
    WHO_IS_IT = "who_is_it", 409
    NAME_ON_CARD = "name_on_card", 409
    LOCKED = "locked", 403
    FULL = "full", 409
    FULL_FOR_RULES = "full_for_rules", 409
    SCORECARD_FULL = "scorecard_full", 409
    TOO_MANY_WATCHERS = "too_many_watchers", 409
    DAILY_IS_ALONE = "daily_is_alone", 403
    NO_SUCH_SEAT = "no_such_seat", 409
    CHARACTER_TAKEN = "character_taken", 409
    BAD_WATCH_LINK = "bad_watch_link", 404
    ONLY_WATCHING = "only_watching", 403
    BAD_RESCUE_LINK = "bad_rescue_link", 404

    # Who may do what.
    NOT_SEATED = "not_seated", 403
    NOT_YOUR_SEAT = "not_your_seat", 403
    NOT_WATCHING = "not_watching", 403
    HOST_ONLY = "host_only", 403
    HOST_IS_HERE = "host_is_here", 403
    CANNOT_SETTLE_CLAIM = "cannot_settle_claim", 403
    NOT_A_PERSON = "not_a_person", 409

    # Actions.
    UNKNOWN_ACTION = "unknown_action", 400
    MALFORMED_FORM = "malformed_form", 400
    BAD_HOLES = "bad_holes", 400
    BAD_LANGUAGE = "bad_language", 400
    BAD_LEVEL = "bad_level", 400
    BAD_TIMER = "bad_timer", 400
    BAD_SPEED = "bad_speed", 400
    BAD_DATE = "bad_date", 400
    DAILY_IS_FIXED = "daily_is_fixed", 409
    COURSE_HAS_GONE = "course_has_gone", 410
    NOTHING_HARDER = "nothing_harder", 409
    WRONG_PHASE = "wrong_phase", 409
    TOO_FEW_PLAYERS = "too_few_players", 409
    TOO_MANY_FOR_RULES = "too_many_for_rules", 409
    HINTS_OFF = "hints_off", 409
    NOTHING_TO_ADVISE = "nothing_to_advise", 409
    NO_TIMER = "no_timer", 409
    UNHURRIED = "unhurried", 409

    # A scorepad.
    TOO_FEW_NAMES = "too_few_names", 409
    NAMES_ARE_FIXED = "names_are_fixed", 409
    NO_HOLE_TO_SCORE = "no_hole_to_score", 409
    SCORED_MEANWHILE = "scored_meanwhile", 409
    SCORE_EMPTY = "score_empty", 400
    SCORE_NOT_WHOLE = "score_not_whole", 400
    SCORE_OUT_OF_RANGE = "score_out_of_range", 400

    # Moves.
    MALFORMED = "malformed", 400
    NOT_STARTED = "not_started", 409
    NOT_DEALT_IN = "not_dealt_in", 409
    NOT_YOUR_TURN = "not_your_turn", 409
    HOLE_OVER = "hole_over", 409
    OPENING_FIRST = "opening_first", 409
    OPENING_DONE = "opening_done", 409
    DRAW_FIRST = "draw_first", 409
    ALREADY_HOLDING = "already_holding", 409
    MUST_SWAP = "must_swap", 409
    FLIP_FIRST = "flip_first", 409
    NAME_FIRST = "name_first", 409
    NO_SUCH_SLOT = "no_such_slot", 409
    NO_SUCH_VALUE = "no_such_value", 409
    ALREADY_UP = "already_up", 409
    NOTHING_TO_TAKE = "nothing_to_take", 409
    NOWHERE_TO_PUT = "nowhere_to_put", 409
    CANNOT_SKIP = "cannot_skip", 409
    NO_SKIP_RULE = "no_skip_rule", 409
    CANNOT_PLAY = "cannot_play", 409
    STRICT_DISCARD = "strict_discard", 409
    OUT_OF_BOUNDS = "out_of_bounds", 409
    COURT_CARD = "court_card", 409

    # Finished games and clubhouses.
    NO_SUCH_GAME = "no_such_game", 404
    NO_SUCH_CLUBHOUSE = "no_such_clubhouse", 404
    CLUBHOUSE_UNNAMED = "clubhouse_unnamed", 400
    ALREADY_KEPT = "already_kept", 409
    NOTHING_TO_KEEP = "nothing_to_keep", 409
    NEEDS_THE_LINK = "needs_the_link", 403
    REGULARS_ONLY = "regulars_only", 403
    KEEPERS_ONLY = "keepers_only", 403
    BAD_KEEPER_LINK = "bad_keeper_link", 404
    NO_SUCH_KEEPER = "no_such_keeper", 409
    LAST_KEEPER = "last_keeper", 409
    TOO_MANY_KEEPERS = "too_many_keepers", 409
    NO_SUCH_MEMBER = "no_such_member", 404
    MEMBER_NAME_TAKEN = "member_name_taken", 409
    MERGE_WITH_SELF = "merge_with_self", 409
    MERGE_OF_RIVALS = "merge_of_rivals", 409
    DAMAGED_ITEM = "damaged_item", 410
    NEWER_ITEM = "newer_item", 409
    TOO_MANY_CLUBHOUSES = "too_many_clubhouses", 429

    # A clubhouse's file.
    FILE_MISSING = "file_missing", 400
    FILE_TOO_LARGE = "file_too_large", 413
    FILE_FOREIGN = "file_foreign", 400
    FILE_NEWER = "file_newer", 400
    FILE_UNREADABLE = "file_unreadable", 400
    FILE_NOT_UNICODE = "file_not_unicode", 400
    FILE_BADLY_PACKED = "file_badly_packed", 400
    FILE_DOES_NOT_FIT = "file_does_not_fit", 413
    TOO_LARGE_TO_SEND = "too_large_to_send", 413
    FILE_CUT_SHORT = "file_cut_short", 400
    FILE_BAD_VALUE = "file_bad_value", 400
    FILE_BAD_GAME = "file_bad_game", 400
    FILE_TOO_FULL = "file_too_full", 400

    # Replays.
    HOLE_NOT_SCORED = "hole_not_scored", 404
    NO_REPLAY = "no_replay", 404
    NO_REPLAY_OF_PAD = "no_replay_of_pad", 404
    NO_SUCH_STEP = "no_such_step", 404
    DAMAGED_REPLAY = "damaged_replay", 410
    CARDS_ARE_SHUT = "cards_are_shut", 403
    CADDIE_IS_BUSY = "caddie_is_busy", 429

    # The request itself.
    CROSS_SITE = "cross_site", 403
    NO_COOKIES = "no_cookies", 403
    BAD_CSRF = "bad_csrf", 403
    PASSWORD_NEEDED = "password_needed", 403
    WRONG_PASSWORD = "wrong_password", 403
    TOO_MANY_PASSWORDS = "too_many_passwords", 429
    NOT_FOUND = "not_found", 404
    WRONG_METHOD = "wrong_method", 405
    TOO_LARGE = "too_large", 413
    TOO_OFTEN = "too_often", 429

    # The server and its store.
    TOO_BUSY = "too_busy", 429
    ROOM_TOO_LARGE = "room_too_large", 413
    DAMAGED_ROOM = "damaged_room", 410
    NEWER_ROOM = "newer_room", 409
    STORE_DOWN = "store_down", 503
    DISK_FULL = "disk_full", 503
    OUT_OF_MEMORY = "out_of_memory", 503
    READ_ONLY_STORE = "read_only_store", 503
    QUOTA_SPENT = "quota_spent", 503
    DAMAGED_STORE = "damaged_store", 503
    STORE_WILL_NOT_LAST = "store_will_not_last", 409
    NEWER_STORE = "newer_store", 503
    BROKEN = "broken", 500


class Refused(Exception):
    """A request that changes nothing, and is told why. `details` are what its sentence needs."""

    def __init__(self, reason: Refusal, **details: str | int) -> None:
        super().__init__(reason.value)
        self.reason = reason
        self.details = details
