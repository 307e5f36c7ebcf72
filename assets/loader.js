// Starts the site, or says why it cannot. The build puts this in each page, and calls `start`.

const PATIENCE = 30_000;
const TOO_OLD =
  "This browser is too old for Tilework, or has WebAssembly turned off. It needs Chrome 105, Firefox 121, Safari 16.4 or later.";
const NOT_LOADED = "Tilework could not be downloaded, or arrived damaged. Check the connection.";
const STALLED = "Tilework is taking a long time to download. Check the connection.";

function isRecentEnough() {
  // A module whose one type gives a SIMD vector.
  const probe = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]);
  return self.WebAssembly?.validate(probe) && CSS.supports("container-type: size");
}

/** What failed may be a bad copy on this device, so every copy is fetched anew. */
async function forgetCopies() {
  const scope = new URL(document.baseURI).pathname;
  const registration = await navigator.serviceWorker?.getRegistration();
  if (registration?.scope === document.baseURI) {
    const names = (await caches.keys()).filter((name) => name.startsWith(`tilework ${scope} `));
    await Promise.all([registration.unregister(), ...names.map((name) => caches.delete(name))]);
  }
  const files = [...document.querySelectorAll("link[rel$=preload]")];
  const refetch = async (/** @type {Element} */ file) => {
    const signal = AbortSignal.timeout(5000);
    await (await fetch(file.getAttribute("href") ?? "", { cache: "reload", signal })).blob();
  };
  await Promise.allSettled(files.map(refetch));
}

/** @param {string} cause */
function explain(cause) {
  const box = document.getElementById("cannot-start");
  const [alert, button] = [box?.querySelector("[role=alert]"), box?.querySelector("button")];
  if (!box || !alert || !button) return;
  box.hidden = false;
  alert.textContent = cause;
  const reload = () => location.reload();
  button.onclick = () => (cause === NOT_LOADED ? forgetCopies().then(reload, reload) : reload());
}

/** On a first visit the introduction is painted before the code is fetched, so that a slow line shows
 * something early. A hidden tab paints nothing, hence the timer. */
function firstPaint() {
  return new Promise((go) => {
    new PerformanceObserver(go).observe({ type: "paint", buffered: true });
    setTimeout(go, 300);
  });
}

/** @param {string} program the address of the site's script */
export async function start(program) {
  if (!isRecentEnough()) return explain(TOO_OLD);
  if (!navigator.serviceWorker?.controller) await firstPaint();
  const preloads = /** @type {HTMLTemplateElement} */ (document.getElementById("preloads"));
  document.head.append(preloads.content);
  const stall = setTimeout(explain, PATIENCE, STALLED);
  try {
    await (await import(program)).default();
  } catch {
    return explain(NOT_LOADED);
  } finally {
    clearTimeout(stall);
  }
  // Caching for offline use waits until the page can be played. Without it, the site still works.
  setTimeout(() => navigator.serviceWorker?.register("service-worker.js").catch(() => {}), 1000);
}
