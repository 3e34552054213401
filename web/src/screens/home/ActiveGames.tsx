import "./active-games.css";
import type { Listed } from "../../sync/derived";
import { OfferCard, offerText } from "../people/OfferCard";
import { isOfferToYou } from "../people/offers";
import { t as people } from "../people/strings";
import { arranged } from "./arranged";
import { GameLink } from "./GameLink";
import { t } from "./strings";

function showRest(): void {
  const rest = document.querySelector(".more-games");
  rest?.scrollIntoView({ block: "center" });
  rest?.querySelector("a")?.focus({ preventScroll: true });
}

/** The most urgent offer or games in progress, side by side in the header. */
export default function ActiveGames({ games }: { games: Listed[] }) {
  const { top, rest } = arranged(games);
  const offer = top.find(isOfferToYou);
  const yours = rest.filter((game) => game.your_turn).length;
  return (
    <>
      <span class="sr-only" role="status">
        {offer && offerText(offer)}
      </span>
      <ul class="going" aria-label={t.activeGames}>
        {top.map((game) => (
          <li key={game.id}>
            {game === offer ? <OfferCard game={game} /> : <GameLink game={game} all={games} />}
          </li>
        ))}
        {rest.length > 0 && (
          <li class={offer ? "rest beside-offer" : "rest"}>
            <button type="button" onClick={showRest}>
              {people.more(rest.length)} {yours > 0 && <small>{people.moreYours(yours)}</small>}
            </button>
          </li>
        )}
      </ul>
    </>
  );
}
