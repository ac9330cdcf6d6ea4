"""The baseline: a Flask route that does nothing."""

from flask import Flask

app = Flask(__name__)


@app.get("/healthz")
def healthz() -> str:
    return "ok"


@app.get("/empty")
def empty() -> tuple[str, int]:
    return "", 204
