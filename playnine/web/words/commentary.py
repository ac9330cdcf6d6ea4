"""The commentator's lines: hushed, short, and kind enough to be about a child.

Any line of a kind may be said of any moment of that kind, so it claims only what `MomentKind` promises. A
column may have three cards, and a match of negative cards does not cancel. A line follows its headline, and
must not say it again.
"""

from collections.abc import Mapping
from hashlib import sha256

from playnine.i18n import Message, Name, Words, _, ngettext, pgettext
from playnine.moments import Moment, MomentKind
from playnine.rules import Options

from .cards import a_number

_KIND = MomentKind
# {name} is the subject and {other} the first of the others. {card} is {figure} as a card.
LINES: dict[MomentKind, tuple[Message, ...]] = {
    _KIND.PAIR: (
        # Translators: a whispering golf commentator. Adapt freely, but stay short, true and kind.
        _("{name} tidies a column. A ripple of applause."),
        _("A match for {name}. Very neat indeed."),
        _("{name} makes that column look easy."),
        _("Straight down the middle from {name}."),
        _("That column will give {name} no more trouble."),
        _("A quiet nod from the caddie. Nicely matched, {name}."),
        # Translators: from "birds of a feather flock together": the cards are alike.
        _("Birds of a feather, and {name} has them in one column."),
        _("{name} matches them up like clean socks."),
        _("One for the textbooks: a matched column from {name}."),
    ),
    _KIND.DODGED: (
        # Translators: the player replaced a face-down card, and it turned out to be the worst there is.
        _("There was {card} under there. {name} strolls on."),
        _("{name} steps neatly round {card}."),
        # Translators: a bunker is a sand trap on a golf course.
        _("Out of the bunker without even looking. Well done, {name}."),
        _("{name} had a feeling about that card. Quite right, too."),
        _("Goodbye to {card}. {name} will not be writing."),
    ),
    _KIND.HOLE_IN_ONE: (
        # Translators: the −5, the best card, is called a hole-in-one. The player has drawn or turned up one.
        _("Oh, I say. A hole-in-one for {name}."),
        _("One bounce, and in. Lovely, {name}."),
        _("{name} finds a −5. I may have to sit down."),
        _("A −5 for {name}. Even the ducks have stopped to look."),
        _("{name} has a hole-in-one. Lemonade all round."),
        _("I am whispering, but only just. A −5 for {name}."),
        _("Some people wait a lifetime for that, {name}."),
        _("A hole-in-one. {name} will mention this at breakfast."),
        _("{name} finds a −5, exactly as planned, no doubt."),
        _("Somebody fetch a frame. {name} has a hole-in-one."),
        _("A −5 for {name}, and I have dropped my sandwich."),
        _("No putter needed for {name}. Straight in."),
        _("The sun comes out, and it is shining on {name}."),
        _("Hats off, please. A hole-in-one for {name}."),
        _("{name} and a −5. What a handsome couple."),
        _("That sound was a −5 arriving for {name}."),
        _("They will put up a small plaque where {name} is sitting."),
        _("A rare bird, the −5, and {name} has spotted one."),
        _("{name} makes a hole-in-one look like good manners."),
        _("Do try to stay calm. {name} has found a −5."),
    ),
    _KIND.GIFT: (
        # Translators: {other} threw away a card, and {name} has taken it and matched a column with it.
        _("Just what {name} needed. How thoughtful, {other}."),
        _("{other} did everything but wrap it for {name}."),
        _("A thank-you note from {name} to {other} is in the post."),
        _("{other} had no use for it. {name} did."),
        _("Such generosity from {other}. {name} accepts."),
        _("Is it your birthday, {name}? {other} seems to think so."),
        _("{other} sets it up, and {name} taps it in."),
        _("Fine teamwork by {other} and {name}, who are not a team."),
        _("Special delivery for {name}, from {other}."),
        _("{name} is a great believer in recycling. Thank you, {other}."),
    ),
    _KIND.THREW_MATCH: (
        # Translators: the player replaced a face-down card, which would have matched its column.
        _("Oh dear. The match was there all along, {name}."),
        _("So close. {name} could not have known."),
        _("{name} finds the matching card, on its way out."),
    ),
    _KIND.BONUS: (
        # Translators: two columns matched with the same number earn a bonus of −10.
        _("Two columns alike. {name} collects the bonus."),
        _("{name} liked that column so much, there are two."),
        _("A bonus for {name}. The scorer sharpens a pencil."),
        _("Ten off for {name}. One does love a bargain."),
        _("{name} has started a collection, and it pays."),
    ),
    _KIND.BIG_BONUS: (
        _("Column after column. A bonus of {figure} for {name}."),
        _("I have only read about this. A bonus of {figure}, {name}."),
    ),
    _KIND.MATCHED_ACES: (
        _("Extraordinary, {name}. I shall tell my grandchildren."),
        _("Lightning strikes the same column. It belongs to {name}."),
        _("{name} is stacking holes-in-one. I need some air."),
    ),
    _KIND.THREW_ACE: (
        # Translators: the player replaced a face-down card, and it turned out to be the best there is.
        _("Oh no. That was a −5, {name}. Nobody could have known."),
        _("A moment of silence, please, for the −5 that {name} had."),
        _("{name} sets a −5 free. A noble gesture."),
        _("Look away, {name}. It was a hole-in-one."),
        _("Splash. It happens to the best, {name}."),
        _("Of all the cards to be under there. Hard luck, {name}."),
        _("{name} had a −5 all along. Had."),
        _("The crowd sighs. Somebody bring {name} a biscuit."),
    ),
    _KIND.WENT_OUT: (
        # Translators: to go out is to turn up one's last card. Everybody else then has one more turn.
        _("{name} is out on {figure}. Quiet, please."),
        _("{name} signs for {figure} and puts the kettle on."),
        _("{name} posts {figure}. Now we wait."),
        _("Every card up for {name}. The score to beat is {figure}."),
        _("{name} strolls off the green with {figure}."),
        _("Last turns, please. {name} has finished on {figure}."),
        _("{name} is out on {figure}, and can enjoy the view."),
        _("That is {figure} for {name}. You could hear a tee drop."),
        _("{name} has seen enough, and is out on {figure}."),
    ),
    _KIND.BOLD_OUT: (
        _("So soon? {name} is out on {figure}. How daring."),
        _("{name} is out, with so many cards still face down."),
        _("Bold from {name}, who is out before the tea is poured."),
        _("{name} stops on {figure}. A gasp from the crowd."),
    ),
    _KIND.RASH_OUT: (
        # Translators: {name} has gone out, though the cards that {other} has face up add up to less.
        _("{name} goes out on {figure}. Brave, with {other} showing less."),
        _("Out on {figure}. Perhaps {name} knows something we do not."),
        _("{name} goes out on {figure}. {other} raises an eyebrow."),
        _("An adventurous finish from {name}. {other} looks hopeful."),
        _("{name} calls it a day on {figure}. Fortune favours the brave."),
    ),
    _KIND.TOOK_HOLE: (
        # Translators: to take the hole is to have its lowest score, which is {figure}.
        _("{name} takes the hole with {figure}. Beautifully judged."),
        _("The hole goes to {name}. Gentle applause."),
        _("Nobody could match {figure}. Well played, {name}."),
        _("{name} takes it, and remembers to replace the flag."),
        _("A score of {figure} does the job for {name}."),
        _("That hole suited {name} very nicely."),
        _("The hole to {name}, with no fuss at all."),
    ),
    _KIND.SHARED_HOLE: (
        _("Level on {figure}. {name} and {other} shake hands."),
        _("Nothing between {name} and {other} on that hole."),
        _("The hole is shared on {figure}. How very civilised."),
    ),
    _KIND.PIPPED: (
        # Translators: {other} went out first, but {name} ended the hole with the lowest score.
        _("{other} finished first, but {name} finished lowest."),
        _("{other} set the target, and {name} slipped under it."),
        _("Patience pays. {name} takes the hole with {figure}."),
        _("{name} tiptoes past {other} to take the hole."),
        # Translators: from the fable of the tortoise and the hare.
        _("{other} was the hare. The hole goes to {name}."),
        _("No hurry at all from {name}, who takes the hole."),
        _("After you, {other}, said {name}, and took the hole."),
    ),
    _KIND.GREAT_HOLE: (
        _("A score of {figure}. {name} is simply showing us how."),
        _("{name} takes the hole with {figure}. Yes, below zero."),
        _("{figure} from {name}. One to tell the neighbours about."),
    ),
    _KIND.STREAK: (
        _("Hole after hole. {name} is making a habit of this."),
        _("{name} again. I am running out of whispers."),
        _("The run goes on for {name}. Do check that putter."),
        _("Another hole for {name}, who may as well move in."),
    ),
    _KIND.LAST_CARD_HOLE: (
        _("In the nick of time, {name} takes the hole."),
        _("It wobbles, it hangs, it drops. The hole to {name}."),
        _("{name} leaves it late, and times it perfectly."),
        _("One card to go, and it was the one. Bravo, {name}."),
    ),
    _KIND.NEW_LEADER: (
        # Translators: {figure} is the size of the lead, in strokes or in points.
        _("A new name at the top: {name} leads by {figure}."),
        _("{name} eases into the lead. Do mind the view."),
        _("Somebody fetch the ladder. {name} goes to the top."),
        _("A murmur round the course. {name} is in front."),
    ),
    _KIND.COMEBACK: (
        # Translators: {figure} is how far behind the player once was, in strokes or in points.
        _("From {figure} behind to the front. Remarkable, {name}."),
        _("{name} was {figure} adrift, and look who is on top."),
    ),
    _KIND.RECORD_HOLE: (
        # Translators: {figure} is a hole's score, which is lower than any in the group's history.
        _("A hole of {figure}. This clubhouse has seen nothing like it."),
        _("{name} makes {figure}. Somebody fetch the gold paint."),
        _("Lower still! {name} rewrites the book with {figure}."),
    ),
    _KIND.RECORD_GAME: (
        # Translators: {figure} is a game's total, which is lower than any in the group's history.
        _("{name} goes round in {figure}. That is one for the wall."),
        _("A round of {figure}, and {name} makes clubhouse history."),
    ),
    _KIND.PLAY_OFF: (
        _("All square at the top. Nobody is going home yet."),
        _("Still level. We shall need another hole, and more tea."),
    ),
    _KIND.WON_GAME: (
        _("{name} wins. You may now make as much noise as you like."),
        _("The day belongs to {name}. Splendid stuff."),
        _("{name} is the champion. Clear a space on the shelf."),
        _("Victory for {name}. It has been a privilege to whisper."),
    ),
    _KIND.SHARED_GAME: (
        _("A shared victory. We shall need a wider trophy."),
        _("{name} and {other} cannot be parted. Honours even."),
    ),
    _KIND.LAST_CARD_GAME: (
        _("What a finish. {name} kept the best until the end."),
        _("Forgive me for shouting. {name} has done it!"),
    ),
}

