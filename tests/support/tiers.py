"""What `--quick` leaves out. See "Writing a test" in CONTRIBUTING.md."""

import math
from collections import defaultdict
from random import Random

import hypothesis

USUAL_EXAMPLES = 50
# A quick run takes one in this many of a sweep's cases, or of a property's examples.
ONE_IN = 3


def examples(count):
    """For a property's `max_examples`, of which a quick run takes its share."""
    return math.ceil(count * hypothesis.settings().max_examples / USUAL_EXAMPLES)


def quick_among(items):
    """Each sweep keeps the same cases every run, and different sweeps keep different ones."""
    items = [item for item in items if not item.get_closest_marker("slow")]
    sweeps, left_out = defaultdict(list), set()
    for item in items:
        if item.get_closest_marker("sweep"):
            sweeps[item.nodeid.partition("[")[0]].append(item)
    for name, cases in sweeps.items():
        left_out.update(Random(name).sample(cases, len(cases) - math.ceil(len(cases) / ONE_IN)))
    return [item for item in items if item not in left_out]
