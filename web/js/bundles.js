// Fetches the bundles. The first, and How to play, are wanted before Python has arrived.

/**
 * Its markup is added to the page. The status is the host's, or 0 if that did not answer.
 * @param {string} name
 * @returns {Promise<{ status: number, files?: Record<string, string> }>}
 */
// biome-ignore lint/correctness/noUnusedVariables: the other scripts, and Python, call it
function fetchBundle(name) {
  const download = async () => {
    const address = `code/${name}.${BUNDLES[name]}.${document.documentElement.lang}.json`;
    const response = await patientFetch(address, "default");
    if (!response.ok) return { status: response.status };
    const { files, markup } = await response.json();
    if (markup && !document.getElementById(`bundle-${name}`)) {
      document.getElementById("notices")?.insertAdjacentHTML("beforebegin", markup);
    }
    return { status: response.status, files };
  };
  return download().catch(() => ({ status: 0 }));
}
