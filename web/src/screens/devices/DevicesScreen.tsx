import "./devices.css";
import { useObservable } from "../../lib/useObservable";
import { downloadAll } from "../../sync/devices";
import { me } from "../../sync/games";
import { Button } from "../../ui/Button";
import { DOWNLOAD } from "../../ui/icons";
import { Page } from "../../ui/Page";
import { shownName } from "../../ui/shownName";
import { toast } from "../../ui/toast";
import { useTask } from "../../ui/useTask";
import { Notices } from "../notices/watch";
import { DeviceList } from "./DeviceList";
import { EnterCode } from "./EnterCode";
import { Recovery } from "./Recovery";
import { ShowCode } from "./ShowCode";
import { t } from "./strings";

async function downloadGames(): Promise<void> {
  const { games, fromDevice } = await downloadAll();
  toast(fromDevice ? t.savedFromDevice(games) : t.saved(games));
}

export default function DevicesScreen() {
  const player = useObservable(me);
  const download = useTask(downloadGames);
  return (
    <Page title={t.title} parent="/settings" class="devices">
      <Notices />
      <p>
        {t.intro} {player?.id && t.playingAs(shownName(player.name))}
      </p>
      {player?.id && <DeviceList player={player.id} />}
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
