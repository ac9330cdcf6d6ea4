"""What every request may use."""

from dataclasses import dataclass
from typing import cast

from flask import current_app

from playnine.config import Settings
from playnine.service import Service

from .assets import Assets


@dataclass(frozen=True)
class Context:
    settings: Settings
    service: Service
    assets: Assets


def context() -> Context:
    return cast(Context, current_app.extensions["playnine"])
