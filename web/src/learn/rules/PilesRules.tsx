import { colour } from "../../rules/cards";
import { NEIGHBOURS, points, value, worth } from "../../rules/piles/laws";
import { Figure, Marked, Onto, Part, Points, Worth } from "./figures";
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
  const text = t.piles;
  return (
    <>
      <p class="lead">
        {text.lead} <i>{text.credit}</i>
      </p>
      <Part title={text.castle} text={text.castleText}>
        <Figure caption={text.castleFigure}>
          <Castle piles={[...CASTLE.keys()]} lit={MIDDLE} />
        </Figure>
      </Part>
      <Part title={text.value} text={text.valueText}>
        <Figure caption={text.valueFigure}>
          <Castle piles={[1, 2, 3, 5, 6, 7, 9, 10, 11]} lit={MIDDLE} marks />
        </Figure>
      </Part>
      <Part title={text.turn} text={text.turnText}>
        <Figure caption={text.coverFigure}>
          <Marked card="6D" look="lit" mark={`= ${value("6D", CORNER, CASTLE)}`} />
          <Onto />
          <Castle piles={[0, 1, 4, 5]} lit={CORNER} marks />
        </Figure>
      </Part>
      <Part title={text.skip} text={text.skipText} />
      <Part title={text.score} text={text.scoreText}>
        <Worth
          rows={["AS", "KH", "QC", "JD", "7S"].map((card, at) => [
            card,
            text.worth[at],
            t.points(worth(card)),
          ])}
        />
        <Figure caption={text.scoreFigure}>
          {["5C", "AS", "TH", "QC", "KH"].map((card) => {
            const earned = points([card], "red");
            return <Marked key={card} card={card} mark={earned ? `+${earned}` : undefined} />;
          })}
        </Figure>
      </Part>
      <Part title={t.tableRules}>
        <Points items={text.options} />
      </Part>
    </>
  );
}
