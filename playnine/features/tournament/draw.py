"""Who sits at which table."""

from collections.abc import Sequence
from itertools import islice
from math import ceil

# The entrants who share one phone.
Party = tuple[int, ...]


def tables_for(entrants: int, table_size: int, seats: int) -> int:
    """A half rounds up, which `round` would not always do.

    >>> tables_for(22, 4, 8), tables_for(11, 8, 8)
    (6, 2)
    """
    return max(1, (2 * entrants + table_size) // (2 * table_size), ceil(entrants / seats))


def draw(parties: Sequence[Party], table_size: int, seats: int) -> list[Party]:
    """Fill the tables in this order. Sizes differ by one at most, unless parties leave no such way.

    >>> draw([(1,), (2,), (3,), (4, 5), (6,), (7,)], 4, 8)
    [(1, 2, 4, 5), (3, 6, 7)]
    """
    # So that one who is left over always has a table to go to.
    parties = [party[at : at + seats - 1] for party in parties for at in range(0, len(party), seats - 1)]
    order = {player: rank for rank, player in enumerate(each for party in parties for each in party)}
    count = tables_for(len(order), table_size, seats)
    sizes = [len(order) // count + (table < len(order) % count) for table in range(count)]
    shared = sorted((party for party in parties if len(party) > 1), key=len, reverse=True)
    due = [table for table, size in enumerate(sizes) for _ in range(size)]
    tables = _packed(shared, [due[order[party[0]]] for party in shared], sizes, seats)
    if any(_size(table) > size for table, size in zip(tables, sizes, strict=False)) or len(tables) > count:
        tables = _packed(shared, [0] * len(shared), sizes, seats)
    alone = [party for party in parties if len(party) == 1]
    wanted = [_size(table) for table in tables]
    for _ in alone:
        wanted[wanted.index(min(wanted))] += 1
    waiting = iter(alone)
    for table, size in zip(tables, wanted, strict=True):
        table.extend(islice(waiting, size - _size(table)))
    drawn = [
        tuple(sorted((each for party in table for each in party), key=order.__getitem__))
        for table in _with_nobody_alone(tables, seats)
    ]
    return sorted(drawn, key=lambda table: order[table[0]])


def _size(table: list[Party]) -> int:
    return sum(map(len, table))


def _packed(shared: list[Party], due: list[int], sizes: list[int], seats: int) -> list[list[Party]]:
    """Each party at the table with room that is nearest to the one it is due at."""
    tables: list[list[Party]] = [[] for _ in sizes]
    for party, near in zip(shared, due, strict=True):
        with_room = [at for at, size in enumerate(sizes) if _size(tables[at]) + len(party) <= size]
        if with_room:
            tables[min(with_room, key=lambda at: abs(at - near))].append(party)
        elif _size(emptiest := min(tables, key=_size)) + len(party) <= seats:
            emptiest.append(party)
        else:
            tables.append([party])
    return tables


def _with_nobody_alone(tables: list[list[Party]], seats: int) -> list[list[Party]]:
    tables = [table for table in tables if table]
    while len(tables) > 1 and _size(lone := min(tables, key=_size)) == 1:
        other = min((table for table in tables if table is not lone), key=_size)
        if _size(other) < seats:
            other += lone
            tables.remove(lone)
        else:
            lone.append(other.pop(other.index(min(other, key=len))))
    return tables
