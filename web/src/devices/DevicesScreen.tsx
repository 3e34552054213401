import "./devices.css";
import { Notices } from "../notices/watch";
import { Button } from "../shell/Button";
import { DOWNLOAD } from "../shell/icons";
import { Page } from "../shell/Page";
import { useTask } from "../shell/task";
import { toast } from "../shell/toast";
import { downloadAll } from "../sync/devices";
import { me } from "../sync/games";
import { useWatched } from "../sync/useWatched";
import { EnterCode } from "./EnterCode";
import { Recovery } from "./Recovery";
import { ShowCode } from "./ShowCode";
import { t } from "./strings";

async function downloadGames(): Promise<void> {
  const { games, fromDevice } = await downloadAll();
  toast(fromDevice ? t.savedFromDevice(games) : t.saved(games));
}

export default function DevicesScreen() {
  const player = useWatched(me);
  const download = useTask(downloadGames);
  return (
    <Page title={t.title} parent="/settings" class="devices">
      <Notices />
      <p>
        {t.intro} {player?.id && t.playingAs(player.name)}
      </p>
      <ShowCode />
      <EnterCode />
      <Recovery hasKey={!!player?.has_recovery_key} />
      <section class="panel">
        <h2>{t.download}</h2>
        <p class="hint">{t.downloadText}</p>
        <Button icon={DOWNLOAD} onClick={download}>
          {t.downloadAll}
        </Button>
      </section>
    </Page>
  );
}
