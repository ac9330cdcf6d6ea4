"""The app for `gunicorn wsgi:app`, and for Vercel, which looks for it here."""

import os

from playnine.servers.process import starting_up

with starting_up():
    from playnine.app import create_app
    from playnine.config import settings_or_exit
    from playnine.store.lasting import warn_about_the_disk

    settings = settings_or_exit(os.environ)
    built = create_app(settings)
    warn_about_the_disk(settings)

# Vercel reads this file for an assignment at its top level.
app = built
