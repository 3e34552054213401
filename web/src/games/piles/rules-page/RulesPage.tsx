import { colour } from "../../../domain/cards";
import { Figure, Marked, Onto, Part, Points, Worth } from "../../../ui/rules-page/figures";
import { t as shared } from "../../../ui/rules-page/strings";
import { NEIGHBOURS, points, value, worth } from "../rules/laws";
import { t } from "./strings";

const CASTLE = "8S 4H 3C JD 7D 5S TC 2H QD 6C KS 9H".split(" ");
const [CORNER, MIDDLE] = [0, 6];

/** Some piles of the castle, with one lit and all but its neighbours dimmed. */
function Castle({ piles, lit, marks }: { piles: number[]; lit: number; marks?: boolean }) {
  const columns = new Set(piles.map((pile) => pile % 4)).size;
  return (
    <div class="figure-castle" style={{ "--columns": columns }}>
      {piles.map((pile) => {
        const card = CASTLE[pile];
        const near = NEIGHBOURS[lit].includes(pile);
        const pull = colour(card) === colour(CASTLE[lit]) ? "+1" : "−1";
        const mark = pile === lit ? `= ${value(card, pile, CASTLE)}` : near ? pull : undefined;
        const look = pile === lit ? "lit" : near ? "" : "dim";
        return <Marked key={pile} card={card} look={look} mark={marks ? mark : undefined} />;
      })}
    </div>
  );
}

export function PilesRules() {
  return (
    <>
      <p class="lead">
        {t.lead} <i>{t.credit}</i>
      </p>
      <Part title={t.castle} text={t.castleText}>
        <Figure caption={t.castleFigure}>
          <Castle piles={[...CASTLE.keys()]} lit={MIDDLE} />
        </Figure>
      </Part>
      <Part title={t.value} text={t.valueText}>
        <Figure caption={t.valueFigure}>
          <Castle piles={[1, 2, 3, 5, 6, 7, 9, 10, 11]} lit={MIDDLE} marks />
        </Figure>
      </Part>
      <Part title={t.turn} text={t.turnText}>
        <Figure caption={t.coverFigure}>
          <Marked card="6D" look="lit" mark={`= ${value("6D", CORNER, CASTLE)}`} />
          <Onto />
          <Castle piles={[0, 1, 4, 5]} lit={CORNER} marks />
        </Figure>
      </Part>
      <Part title={t.skip} text={t.skipText} />
      <Part title={t.score} text={t.scoreText}>
        <Worth
          rows={["AS", "KH", "QC", "JD", "7S"].map((card, at) => [
            card,
            t.worth[at],
            shared.points(worth(card)),
          ])}
        />
        <Figure caption={t.scoreFigure}>
          {["5C", "AS", "TH", "QC", "KH"].map((card) => {
            const earned = points([card], "red");
            return <Marked key={card} card={card} mark={earned ? `+${earned}` : undefined} />;
          })}
        </Figure>
      </Part>
      <Part title={shared.tableRules}>
        <Points items={t.options} />
      </Part>
    </>
  );
}
