import pytest

from chicago_app.ui import language
from tests.languages import learn_every_language


@pytest.fixture(autouse=True)
def every_language():
    learn_every_language()
    yield
    language.speak("en")
