import { bonus, MAJORITY, worth } from "../../rules/pisti/laws";
import { Figure, Marked, Onto, Part, Points, Spread, Worth } from "./figures";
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
  const text = t.pisti;
  return (
    <>
      <p class="lead">{text.lead}</p>
      <Part title={text.deal} text={text.dealText}>
        <Figure caption={text.dealFigure}>
          <Spread cards="- - - 7H" />
        </Figure>
      </Part>
      <Part title={text.turn} text={text.turnText}>
        <div class="figure-pair">
          <Take card="9S" pile="4C KH 9D" caption={text.match} />
          <Take card="JH" pile="AS 6D QC" caption={text.jack} />
        </div>
      </Part>
      <Part title={text.pisti} text={text.pistiText}>
        <div class="figure-pair">
          <Take card="5H" pile="5C" caption={text.ten} />
          <Take card="JS" pile="JD" caption={text.twenty} />
        </div>
      </Part>
      <Part title={text.score} text={text.scoreText}>
        <Worth
          rows={[
            ["TD", text.worth[0], t.points(worth("TD"))],
            ["2C", text.worth[1], t.points(worth("2C"))],
            ["AH", text.worth[2], t.each(worth("AH"))],
            ["JS", text.worth[3], t.each(worth("JS"))],
            [null, text.worth[4], t.points(MAJORITY)],
          ]}
        />
      </Part>
      <Part title={text.habits}>
        <Points numbered items={text.habitList} />
      </Part>
      <Part title={t.tableRules}>
        <Points items={text.options} />
      </Part>
    </>
  );
}
