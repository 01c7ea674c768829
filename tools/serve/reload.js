/**
 * Reloads the page when `build.py serve` has a newer site. Only that command adds this script,
 * and it fills in the edition. It never retries by itself, so a page with no server stays quiet.
 */
(() => {
  const edition = "%EDITION%";
  /** @type {EventSource | undefined} */
  let news;

  async function reload() {
    news?.close();
    try {
      // The service worker holds the old page, and would serve it again.
      await (await navigator.serviceWorker.getRegistration())?.unregister();
    } finally {
      location.reload();
    }
  }

  function listen() {
    news?.close();
    // A browser keeps only six connections to a server, so a hidden tab gives up its own.
    if (document.hidden) return;
    news = new EventSource("editions");
    news.onerror = () => news?.close();
    news.onmessage = ({ data }) => data !== edition && reload();
  }

  document.addEventListener("visibilitychange", listen);
  addEventListener("focus", () => news?.readyState === EventSource.CLOSED && listen());
  listen();
})();
