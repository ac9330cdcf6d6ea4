"""Something to do off your turn: reactions, nudges and predictions. See docs/audience.md."""

from playnine.room import hooks
from playnine.room.forms.actions import ACTIONS
from playnine.web.hooks import FORMS
from playnine.web.screens import slots

from . import forms, nudges, predictions, reactions

ACTIONS.update(reactions.ACTIONS)
hooks.AFTER_PLAY.add(predictions.following)
hooks.TAKING_FROM_CROWD.add(predictions.copied)
FORMS.update(reaction=forms.react, prediction=forms.predict, nudge=forms.nudge)
slots.ABOVE_RIVALS.add(nudges.nudging_of)
slots.BELOW_RIVALS.add(predictions.prediction_of)
slots.BELOW_VERDICT.add(predictions.prediction_of)
slots.DOCK.add(reactions.reactions_of, lambda phone: reactions.bursts_of(phone.visit), nudges.nudged_of)
slots.HOST_AUDIENCE.add(reactions.switch_of)
slots.CALLS.add(lambda phone: nudged.words if (nudged := nudges.nudged_of(phone)) else None)
slots.PREDICTORS.add(predictions.predictors_of)
slots.CROWD.add(reactions.bursts_of)
