"""WebKit fails a page's downloads as it begins to leave, and the page must not act on that.

A job for the service worker that outlives its page blocks every later one. Whether it does is a
race, so this test holds the page in mid-leaving and checks that it starts none.
"""

import pytest

from tests.engines.browser import WebKit

pytestmark = pytest.mark.parametrize("engine", [WebKit], indirect=True)

# Leaves for an address that hangs, does the deed, and stays after all.
LEAVE_DURING = """(deed => {
  const [workers, jobs] = [navigator.serviceWorker, []];
  const register = workers.register.bind(workers);
  workers.register = url => (jobs.push(url), register(url));
  const leaving = fetch("/nowhere").catch(() => {});
  deed(leaving).then(() => workers.getRegistration()).then(() => {
    window.jobs = [...jobs];
    stop();
  });
  location.href = "/nowhere";
})"""

FAIL = "leaving => leaving.then(() => (document.documentElement.dataset.engine = 'failed'))"


def jobs_started_while_leaving(engine, host, deed):
    host.faults["/nowhere"] = "hangs"
    engine.evaluate(f"{LEAVE_DURING}({deed})")
    return engine.wait_until("window.jobs && [window.jobs]")[0]


def test_a_page_that_fails_as_it_leaves_looks_for_no_update(engine, host):
    engine.go(host.url)
    engine.wait_for('[data-offline="ready"]')
    assert jobs_started_while_leaving(engine, host, FAIL) == []
