import "./home.css";
import { useEffect } from "preact/hooks";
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
const Install = lazy(() => import("./Install"), { quiet: true });

export default function HomeScreen() {
  const stats = useObservable(me)?.stats;
  const going = useObservable(activeGames);
  const installable = ["ready", "ios"].includes(useObservable(installability));
  useTitle();
  useEffect(() => {
    // The app's start has asked already; this is for coming back from a game.
    if (hasNavigated) refresh();
  }, []);

  const places = [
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
        {/* One height for both, so that the Play buttons never move under a thumb. */}
        <div class="welcome">
          {going?.length ? (
            <ActiveGames games={going} />
          ) : (
            <p hidden={!going}>
              <em>{t.motto}</em> {t.promise}
            </p>
          )}
        </div>
      </header>
      <div class="frieze" />
      <main>
        <Notices />
        <GameCard game="pisti" stats={stats?.pisti} />
        <GameCard game="piles" stats={stats?.piles} />
        <a class="fair" href="/fair">
          <Icon d={SHIELD} />
          {t.fair}
        </a>
      </main>
      <nav>
        {places.map(([href, icon, name]) => (
          <a key={href} href={href}>
            <Icon d={icon} />
            {name}
          </a>
        ))}
      </nav>
    </div>
  );
}
