import pytest

from tests.helpers import IN_CI


@pytest.fixture(scope="session")
def pyspiel():
    """OpenSpiel has no wheel for some systems. CI must have it."""
    return __import__("pyspiel") if IN_CI else pytest.importorskip("pyspiel")


@pytest.fixture(scope="session")
def pyffish():
    """Fairy-Stockfish has no wheel for some systems. CI must have it."""
    return __import__("pyffish") if IN_CI else pytest.importorskip("pyffish")
