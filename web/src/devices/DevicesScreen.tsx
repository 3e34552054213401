import "./devices.css";
import { request } from "../api/request";
import { Notices } from "../notices/watch";
import { Button } from "../shell/Button";
import { DOWNLOAD } from "../shell/icons";
import { Page } from "../shell/Page";
import { useTask } from "../shell/task";
import { me } from "../sync/games";
import { useWatched } from "../sync/useWatched";
import { EnterCode } from "./EnterCode";
import { Recovery } from "./Recovery";
import { ShowCode } from "./ShowCode";
import { t } from "./strings";

/** The browser saves the stream itself, with the cookie that asking for `/me` has just renewed. */
async function downloadGames(): Promise<void> {
  await request("GET", "/me");
  Object.assign(document.createElement("a"), { href: "/api/v1/me/export", download: "" }).click();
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
