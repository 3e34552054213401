import { useEffect, useState } from "preact/hooks";

const IDLE_AFTER = 30_000;
const SIGNS = ["pointerdown", "pointermove", "keydown", "scroll", "visibilitychange"];

/** False once the page has been left alone for a while, so that polling can let the radio sleep. */
export function useAttention(): boolean {
  const [attended, setAttended] = useState(true);
  useEffect(() => {
    const unmounted = new AbortController();
    let timer: ReturnType<typeof setTimeout>;
    function renew() {
      setAttended(!document.hidden);
      clearTimeout(timer);
      timer = setTimeout(() => setAttended(false), IDLE_AFTER);
    }
    for (const sign of SIGNS)
      document.addEventListener(sign, renew, { passive: true, signal: unmounted.signal });
    renew();
    return () => {
      unmounted.abort();
      clearTimeout(timer);
    };
  }, []);
  return attended;
}
