"""`wsgi:app`, dealing the same cards every time: AppServer(folder, app=SEEDED_APP)."""

import wsgi
from playnine.web.http import forms

forms.new_seed = lambda: "whole-game"
app = wsgi.app
