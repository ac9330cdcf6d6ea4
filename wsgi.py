"""The app for `gunicorn wsgi:app`, and for Vercel, which looks for it here."""

import os

from playnine.app import create_app
from playnine.config import settings_or_exit

app = create_app(settings_or_exit(os.environ))
