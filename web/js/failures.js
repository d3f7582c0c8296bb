// Tells the player when Kotha cannot start, or meets an error that nothing caught. Python may be
// the very thing that is missing or broken.

(() => {
  const SLOW_MS = 20_000;
  const GIVEN_UP_MS = 60_000;
  const root = document.documentElement;
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const OWN_FOLDERS = ["runtime/", "code/"].map((folder) => new URL(folder, location.href).href);

  /** @param {unknown} text An address, or a stack of them. */
  const namesOwnFile = (text) => OWN_FOLDERS.some((folder) => String(text).includes(folder));

  /** @param {unknown} text */
  const isForeign = (text) => /:\/\/\S+\.m?js\b/.test(String(text)) && !namesOwnFile(text);

  /** @param {"slow" | "not-loaded" | "broken"} kind */
  const tell = async (kind) => {
    await parsed;
    const notice = /** @type {HTMLElement} */ (document.getElementById("failure"));
    const isLoading = root.dataset.state === "loading";
    if (kind === "broken" ? isLoading : !isLoading) return;
    if (kind === "slow" && !notice.hidden) return;
    notice.dataset.kind = kind;
    notice.hidden = false;
  };

  // Hosts and extensions add scripts of their own, whose failures are not Kotha's. PyScript waits
  // for ever on a file that fails, so that too is noticed here.
  /** @param {Event} event */
  const noticeError = (event) => {
    const { target } = event;
    if (event instanceof ErrorEvent) {
      if (namesOwnFile(event.filename)) tell("not-loaded");
      if (event.error && !isForeign(event.filename)) tell("broken");
    } else if (target instanceof HTMLScriptElement || target instanceof HTMLLinkElement) {
      if (namesOwnFile("src" in target ? target.src : target.href)) tell("not-loaded");
    }
  };
  addEventListener("error", noticeError, true);
  addEventListener("unhandledrejection", ({ reason }) => {
    if (namesOwnFile(`${reason} ${reason?.stack}`)) tell("not-loaded");
    if (!isForeign(reason?.stack)) tell("broken");
  });
  setTimeout(tell, SLOW_MS, "slow");
  setTimeout(tell, GIVEN_UP_MS, "not-loaded");

  addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("#failure button");
    if (!button) return;
    if (button.id === "reload") location.reload();
    else button.parentElement?.setAttribute("hidden", "");
  });
})();
