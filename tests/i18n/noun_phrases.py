"""The messages that may be a value in another. All others are whole sentences or labels, and stand alone.

Before adding one, try a sentence for each case instead: in most languages a noun changes with its place in
the sentence. One that must be a value has a context that tells a translator which place that is.
"""

CONTEXTS = {
    "card",
    "card, as an object",
    "card, opening a sentence",
    "ordinal: one",
    "ordinal: two",
    "ordinal: few",
    "ordinal: other",
    "score, after 'on'",
    "why a card is ringed",
}
# Labels, which are set beside one another and never bent to fit.
TEXTS = {
    # A card and its place, for a screen reader.
    "face down",
    "minus {value}",
    "wild, named {value}",
    "{value}, changed from {was}",
    "{title}, {value}",
    "{card}, matched",
    "top {column}",
    "middle {column}",
    "bottom {column}",
}
# Captions that are made to hold a label, which may be any message.
CAPTIONS = {
    "<b>House rules:</b> {rules}",
    "{place}: {card}",
    "{name}: {headline}",
    "{level} computer",
    "{score}, then sudden death",
    ("{score} over {n} hole", "{score} over {n} holes"),
}


def may_be_a_value(message, within):
    return message.context in CONTEXTS or message.id in TEXTS or within.id in CAPTIONS