_HEADLINES = {
    _KIND.PAIR: pgettext("headline", "A pair!"),
    _KIND.DODGED: pgettext("headline", "Lucky escape!"),
    _KIND.HOLE_IN_ONE: pgettext("headline", "Hole-in-one!"),
    _KIND.GIFT: pgettext("headline", "A gift!"),
    _KIND.THREW_MATCH: pgettext("headline", "It would have matched!"),
    _KIND.BONUS: pgettext("headline", "Bonus!"),
    _KIND.BIG_BONUS: pgettext("headline", "Big bonus!"),
    _KIND.MATCHED_ACES: pgettext("headline", "A column of −5s!"),
    _KIND.THREW_ACE: pgettext("headline", "There goes a −5!"),
    # Translators: a player has gone out, which is to turn up their last card.
    _KIND.WENT_OUT: pgettext("headline", "Out!"),
    _KIND.BOLD_OUT: pgettext("headline", "Out early!"),
    _KIND.RASH_OUT: pgettext("headline", "A brave finish!"),
    _KIND.TOOK_HOLE: pgettext("headline", "Hole won!"),
    _KIND.SHARED_HOLE: pgettext("headline", "Hole shared!"),
    # Translators: the hole was won by somebody other than the player who went out.
    _KIND.PIPPED: pgettext("headline", "Snatched!"),
    _KIND.GREAT_HOLE: pgettext("headline", "What a hole!"),
    _KIND.LAST_CARD_HOLE: pgettext("headline", "On the last card!"),
    _KIND.NEW_LEADER: pgettext("headline", "New leader!"),
    _KIND.COMEBACK: pgettext("headline", "What a comeback!"),
    _KIND.RECORD_HOLE: pgettext("headline", "A record hole!"),
    _KIND.RECORD_GAME: pgettext("headline", "A record round!"),
    _KIND.PLAY_OFF: pgettext("headline", "Sudden death!"),
    _KIND.WON_GAME: pgettext("headline", "Champion!"),
    _KIND.SHARED_GAME: pgettext("headline", "Joint champions!"),
    _KIND.LAST_CARD_GAME: pgettext("headline", "Won on the last card!"),
}


def headline(moment: Moment, options: Options) -> Message:
    """A few words that name the moment. Unlike a remark, every moment has them."""
    if moment.kind is _KIND.STREAK:
        return ngettext("{n} hole in a row!", "{n} holes in a row!", moment.figure)
    if moment.kind is _KIND.PAIR and options.three_rows:
        return pgettext("headline", "A matched column!")
    return _HEADLINES[moment.kind]


def remark(moment: Moment, order: int, names: Mapping[int, str]) -> Message | None:
    """The next line of its kind in the game's `order`. When they have all been said, there is none."""
    lines = LINES[moment.kind]
    if moment.remark not in range(len(lines)):
        return None
    assert moment.remark is not None
    line = sorted(lines, key=lambda line: sha256(f"{order} {line.text}".encode()).digest())[moment.remark]
    other = moment.others[0] if moment.others else moment.subject
    values: dict[str, Words] = {"figure": moment.figure, "card": a_number(moment.figure)}
    return line.filled(name=Name(names[moment.subject]), other=Name(names[other]), **values)
