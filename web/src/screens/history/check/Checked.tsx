import type { GameRecord } from "../../../domain/record";
import { Icon } from "../../../ui/Icon";
import { CHECK } from "../../../ui/icons";
import { DASH } from "../icons";
import { type Fact, Facts } from "./Facts";
import type { Judgement } from "./judge";
import { t } from "./strings";

/** What was checked, what wasn't, and the numbers to check it by hand. */
export function Checked({ record, verdict }: { record: GameRecord; verdict: Judgement }) {
  const { basis, witness, dealt, moves, seen, computer, notRecomputed, trust } = verdict;
  const online = basis !== "offline";
  const searching = verdict.searched.length;
  const unchecked = notRecomputed - searching;
  const [created] = record.events;
  const preset = created.type === "game_created" ? created.preset : undefined;
  const shown = preset ? t.secretAsBegun : t.secretAsShown;
  const pinned = trust === "pinned";
  const lines: [shown: unknown, passed: boolean, text: string][] = [
    [searching, false, t.computerSearching(searching)],
    [unchecked, false, t.computerUnchecked(unchecked)],
    [verdict.carried, false, t.carried],
    [record.events.some(({ type }) => type === "player_away"), false, t.absence],
    [!online, false, t.offline],
    [online && !trust, false, t.unsigned],
    [trust === "foreign", false, t.foreignKey],
    [trust === "unknown", false, t.unknownKey],
    [pinned, true, online ? t.signed : t.signedAsReceived],
    [true, true, verdict.foretold ? t.secretAsForetold : witness && online ? shown : t.secretFits],
    [dealt && basis === "witnessed", true, t.ownCut],
    [dealt, true, record.cuts.length ? t.dealtAgain : t.dealtUncut],
    [true, true, t.legal(moves)],
    [seen, true, t.asSeen(seen)],
    [computer, true, t.computerRecomputed(computer)],
    [dealt && witness && basis === "record" && !preset, false, t.cutElsewhere],
    [preset, false, preset?.source ? t.uncutChallenge : t.uncutDaily],
    [preset && !preset.source && !verdict.foretold, false, t.notForetold],
    [online && !witness, false, pinned ? t.serversWord : t.unseen],
  ];
  const numbers: Fact[] = [
    [t.commitment, record.commitment],
    [t.secret, record.secret],
    [t.cuts, record.cuts.join(", ")],
    [t.signedBy, verdict.signer],
  ];
  return (
    <>
      <ul class="checked">
        {lines.map(
          ([shown, passed, text]) =>
            !!shown && (
              <li key={text} class={passed ? "holds" : ""}>
                <Icon d={passed ? CHECK : DASH} />
                {text}
              </li>
            ),
        )}
      </ul>
      <details class="numbers">
        <summary>{t.numbers}</summary>
        <Facts rows={numbers} />
      </details>
    </>
  );
}
