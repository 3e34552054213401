let slept = 0;
const offset = () => Date.now() - performance.now();
let offsetWhenHidden = offset();

// `performance.now()` stops while a phone sleeps, and only the wall clock knows for how long.
globalThis.document?.addEventListener?.("visibilitychange", () => {
  if (document.hidden) offsetWhenHidden = offset();
  else slept += Math.max(offset() - offsetWhenHidden, 0);
});

/** Milliseconds for a countdown. Setting the device's clock while the page shows doesn't move it. */
export const steadyNow = (): number => performance.now() + slept;
