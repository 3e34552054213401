import "./history.css";
import { useState } from "preact/hooks";
import { navigate } from "../../lib/router";
import { useObservable } from "../../lib/useObservable";
import { Icon } from "../../ui/Icon";
import { WARNING } from "../../ui/icons";
import { Page } from "../../ui/Page";
import { open, opened } from "./files/opened";
import { FOLDER } from "./icons";
import { More } from "./More";
import { OpenedRow } from "./OpenedRow";
import { t } from "./strings";

const PAGE = 50;

export default function OpenScreen() {
  const file = useObservable(opened);
  const [reading, setReading] = useState(false);
  const [listed, setListed] = useState(PAGE);

  async function readFiles(input: HTMLInputElement): Promise<void> {
    const files = [...(input.files ?? [])];
    if (!files.length) return;
    setReading(true);
    const { games, refusals } = await open(files);
    // So that the same file can be chosen again.
    input.value = "";
    setReading(false);
    setListed(PAGE);
    if (games.length === 1 && !refusals.length && input.isConnected) navigate("/open/1");
  }

  return (
    <Page title={t.open} parent="/history">
      <label class="file-drop">
        <Icon d={FOLDER} />
        <b>{reading ? t.reading : t.chooseFile}</b> <span class="hint">{t.chooseHint}</span>
        {/* It covers the label, so that a file dropped anywhere on it is taken. */}
        <input type="file" multiple onChange={(event) => readFiles(event.currentTarget)} />
      </label>
      {!reading &&
        file?.refusals.map(({ file: name, partly, code, what }, at) => (
          <div key={at} class="refusal" role="alert">
            <Icon d={WARNING} />
            <p>
              <b>{partly ? t.partlyRead(name) : t.notRead(name)}</b> {t.causes[code](what ?? "")}
            </p>
          </div>
        ))}
      {!reading && !!file?.games.length && (
        <section class="day">
          <h2>{t.found(file.games.length)}</h2>
          <ul class="rows">
            {file.games.slice(0, listed).map((game, at) => (
              <li key={at}>
                <OpenedRow game={game} href={`/open/${at + 1}`} />
              </li>
            ))}
          </ul>
        </section>
      )}
      {file && file.games.length > listed && (
        <More key={listed} onReach={() => setListed(listed + PAGE)} />
      )}
    </Page>
  );
}
