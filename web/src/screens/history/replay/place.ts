/** Where a replay stands. It follows the address, the keys and its own clock. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { prefs } from "../../../lib/prefs";
import { navigate } from "../../../lib/router";
import { indexOf, type Stop } from "./timeline";

const BEATS = { slow: 1500, normal: 1000, fast: 600, instant: 250 };

/** Safari throws if the address changes a hundred times in ten seconds, as scrubbing would. */
const SETTLE = 150;

export function usePlace(stops: Stop[], seq: number | null, addressOf: (seq: number) => string) {
  const [index, setIndex] = useState(() => indexOf(stops, seq));
  const [playing, setPlaying] = useState(false);
  const written = useRef(seq);
  const last = stops.length - 1;
  const at = Math.min(index, last);

  function go(to: number): void {
    setPlaying(false);
    setIndex(Math.max(0, Math.min(last, to)));
  }

  function toggle(): void {
    if (!playing) setIndex(at === last ? 0 : at + 1);
    setPlaying(!playing);
  }

  useLayoutEffect(() => {
    if (seq !== written.current) go(indexOf(stops, seq));
    written.current = seq;
  }, [seq]);

  useEffect(() => {
    if (at === indexOf(stops, written.current)) return;
    const from = location.href;
    const timer = setTimeout(() => {
      // The next screen may still be on its way, and must not be pulled back.
      if (location.href !== from) return;
      written.current = stops[at].seq;
      navigate(addressOf(stops[at].seq), { replace: true });
    }, SETTLE);
    return () => clearTimeout(timer);
  }, [at]);

  useEffect(() => {
    if (at === last) return setPlaying(false);
    const timer = playing ? setTimeout(setIndex, BEATS[prefs.value.speed], at + 1) : undefined;
    return () => clearTimeout(timer);
  }, [playing, at]);

  useLayoutEffect(() => {
    function press(event: KeyboardEvent): void {
      const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
      const taken = (event.target as Element).closest("input, dialog") || event.defaultPrevented;
      if (taken || event.altKey || event.metaKey || event.ctrlKey) return;
      if (to !== undefined) go(to);
      else if (event.key === " " && !(event.target as Element).closest("button, a")) toggle();
      else return;
      event.preventDefault();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });

  return { index: at, last, playing, go, toggle };
}
