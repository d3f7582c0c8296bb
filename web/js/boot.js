// What must happen before Python arrives, or where it never does. The build inlines this file.
// Until `data-state` is set the page shows its apology, so a browser that cannot parse this
// script still says something plain.

(() => {
  const root = document.documentElement;
  const supported =
    typeof WebAssembly === "object" &&
    typeof HTMLDialogElement === "function" &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("height", "1dvh");
  if (!supported) return;
  root.dataset.state = "loading";

  /**
   * Calls a method and reports an exception as a value: one that is thrown through
   * MicroPython cannot be caught there. Nor can it take in a text of a megabyte, so `boxed`
   * is the value as an object, which can be measured, sliced and passed on from outside.
   * @param {any} target
   * @param {string} method
   * @param {unknown[]} values
   */
  const attempt = (target, method, ...values) => {
    try {
      const value = target[method](...values) ?? null;
      return { ok: true, value, boxed: value === null ? null : Object(value) };
    } catch (_) {
      return { ok: false, value: null, boxed: null };
    }
  };
  Object.assign(window, { attempt, installOffer: null });

  // The browser offers this once, and may do so before Python listens.
  addEventListener("beforeinstallprompt", (installOffer) => {
    installOffer.preventDefault();
    Object.assign(window, { installOffer });
  });

  /** @param {string} id */
  const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const isLoading = () => root.dataset.state === "loading";
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  const showRememberedSettings = () => {
    try {
      const folder = sessionStorage["kotha:playing"] ?? localStorage["kotha:playing"] ?? "0";
      const own = folder === "0" ? "kotha:" : `kotha:of:${folder}:`;
      byId("resume").hidden = !localStorage[`${own}match`];
      byId("next").toggleAttribute("data-unknown", `${own}progress` in localStorage);
      const settings = JSON.parse(localStorage.getItem("kotha:settings") ?? "{}");
      const { elements } = /** @type {HTMLFormElement} */ (byId("settings"));
      for (const [name, value] of Object.entries(settings)) {
        const control = /** @type {HTMLInputElement | null} */ (elements.namedItem(name));
        if (!control) continue;
        const usual = control.value;
        control.value = value;
        if (!control.value) control.value = usual;
      }
    } catch (_) {
      // Python tells the player what is wrong with storage.
    }
  };

  // A press that comes early is marked, and Python repeats it.
  addEventListener("click", (event) => {
    const pressed = event.target instanceof Element && event.target.closest("[data-early]");
    if (!pressed || !isLoading()) return;
    event.preventDefault();
    document.querySelector("[aria-busy]")?.removeAttribute("aria-busy");
    pressed.setAttribute("aria-busy", "true");
  });

  parsed.then(() => {
    showRememberedSettings();
    const pyscript = document.createElement("script");
    pyscript.type = "module";
    pyscript.src = /** @type {HTMLLinkElement} */ (byId("pyscript")).href;
    document.head.append(pyscript);
  });
})();
