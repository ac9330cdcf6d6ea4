"""The two web servers: waitress for the `playnine` command, and gunicorn for production."""
