// Chooses the language, and puts the first page into it before Python arrives.

(() => {
  const KEY = "kotha:language";
  const ECHO_MS = 400;
  const address = new URL(location.href);
  const asked = address.searchParams.get("lang");
  let remembered = null;
  try {
    if (asked && asked in LANGUAGES) {
      localStorage.setItem(KEY, JSON.stringify({ version: 1, language: asked }));
      // Where nothing can be stored, the choice stays in the address.
      address.searchParams.delete("lang");
      history.replaceState(history.state, "", address);
    }
    remembered = JSON.parse(localStorage.getItem(KEY) ?? "{}").language;
  } catch (_) {
    // The browser's own languages decide.
  }
  const wishes = [asked, remembered, ...navigator.languages.map((tag) => tag.split("-")[0])];
  const code = wishes.find((wish) => Object.keys(LANGUAGES).includes(wish)) ?? "en";
  const words = LANGUAGES[code];
  document.documentElement.lang = code;

  const translate = () => {
    const walker = document.createTreeWalker(document, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const name of ["aria-label", "placeholder"]) {
      for (const element of document.querySelectorAll(`[${name}]`)) {
        nodes.push(/** @type {Attr} */ (element.getAttributeNode(name)));
      }
    }
    for (const node of nodes) {
      const text = node.nodeValue ?? "";
      if (words[text.trim()]) node.nodeValue = text.replace(text.trim(), words[text.trim()]);
    }
    for (const link of document.querySelectorAll("#languages a")) {
      link.toggleAttribute("hidden", link.getAttribute("lang") === code);
      link.addEventListener("click", (event) => {
        // Back should leave the app, not undo the switch.
        event.preventDefault();
        // The second half of a double tap would land on the link back.
        if (asked && event.timeStamp < ECHO_MS) return;
        location.replace(link.getAttribute("href") ?? "");
      });
    }
  };
  addEventListener("DOMContentLoaded", translate);
})();
