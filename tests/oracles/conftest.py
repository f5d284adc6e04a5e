import pytest

from tests.helpers import IN_CI


@pytest.fixture(scope="session")
def pyspiel():
    """OpenSpiel has no wheel for some systems. CI must have it."""
    return __import__("pyspiel") if IN_CI else pytest.importorskip("pyspiel")
