/**
 * Home's further sections, below the Play cards. Each is one line in `SECTIONS`, such as
 * `lazy(() => import("../daily/Section"), { quiet: true })`.
 *
 * A section draws a `<HomeSection>`, or null when it has nothing to show.
 */

import type { FunctionComponent } from "preact";
import { lazy } from "../../ui/lazy";

const SECTIONS: FunctionComponent[] = [
  // In order from the top: quick match, recent opponents, the daily deal, the regulars.
  lazy(() => import("./regulars/Section"), { quiet: true }),
];

export default function Sections() {
  return (
    <div class="home-sections">
      {SECTIONS.map((Section, at) => (
        <Section key={at} />
      ))}
    </div>
  );
}
