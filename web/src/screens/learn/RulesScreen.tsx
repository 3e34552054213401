import "../../ui/rules-page/rules.css";
import type { GameName } from "../../domain/types";
import { PilesRules } from "../../games/piles/rules-page/RulesPage";
import { PistiRules } from "../../games/pisti/rules-page/RulesPage";
import type { ScreenProps } from "../../lib/router";
import { Button } from "../../ui/Button";
import { BULB } from "../../ui/icons";
import { Page } from "../../ui/Page";
import { t } from "../../ui/rules-page/strings";
import { t as shared } from "../../ui/strings";

export default function RulesScreen({ params }: ScreenProps) {
  const game = params.game as GameName;
  return (
    <Page
      title={t.title(shared.games[game])}
      class="rules"
      footer={
        <div class="buttons">
          <Button icon={BULB} href={`/learn/${game}`}>
            {t.tutorial}
          </Button>
          <Button kind="primary" href={`/play/${game}`}>
            {t.play}
          </Button>
        </div>
      }
    >
      {game === "pisti" ? <PistiRules /> : <PilesRules />}
    </Page>
  );
}
