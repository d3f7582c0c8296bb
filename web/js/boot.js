// What must happen before Python arrives, or where it never does. The build inlines this file.
// Until `data-state` is set the page shows its apology, so a browser that cannot parse this
// script still says something plain.

(() => {
  const root = document.documentElement;
  // MicroPython needs WebAssembly's exceptions, PyScript the second, and Kotha itself the rest.
  const needs = ["structuredClone", "HTMLDialogElement", "TransformStream"];
  if (!("Tag" in (window.WebAssembly ?? {}) && needs.every((name) => name in window))) return;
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
  // The least module with a vector in it: only the type of a function that returns one.
  const SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];
  const hasSimd = WebAssembly.validate(new Uint8Array(SIMD));
  const canRunMaster = hasSimd && "DecompressionStream" in window;
  Object.assign(window, { attempt, hasSimd, canRunMaster, installOffer: null });
  Object.assign(window, { firstBundle: fetchBundle("page") });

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
      byId("resume").hidden = !byId("home").toggleAttribute(
        "data-resumes",
        `${own}match` in localStorage,
      );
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

  // The styles show and hide by these. Older browsers' selectors cannot ask the form itself.
  const noteChoices = () => {
    const choices = [...new FormData(/** @type {HTMLFormElement} */ (byId("settings")))];
    byId("home").dataset.chosen = choices.map((choice) => choice.join("=")).join(" ");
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
    noteChoices();
    byId("settings").addEventListener("change", noteChoices, true);
    const pyscript = document.createElement("script");
    pyscript.type = "module";
    pyscript.src = /** @type {HTMLLinkElement} */ (byId("pyscript")).href;
    document.head.append(pyscript);
  });
})();
