/** A replay's current position, driven by the address, the keyboard and autoplay. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { prefs } from "../../../lib/prefs";
import { navigate } from "../../../lib/router";
import { indexOf, type Position } from "./timeline";

const STEP_MS = { slow: 1500, normal: 1000, fast: 600, instant: 250 };

/** Safari throws if the address changes a hundred times in ten seconds, as scrubbing would. */
const ADDRESS_DELAY_MS = 150;

export function usePosition(
  positions: Position[],
  seq: number | null,
  addressOf: (seq: number) => string,
) {
  const [index, setIndex] = useState(() => indexOf(positions, seq));
  const [playing, setPlaying] = useState(false);
  const seqInAddress = useRef(seq);
  const last = positions.length - 1;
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
    if (seq !== seqInAddress.current) go(indexOf(positions, seq));
    seqInAddress.current = seq;
  }, [seq]);

  useEffect(() => {
    if (at === indexOf(positions, seqInAddress.current)) return;
    const from = location.href;
    const timer = setTimeout(() => {
      // The next screen may still be loading, and its address must not be overwritten.
      if (location.href !== from) return;
      seqInAddress.current = positions[at].seq;
      navigate(addressOf(positions[at].seq), { replace: true });
    }, ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [at]);

  useEffect(() => {
    if (at === last) return setPlaying(false);
    const timer = playing ? setTimeout(setIndex, STEP_MS[prefs.value.speed], at + 1) : undefined;
    return () => clearTimeout(timer);
  }, [playing, at]);

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
      const handled = (event.target as Element).closest("input, dialog") || event.defaultPrevented;
      if (handled || event.altKey || event.metaKey || event.ctrlKey) return;
      if (to !== undefined) go(to);
      else if (event.key === " " && !(event.target as Element).closest("button, a")) toggle();
      else return;
      event.preventDefault();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });

  return { index: at, last, playing, go, toggle };
}
