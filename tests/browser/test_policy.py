"""Test that the content security policy restricts both the page and its worker."""

import pytest

from tests.sandbox_probe import welcoming_site

# This script tries a fetch, an import and an eval. The worker replaces its own `fetch`, so it takes
# the browser's from the prototype.
TRY = """async (url) => {
  const plainFetch = self.document ? fetch : WorkerGlobalScope.prototype.fetch;
  const tries = {
    fetch: () => plainFetch.call(self, `${url}fetched.js`),
    import: () => import(`${url}imported.js`),
    eval: () => eval("1"),
  };
  // A test's own code may use eval until it first waits.
  await new Promise((done) => setTimeout(done));
  const allowed = [];
  for (const [name, attempt] of Object.entries(tries)) {
    await Promise.resolve().then(attempt).then(() => allowed.push(name), () => {});
  }
  return allowed;
}"""

# This script counts policy violations, since a worker's do not appear in the page's console.
VIOLATIONS = """async () => {
  const seen = [];
  const options = { types: ["csp-violation"], buffered: true };
  const observer = new ReportingObserver((reports) => seen.push(...reports), options);
  observer.observe();
  await new Promise((done) => setTimeout(done));
  return seen.length + observer.takeRecords().length;
}"""

INLINE_SCRIPT_RUNS = """() => {
  const script = document.createElement("script");
  script.textContent = "window.ran = true";
  document.body.append(script);
  return Boolean(window.ran);
}"""


@pytest.fixture
def elsewhere():
    with welcoming_site() as site:
        yield site


def test_neither_page_nor_worker_can_reach_another_site_or_run_text(new_player, elsewhere):
    address, reached = elsewhere
    bound = new_player().open()
    assert bound.errors == []
    assert bound.page.evaluate(TRY, address) == []
    worker = bound.page.workers[-1]
    assert worker.evaluate(VIOLATIONS) == 0
    assert worker.evaluate(TRY, address) == []
    assert worker.evaluate(VIOLATIONS) > 0
    assert not bound.page.evaluate(INLINE_SCRIPT_RUNS)
    assert reached == []
    # The violations were logged as page errors, which would fail any other test.
    assert any("Content Security Policy" in error for error in bound.errors)
    bound.page.close()

    # As a control, the same attempts succeed when the policy is bypassed.
    free = new_player(bypass_csp=True)
    with free.page.expect_worker() as started:
        free.go()
    for place in (free.page, started.value):
        assert place.evaluate(TRY, address) == ["fetch", "import", "eval"]
    assert free.page.evaluate(INLINE_SCRIPT_RUNS)
    assert reached == ["/fetched.js", "/imported.js"] * 2
    for player in (bound, free):
        player.errors.clear()
