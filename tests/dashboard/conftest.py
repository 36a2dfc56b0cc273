from functools import partial

import pytest

from tests.rig.browser import Dashboard, chromium, tab


@pytest.fixture(scope="package")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def page(browser, box):
    with tab(browser) as opened:
        yield opened


@pytest.fixture
def dashboard(box, page):
    """Starts a daemon with these settings, and signs `page` in to it."""
    return partial(Dashboard, box, page)
