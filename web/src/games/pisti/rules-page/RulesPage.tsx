import { Figure, Marked, Onto, Part, Points, Spread, Worth } from "../../../ui/rules-page/figures";
import { t as shared } from "../../../ui/rules-page/strings";
import { bonus, MAJORITY, worth } from "../rules/laws";
import { t } from "./strings";

function Take({ card, pile, caption }: { card: string; pile: string; caption: string }) {
  const points = bonus(card, pile.split(" "));
  return (
    <Figure caption={caption}>
      <Marked card={card} look="lit" mark={points ? `+${points}` : undefined} />
      <Onto />
      <Spread cards={pile} />
    </Figure>
  );
}

export function PistiRules() {
  return (
    <>
      <p class="lead">{t.lead}</p>
      <Part title={t.deal} text={t.dealText}>
        <Figure caption={t.dealFigure}>
          <Spread cards="- - - 7H" />
        </Figure>
      </Part>
      <Part title={t.turn} text={t.turnText}>
        <div class="figure-pair">
          <Take card="9S" pile="4C KH 9D" caption={t.match} />
          <Take card="JH" pile="AS 6D QC" caption={t.jack} />
        </div>
      </Part>
      <Part title={t.pisti} text={t.pistiText}>
        <div class="figure-pair">
          <Take card="5H" pile="5C" caption={t.ten} />
          <Take card="JS" pile="JD" caption={t.twenty} />
        </div>
      </Part>
      <Part title={t.score} text={t.scoreText}>
        <Worth
          rows={[
            ["TD", t.worth[0], shared.points(worth("TD"))],
            ["2C", t.worth[1], shared.points(worth("2C"))],
            ["AH", t.worth[2], shared.each(worth("AH"))],
            ["JS", t.worth[3], shared.each(worth("JS"))],
            [null, t.worth[4], shared.points(MAJORITY)],
          ]}
        />
      </Part>
      <Part title={t.habits}>
        <Points numbered items={t.habitList} />
      </Part>
      <Part title={shared.tableRules}>
        <Points items={t.options} />
      </Part>
    </>
  );
}
