// One press, one action. It is not Python, since presses begin before Python arrives.
//
// A button often gives way to something else, which the second half of a double tap would press.
// So for a moment a small shield lies where it was pressed. The board is not a button, and a chain
// can be taken at any speed. A button marked `data-guarded`, such as one that gives help, waits
// longer after any other, and for as long as the taps keep coming.

(() => {
  const ECHO_MS = 350;
  const GUARD_MS = 1200;
  const BUTTONS = "button, a[href]";

  addEventListener("DOMContentLoaded", () => {
    const shield = /** @type {HTMLElement} */ (document.getElementById("shield"));
    /** @type {Animation | undefined} */
    let timer;

    /**
     * An animation's time starts with its first frame, however long the press's work takes.
     * @param {number} milliseconds
     */
    const lowerAfter = (milliseconds) => {
      timer?.cancel();
      timer = shield.animate(null, milliseconds);
      timer.onfinish = () => {
        shield.hidden = true;
      };
    };

    /** @type {Animation | undefined} */
    let guardTimer;
    const guard = () => {
      guardTimer?.cancel();
      guardTimer = shield.animate(null, GUARD_MS);
      shield.parentElement?.setAttribute("data-pressed", "");
      guardTimer.onfinish = () => shield.parentElement?.removeAttribute("data-pressed");
    };

    /** @param {MouseEvent} event */
    const raise = (event) => {
      const button = event.target instanceof Element && event.target.closest(BUTTONS);
      const isHeld = guardTimer?.playState === "running";
      if (!button && isHeld && !(/** @type {Element} */ (event.target).closest("svg"))) guard();
      if (!button || button.hasAttribute("data-repeats")) return;
      if (!button.hasAttribute("data-guarded")) guard();
      if (event.detail) shield.style.transform = `translate(${event.x}px,${event.y}px)`;
      // Of clicks with no pointer, only an early press that Python repeats has a finger near it.
      else if (event.isTrusted || !button.hasAttribute("data-early")) return;
      shield.hidden = false;
      lowerAfter(ECHO_MS);
    };
    addEventListener("click", raise, true);

    // A tap lands where the finger lifts, so the shield outlasts a touch that it has met.
    addEventListener("pointerdown", ({ target, pointerId }) => {
      if (shield.hidden || !(target === shield || target instanceof HTMLDialogElement)) return;
      lowerAfter(3 * ECHO_MS);
      shield.setPointerCapture(pointerId);
    });
    shield.addEventListener("pointerup", () => lowerAfter(ECHO_MS / 3));
  });

  /** @type {KeyboardEvent | null} */
  let lastPress = null;

  /**
   * The same for Enter and Space, whose press may move the focus.
   * @param {KeyboardEvent} event
   */
  const dropEcho = (event) => {
    const before = lastPress;
    const target = /** @type {Element} */ (event.target);
    const presses = ["Enter", " "].includes(event.key);
    lastPress = presses ? event : null;
    const follows = before && (event.repeat || event.timeStamp - before.timeStamp < ECHO_MS);
    if (presses && follows && target.matches(`:is(${BUTTONS}, [data-line]):not([data-repeats])`)) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener("keydown", dropEcho, true);
})();
