import type { Listed } from "../../sync/derived";
import { OfferCard } from "../people/OfferCard";
import { isOfferToYou } from "../people/offers";
import { t } from "../people/strings";
import { arranged } from "./arranged";
import { GameLink } from "./GameLink";
import { HomeSection } from "./HomeSection";

/** The games in progress for which the header has no room. */
export default function MoreGames({ games }: { games: Listed[] }) {
  const { rest } = arranged(games);
  if (!rest.length) return null;
  return (
    <HomeSection title={t.moreGames} class="more-games">
      <ul>
        {rest.map((game) => (
          <li key={game.id}>
            {isOfferToYou(game) ? <OfferCard game={game} /> : <GameLink game={game} all={games} />}
          </li>
        ))}
      </ul>
    </HomeSection>
  );
}
