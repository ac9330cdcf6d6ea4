"""Keeping the .po files in step with the messages, and what can be wrong with one. See scripts/messages."""

import re
from collections import Counter
from gettext import c2py

from babel import Locale
from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

_VALUE = re.compile(r"\{\w*\}?")
_TAG = re.compile(r"</?[A-Za-z][^>]*>?")
# Every count that a table or a clubhouse can reach has the same form as one of these.
COUNTS = range(1200)


def read(path):
    with path.open("rb") as file:
        return read_po(file, locale=path.stem.replace("-", "_"), abort_invalid=True)


def write(path, catalogue):
    """With no locations and no dates, so that a file changes only when its words do."""
    ours = [f'"{name}: {value}\\n"\n' for name, value in our_headers(path).items()]
    with path.open("wb") as file:
        write_po(file, catalogue, width=110, no_location=True, ignore_obsolete=True, sort_output=True)
    comment, rest = path.read_text(encoding="utf-8").split('msgid ""\nmsgstr ""\n', 1)
    header = [
        '"Project-Id-Version: Play Nine\\n"\n',
        f'"Language: {catalogue.locale_identifier}\\n"\n',
        f'"Plural-Forms: {catalogue.plural_forms}\\n"\n',
        '"MIME-Version: 1.0\\n"\n"Content-Type: text/plain; charset=utf-8\\n"\n',
        '"Content-Transfer-Encoding: 8bit\\n"\n',
    ]
    messages = rest.split("\n\n", 1)[1]
    path.write_text(
        "".join([comment, 'msgid ""\nmsgstr ""\n', *header, *ours, "\n", messages]), encoding="utf-8"
    )


def our_headers(path):
    """Babel drops the headers that it does not know."""
    if path.exists():
        return dict(
            re.findall(r'^"(X-(?:Name|Direction|Spread\w*-\w*)): (.*)\\n"', path.read_text("utf-8"), re.M)
        )
    locale = Locale.parse(path.stem, sep="-")
    name = locale.get_language_name()
    return {
        "X-Name": name[0].upper() + name[1:],
        "X-Direction": locale.text_direction,
        "X-Spreadsheet-Separator": ";" if locale.number_symbols["latn"]["decimal"] == "," else ",",
    }


def update(path, messages):
    """Adds the new messages, untranslated, and drops those that have gone. It starts a missing file."""
    if path.exists():
        old = read(path)
    else:
        old = Catalog(path.stem.replace("-", "_"), header_comment="# Play Nine. Glossary and tone:")
    new = Catalog(old.locale, header_comment=old.header_comment, charset="utf-8", fuzzy=False)
    new.mime_headers = [("Plural-Forms", old.plural_forms)]
    for message in filter(lambda each: each.id, messages):
        was = old.get(message.id, message.context)
        is_same = was is not None and was.id == message.id
        empty = ("",) * new.num_plurals if message.pluralizable else ""
        added = new.add(
            message.id,
            was.string if is_same else empty,
            flags=was.flags & {"fuzzy"} if is_same else (),
            auto_comments=message.auto_comments,
            user_comments=was.user_comments if is_same else (),
            context=message.context,
        )
        added.flags.discard("python-format")
    write(path, new)


def faults(catalogue, messages):
    """Each as a sentence for the translator."""
    wanted = {(each.context, each.id) for each in messages if each.id}
    present = {(each.context, each.id): each for each in catalogue if each.id}
    yield from (f"missing: {key[1]!r}" for key in wanted - present.keys())
    yield from (f"stale: {key[1]!r}" for key in present.keys() - wanted)
    yield from (f"stale: {each.id!r}" for each in catalogue.obsolete.values())
    form_of = c2py(catalogue.plural_expr)
    counts_in = Counter(map(form_of, COUNTS))
    pairs = {(form_of(count), catalogue.locale.plural_form(count)) for count in COUNTS}
    if not len(pairs) == len(counts_in) == len({name for _, name in pairs}):
        yield "its Plural-Forms are not CLDR's"
    for message in present.values():
        yield from (f"{fault}: {message.id!r}" for fault in _faults_of(message, catalogue, counts_in))


def _faults_of(message, catalogue, counts_in):
    english = message.id[-1] if message.pluralizable else message.id
    forms = message.string if message.pluralizable else (message.string,)
    if message.fuzzy:
        yield "fuzzy"
    if not all(forms) or (message.pluralizable and len(forms) != catalogue.num_plurals):
        yield "missing"
        return
    for index, form in enumerate(forms):
        differing = set(_VALUE.findall(form)) ^ set(_VALUE.findall(english))
        # A form for a single count, such as a dual, may spell the number out. Any form may show it.
        if message.pluralizable and ("{n}" in form or counts_in[index] == 1):
            differing.discard("{n}")
        if differing:
            yield f"the placeholders {sorted(differing)} differ"
        if sorted(_TAG.findall(form)) != sorted(_TAG.findall(english)) or not _is_nested(form):
            yield "the markup differs"


def _is_nested(text):
    opened = []
    for tag in _TAG.findall(text):
        if not tag.startswith("</"):
            opened.append(tag)
        elif not opened or opened.pop() != tag.replace("/", ""):
            return False
    return not opened
