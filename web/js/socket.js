// A relay can send a frame of any size. This drops a large one before anything parses or copies it.

const MAX_FRAME = 8192;

class BoundedSocket extends WebSocket {
  /** @param {string} url */
  constructor(url) {
    super(url);
    this.addEventListener("message", (event) => {
      const fits = typeof event.data === "string" && event.data.length <= MAX_FRAME;
      if (!fits) event.stopImmediatePropagation();
    });
  }
}

// Made here, since a class that has passed through MicroPython can no longer be constructed.
export const RELAY_OPTIONS = {
  websocketImplementation: BoundedSocket,
  // Python checks signatures later, after the limit on rate and the cheaper checks.
  verifyEvent: () => true,
};
