import "../../ui/rules-page/rules.css";
import type { GameName } from "../../domain/types";
import { gameOf, pages } from "../../games/registry";
import type { ScreenProps } from "../../lib/router";
import { Button } from "../../ui/Button";
import { BULB } from "../../ui/icons";
import { Page } from "../../ui/Page";
import { t } from "../../ui/rules-page/strings";

export default function RulesScreen({ params }: ScreenProps) {
  const game = params.game as GameName;
  const { RulesPage } = pages[game];
  return (
    <Page
      title={t.title(gameOf(game).title)}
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
      <RulesPage />
    </Page>
  );
}
