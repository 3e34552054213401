import "../../ui/rules-page/rules.css";
import type { GameName } from "../../domain/types";
import { gameOf, pages } from "../../games/registry";
import { backTo, type ScreenProps, trail } from "../../lib/router";
import { Button } from "../../ui/Button";
import { BULB } from "../../ui/icons";
import { Page } from "../../ui/Page";
import { t } from "../../ui/rules-page/strings";

/** The table or invitation from which the reader came, unless they have been home since. */
function gameLeft(): string | undefined {
  const places = trail().filter((address) => /^\/($|\?|[gj]\/[^/]+$)/.test(address));
  return places.at(-1)?.match(/^\/[gj]\/.*/)?.[0];
}

export default function RulesScreen({ params }: ScreenProps) {
  const game = params.game as GameName;
  const { RulesPage } = pages[game];
  const left = gameLeft();
  return (
    <Page
      title={t.title(gameOf(game).title)}
      class="rules"
      footer={
        <div class="buttons">
          <Button icon={BULB} href={`/learn/${game}`}>
            {t.tutorial}
          </Button>
          {left ? (
            <Button kind="primary" onClick={() => backTo(left)}>
              {t.backToGame}
            </Button>
          ) : (
            <Button kind="primary" href={`/play/${game}`}>
              {t.play}
            </Button>
          )}
        </div>
      }
    >
      <RulesPage />
    </Page>
  );
}
