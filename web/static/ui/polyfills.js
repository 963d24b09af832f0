// What the client uses and its oldest browsers lack: Chromium 87 and Safari 15.0.

// Before Chromium 92 and Safari 15.4.
if (!Array.prototype.at) {
  Object.defineProperty(Array.prototype, "at", {
    /** @type {(this: unknown[], index: number) => unknown} */
    value(index) {
      return this[index < 0 ? this.length + index : index];
    },
  });
}

// Before Chromium 90 a listener's signal is ignored, so a screen that has gone would still hear every key.
if (!signalRemovesListeners()) {
  const listen = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    const signal = typeof options === "object" ? options.signal : undefined;
    if (signal?.aborted) return;
    const target = this ?? window;
    listen.call(target, type, listener, options);
    if (signal) listen.call(signal, "abort", () => target.removeEventListener(type, listener, options));
  };
}

function signalRemovesListeners() {
  const [target, life] = [new EventTarget(), new AbortController()];
  let heard = false;
  const hear = () => {
    heard = true;
  };
  target.addEventListener("test", hear, { signal: life.signal });
  life.abort();
  target.dispatchEvent(new Event("test"));
  return !heard;
}

// Before Safari 15.4. This is as much of a modal dialog as a sheet uses, and overlays.css does the rest.
const sample = document.createElement("dialog");
if (!sample.showModal) Object.assign(Object.getPrototypeOf(sample), { showModal });

/** @this {HTMLDialogElement} */
function showModal() {
  const [opener, life] = [document.activeElement, new AbortController()];
  const backdrop = Object.assign(document.createElement("div"), { className: "backdrop" });
  const isTop = () => [...document.querySelectorAll("dialog[open]")].pop() === this;
  const enter = () => this.querySelector("button")?.focus();

  this.close = () => {
    if (life.signal.aborted) return;
    life.abort();
    backdrop.remove();
    this.removeAttribute("open");
    if (opener instanceof HTMLElement) opener.focus();
    setTimeout(() => this.dispatchEvent(new Event("close")));
  };
  backdrop.onclick = () => this.close();
  const { signal } = life;
  addEventListener("keydown", (e) => e.key === "Escape" && !e.defaultPrevented && isTop() && this.close(), {
    signal,
  });
  addEventListener("focusin", () => isTop() && !this.contains(document.activeElement) && enter(), { signal });

  this.before(backdrop);
  for (const [name, value] of Object.entries({ open: "", role: "dialog", "aria-modal": "true" }))
    this.setAttribute(name, value);
  enter();
}

export {};
