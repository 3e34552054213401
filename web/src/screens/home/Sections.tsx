/**
 * Home's further sections, below the Play cards. Each is one line in `SECTIONS`, such as
 * `lazy(() => import("./daily/Section"), { quiet: true })`.
 *
 * A section draws a `<HomeSection>`, or null when it has nothing to show.
 */

import "./sections.css";
import type { FunctionComponent } from "preact";
import { useObservable } from "../../lib/useObservable";
import { activeGames } from "../../sync/games";
import { lazy } from "../../ui/lazy";
import { OpponentsSection } from "./opponents/Section";

const MoreGames = lazy(() => import("./MoreGames"));

const SECTIONS: FunctionComponent[] = [
  lazy(() => import("./EndedWithoutYou"), { quiet: true }),
  lazy(() => import("./daily/Takers"), { quiet: true }),
  lazy(() => import("./quick/Section"), { quiet: true }),
  OpponentsSection,
  lazy(() => import("./daily/Section"), { quiet: true }),
  lazy(() => import("./regulars/Section"), { quiet: true }),
];

export default function Sections() {
  const games = useObservable(activeGames) ?? [];
  return (
    <div class="home-sections">
      {games.length > 1 && <MoreGames games={games} />}
      {SECTIONS.map((Section, at) => (
        <Section key={at} />
      ))}
    </div>
  );
}
