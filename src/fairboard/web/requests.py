"""What the routes have in common."""

from typing import Annotated

from fastapi import Depends, Request
from pydantic import BaseModel, ConfigDict

from fairboard.web.tables import Tables


class Body(BaseModel):
    """A misspelt or mistyped field is an error, never a silent default."""

    model_config = ConfigDict(extra="forbid", strict=True)


class Versioned(Body):
    version: int


async def _tables(request: Request) -> Tables:
    tables: Tables = request.app.state.tables
    return tables


Household = Annotated[Tables, Depends(_tables)]
