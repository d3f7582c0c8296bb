// What the page and the service worker both need to know of the network.
// biome-ignore-all lint/correctness/noUnusedVariables: the other scripts, and Python, call these

const QUIET_MS = 20_000;

/**
 * A browser never gives up on a quiet connection. This does, in the headers or in the body.
 * @param {string | URL} address
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} [heard]
 */
async function patientFetch(address, cache, heard) {
  const giveUp = new AbortController();
  let timer = 0;
  const waitAnew = () => {
    clearTimeout(timer);
    timer = setTimeout(() => giveUp.abort(), QUIET_MS);
  };
  waitAnew();
  const response = await fetch(address, { cache, signal: giveUp.signal });
  const watch = new TransformStream({
    transform(chunk, onwards) {
      waitAnew();
      heard?.(chunk.length);
      onwards.enqueue(chunk);
    },
    flush: () => clearTimeout(timer),
  });
  return new Response(response.body?.pipeThrough(watch), response);
}

/** Whether the player pays for data, so far as the browser tells. */
function isMetered() {
  const { connection } = /** @type {{ connection?: Record<string, unknown> }} */ (navigator);
  return connection?.saveData === true || connection?.type === "cellular";
}
