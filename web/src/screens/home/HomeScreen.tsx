import "./home.css";
import { useEffect, useState } from "preact/hooks";
import { reachable } from "../../api/reachable";
import { GAME_NAMES } from "../../games/registry";
import { installability } from "../../lib/install";
import { hasNavigated } from "../../lib/router";
import { useTitle } from "../../lib/title";
import { useObservable } from "../../lib/useObservable";
import { activeGames, me, refresh } from "../../sync/games";
import { Icon } from "../../ui/Icon";
import { CHART, CLOCK, GEAR, PEOPLE, SHIELD } from "../../ui/icons";
import { lazy } from "../../ui/lazy";
import { Notices } from "../notices/watch";
import { GameCard } from "./GameCard";
import { t } from "./strings";

const ActiveGames = lazy(() => import("./ActiveGames"));
const Offline = lazy(() => import("./Offline"), { quiet: true });
const Sections = lazy(() => import("./Sections"), { quiet: true });
const Install = lazy(() => import("./Install"), { quiet: true });

export default function HomeScreen() {
  const stats = useObservable(me)?.stats;
  const games = useObservable(activeGames);
  const installable = ["ready", "ios"].includes(useObservable(installability));
  const offline = !useObservable(reachable);
  // On a first visit the sections wait, so that they don't slow a deal that is asked for at once.
  const [settled, settle] = useState(hasNavigated || !!navigator.serviceWorker?.controller);
  useTitle();
  useEffect(() => {
    // Start-up has already fetched the games. This refreshes them on return from another screen.
    if (hasNavigated) refresh();
    const timer = setTimeout(settle, 1000, true);
    return () => clearTimeout(timer);
  }, []);

  const links = [
    ["/friends", PEOPLE, t.friends],
    ["/history", CLOCK, t.history],
    ["/stats", CHART, t.stats],
    ["/settings", GEAR, t.settings],
  ];
  return (
    <div class="home">
      <header>
        <div class="brand">
          <div class="tile" />
          <h1>Deste</h1>
          {installable && <Install />}
        </div>
        {/* Both states have one height, so that the Play buttons don't shift when games load. */}
        <div class="welcome">
          {games?.length ? (
            <ActiveGames games={games} />
          ) : (
            <p hidden={!games}>
              <em>{t.tagline}</em> {t.features}
            </p>
          )}
        </div>
      </header>
      <div class="frieze" />
      <main>
        <Notices />
        {GAME_NAMES.map((game) => (
          <GameCard key={game} game={game} stats={stats?.[game]} />
        ))}
        {offline && <Offline />}
        {settled && <Sections />}
        <a class="fair" href="/fair">
          <Icon d={SHIELD} />
          {t.fair}
        </a>
      </main>
      <nav>
        {links.map(([href, icon, name]) => (
          <a key={href} href={href}>
            <Icon d={icon} />
            {name}
          </a>
        ))}
      </nav>
    </div>
  );
}
