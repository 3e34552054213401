import "./home.css";
import { useEffect } from "preact/hooks";
import { Notices } from "../notices/watch";
import { installability } from "../offline/install";
import { Icon } from "../shell/Icon";
import { CHART, CLOCK, GEAR, PEOPLE, SHIELD } from "../shell/icons";
import { lazy } from "../shell/lazy";
import { moved } from "../shell/router";
import { useTitle } from "../shell/title";
import { activeGames, me, refresh } from "../sync/games";
import { useWatched } from "../sync/useWatched";
import { GameCard } from "./GameCard";
import { t } from "./strings";

const Going = lazy(() => import("./Going"));
const Install = lazy(() => import("./Install"), { quiet: true });

export default function HomeScreen() {
  const stats = useWatched(me)?.stats;
  const going = useWatched(activeGames);
  const installable = ["ready", "ios"].includes(useWatched(installability));
  useTitle();
  useEffect(() => {
    // The app's start has asked already; this is for coming back from a game.
    if (moved) refresh();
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
            <Going games={going} />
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
