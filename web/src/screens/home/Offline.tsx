import "./offline.css";
import { Icon } from "../../ui/Icon";
import { OFFLINE } from "../../ui/icons";
import { t } from "../notices/strings";

/** Says that the server is out of reach, and what works without it. */
export default function Offline() {
  return (
    <p class="offline-note" role="status">
      <b>
        <Icon d={OFFLINE} />
        {t.away}
      </b>{" "}
      {t.awayText}
    </p>
  );
}
