"""A stored kind's fields as text, one a line, so that a change to what is stored shows in a review."""

import json
from enum import Enum
from pathlib import Path

from msgspec import NODEFAULT, inspect, to_builtins

import playnine.features  # noqa: F401
from harness.servers import ROOT
from playnine.room.model import Notice
from playnine.rules import Happened
from playnine.store import formats
from playnine.store.formats.in_room import ATTACHMENTS, EVENT_KINDS

FOLDER = Path(formats.__file__).parent / "shapes"
EVERY_KIND = (*formats.KINDS, *ATTACHMENTS.values(), *EVENT_KINDS.values())
# A class's name is not stored, but a released list has the one that it had then.
LISTED_AS = {
    "KnownLinks": "Locker",
    "KnownLink": "Pass",
    "LinkTarget": "Signpost",
    "Block": "Volume",
    "BlockInfo": "Spine",
    "ChosenClub": "Tie",
    "LadderPlace": "Rung",
}
# Stored in a field that is plain text, because one field cannot hold two enums.
ALSO_STORED = {"News": (Happened, Notice)}


def path_of(kind, number):
    """A feature's kinds are listed in its own package."""
    _, layer, feature, *_ = kind.model.__module__.split(".")
    folder = ROOT / "playnine/features" / feature / "shapes" if layer == "features" else FOLDER
    return folder / f"{kind.name}-{number}.txt"


def shape_of(model):
    blocks = {}
    _name_of(inspect.type_info(model), blocks)
    return "\n".join("".join(f"{line}\n" for line in blocks[name]) for name in sorted(blocks))


def write_unreleased():
    for kind in EVERY_KIND:
        path, shape = path_of(kind, kind.format), shape_of(kind.model)
        if kind.format > kind.released and not (path.exists() and path.read_text("utf-8") == shape):
            path.parent.mkdir(exist_ok=True)
            path.write_text(shape, encoding="utf-8")
            yield path


def _name_of(info, blocks):
    """How a type is written in a line. Each class that it reaches is added to `blocks`."""
    match info:
        case inspect.UnionType():
            return " | ".join(_name_of(each, blocks) for each in info.types)
        case inspect.CollectionType():
            return f"[{_name_of(info.item_type, blocks)}]"
        case inspect.TupleType():
            return f"({', '.join(_name_of(each, blocks) for each in info.item_types)})"
        case inspect.DictType():
            return f"{{{_name_of(info.key_type, blocks)}: {_name_of(info.value_type, blocks)}}}"
        case inspect.LiteralType():
            return " | ".join(map(json.dumps, info.values))
        case inspect.EnumType():
            blocks[info.cls.__name__] = [f"{info.cls.__name__} can be {each.value}" for each in info.cls]
        case inspect.DataclassType() | inspect.NamedTupleType() | inspect.StructType():
            name = LISTED_AS.get(info.cls.__name__, info.cls.__name__)
            if name not in blocks:
                blocks[name] = []
                blocks[name] += [f"{name}.{_field(field, blocks)}" for field in info.fields]
            for values in ALSO_STORED.get(name, ()):
                _name_of(inspect.type_info(values), blocks)
        case inspect.CustomType():
            pass
        case _:
            return type(info).__name__.removesuffix("Type").lower().replace("none", "null")
    return LISTED_AS.get(info.cls.__name__, info.cls.__name__)


def _field(field, blocks):
    line = f"{field.encode_name}: {_name_of(field.type, blocks)}"
    default = field.default if field.default_factory is NODEFAULT else field.default_factory()
    if default is NODEFAULT:
        return line
    if hasattr(default, "__dataclass_fields__") and not isinstance(default, Enum):
        return f"{line} = {type(default).__name__}()"
    return f"{line} = {json.dumps(to_builtins(default))}"


if __name__ == "__main__":
    for written in write_unreleased():
        print(f"Wrote {written.name}")
