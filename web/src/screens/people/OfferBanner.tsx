/** Importing this starts to follow the player's games, and shows offers away from Home. */

import { useEffect, useState } from "preact/hooks";
import { isMultiplayer } from "../../domain/seats";
import { language } from "../../lib/i18n/strings";
import { address } from "../../lib/router";
import { useObservable } from "../../lib/useObservable";
import { peek } from "../../sync/db";
import { followChanges, gameOnScreen } from "../../sync/followGames";
import { activeGames } from "../../sync/games";
import { Button } from "../../ui/Button";
import { CLOSE } from "../../ui/icons";
import { mount } from "../../ui/mount";
import { toast } from "../../ui/toast";
import { OfferCard, offerText } from "./OfferCard";
import { isOfferToYou } from "./offers";
import { t } from "./strings";

/** Screens on which a game is being played. */
const TABLES = /^\/(learn\/|play\/|g\/\w+\/?$)/;

const HEADER_HEIGHT = 120;

const announced = new Set<string>();

/** At a table an offer is one passing message that takes no tap. Elsewhere it can be answered. */
function OfferBanner() {
  useObservable(language);
  const path = useObservable(address).split("?")[0];
  const [postponed, setPostponed] = useState<string[]>([]);
  const offers = (useObservable(activeGames) ?? []).filter(isOfferToYou);
  const atTable = TABLES.test(path);

  useEffect(() => {
    for (const offer of offers.filter((it) => !announced.has(it.id))) {
      announced.add(offer.id);
      // The result sheet has its own rematch.
      const shown = peek("summaries", gameOnScreen() ?? "");
      const onSheet = offer.progress?.offer?.rematch && shown?.result && isMultiplayer(shown);
      if (atTable && !onSheet && offer.id !== gameOnScreen()) toast(t.atHome(offerText(offer)));
    }
  });

  // Home has the offer in its header, until that is scrolled away.
  const [scrolled, setScrolled] = useState(false);
  useEffect(() => {
    const update = () => setScrolled(scrollY > HEADER_HEIGHT);
    addEventListener("scroll", update, { passive: true });
    return () => removeEventListener("scroll", update);
  }, []);

  const offer =
    (path !== "/" || scrolled) && !atTable && offers.find((it) => !postponed.includes(it.id));
  return (
    <div aria-live="polite">
      {offer && (
        <aside class="arrival" aria-label={t.offers}>
          <OfferCard key={offer.id} game={offer} />
          <Button
            kind="quiet"
            icon={CLOSE}
            label={t.later}
            onClick={() => setPostponed([...postponed, offer.id])}
          />
        </aside>
      )}
    </div>
  );
}

followChanges();
mount(OfferBanner);
