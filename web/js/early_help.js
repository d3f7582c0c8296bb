// Opens How to play while Python is still on its way. It leaves the history as the router would.

addEventListener("DOMContentLoaded", () => {
  const root = document.documentElement;
  const isLoading = () => root.dataset.state === "loading";
  /** @param {string} id */
  const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const [home, link] = ["home", "how"].map(byId);

  const follow = async () => {
    if (!isLoading()) return;
    if (location.hash === "#help" && !byId("help")) {
      link.setAttribute("aria-busy", "true");
      // If it fails, Python tries again when it comes.
      await fetchBundle("help");
      link.removeAttribute("aria-busy");
      if (!isLoading()) return;
    }
    if (!byId("help")) return;
    home.hidden = location.hash === "#help";
    byId("help").hidden = !home.hidden;
    if (home.hidden) scrollTo(0, 0);
  };

  link.addEventListener("click", (event) => {
    if (!isLoading()) return;
    event.preventDefault();
    document.querySelector("[aria-busy]")?.removeAttribute("aria-busy");
    if (location.hash !== "#help") {
      const depth = history.state?.depth ?? 0;
      history.replaceState({ depth, dialog: false }, "");
      history.pushState({ depth: depth + 1, dialog: false }, "", "#help");
    }
    follow();
  });

  addEventListener("click", ({ target }) => {
    if (!isLoading() || !(target instanceof Element && target.closest("[data-back]"))) return;
    if (history.state?.depth) history.back();
    else location.replace("#");
  });

  addEventListener("popstate", follow);
  follow();
});
