"""Turn alerts for a "take your time" table, by Web Push. See docs/turn-alerts.md."""

from playnine.features.me.hooks import SECTIONS
from playnine.features.slow.mode import ONLY_HERE, SlowMode
from playnine.room import hooks as room_hooks
from playnine.service import outbox
from playnine.store.formats import KINDS
from playnine.web import hooks
from playnine.web.screens import slots

from . import actions, home_screen, keys, model, needs, phone, routes, sending

KINDS.extend((keys.PUSH_KEYS, sending.ATTEMPT))
ONLY_HERE.update(actions.ACTIONS)
room_hooks.BEFORE_MOVE.add(needs.moving)
room_hooks.BEFORE_ACTION.add(lambda room, form: needs.acting(room, form.device))
room_hooks.BEFORE_WRITE.add(needs.settled)
outbox.listen(model.OWED, sending.deliver)

hooks.BLUEPRINTS.extend((routes.blueprint, home_screen.blueprint))
hooks.PREPARING["alerts"] = routes.with_subscriber
hooks.PHONE_PAGES[SlowMode] = routes.follow_language
hooks.SHOWING.append(keys.key_for_page)
slots.WITH_NOTICES.add(phone.offer_of, phone.reminder_of)
slots.BELOW_VERDICT.add(phone.offer_of)
slots.FOOT.add(phone.push_key_of)
slots.MENU_AT_HAND.add(phone.switch_of)
SECTIONS.add(lambda device: home_screen.PasteLink())
