import pytest

from tests.views.driver import Driver


@pytest.fixture
def app(qapp, monkeypatch):
    """The real window, with someone at the mouse and keyboard."""
    driver = Driver(monkeypatch)
    yield driver
    driver.quit()
