"""The values at the tips of a JSON document."""


def leaves(value, path=()):
    """Each (path, value), where a path is the keys and indexes that lead to it."""
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(inner, (*path, key))
    else:
        yield path, value


def put(document, path, value):
    for key in path[:-1]:
        document = document[key]
    document[path[-1]] = value


def lost_values(stored, rewritten):
    """Those of a stored thing's plain JSON that it no longer has, once read and written."""
    if "paperwork" in stored:
        # A postponed filing is simply tried again at once.
        waiting = {name: stored["paperwork"][name] for name in ("failures", "retry_at")}
        rewritten = rewritten | {"paperwork": _paperwork_in(rewritten) | waiting}
    return dict(leaves(stored)).items() - dict(leaves(rewritten)).items()


def _paperwork_in(room):
    """Format 2's field, put together again from the attachments and events that took its place."""
    games, club = (room["attached"][name][name] for name in ("games", "table_club"))
    events = [each["event"] for each in room["outbox"]]
    finished = {
        each["finished_game"]["game"]["id"]: each["finished_game"]
        for each in events
        if "finished_game" in each
    }
    filings = [each["filing"] for each in events if "filing" in each]
    unfiled = [each | {"game": finished.get(each["game_id"], {}).get("game")} for each in filings]
    return games | club | {"unfiled": unfiled}
