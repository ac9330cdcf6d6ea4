"""Which refusal tells of each way in which the store can fail."""

from playnine.refusals import Refusal
from playnine.store.base import (
    DamagedStore,
    DiskFull,
    NewerStore,
    OutOfMemory,
    QuotaSpent,
    ReadOnlyStore,
    StoreDown,
)

_REASONS: dict[type[StoreDown], Refusal] = {
    DiskFull: Refusal.DISK_FULL,
    OutOfMemory: Refusal.OUT_OF_MEMORY,
    ReadOnlyStore: Refusal.READ_ONLY_STORE,
    QuotaSpent: Refusal.QUOTA_SPENT,
    DamagedStore: Refusal.DAMAGED_STORE,
    NewerStore: Refusal.NEWER_STORE,
}


def reason_for(trouble: StoreDown) -> Refusal:
    return _REASONS.get(type(trouble), Refusal.STORE_DOWN)
