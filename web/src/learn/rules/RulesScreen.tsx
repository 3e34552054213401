import "./rules.css";
import type { GameName } from "../../rules/types";
import { Button } from "../../shell/Button";
import { BULB } from "../../shell/icons";
import { Page } from "../../shell/Page";
import type { ScreenProps } from "../../shell/routes";
import { t as shared } from "../../shell/strings";
import { PilesRules } from "./PilesRules";
import { PistiRules } from "./PistiRules";
import { t } from "./strings";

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
