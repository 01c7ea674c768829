import pytest


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    """So that an import of a few hundred games has several steps."""
    monkeypatch.setattr("chicago_app.history.importing._GAMES_IN_A_BATCH", 200)
