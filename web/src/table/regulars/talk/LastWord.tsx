import type { View } from "../../../domain/types";
import { usePrefs } from "../../../lib/prefs";
import { t as table } from "../../strings";
import { fullName } from "../names";
import { Portrait } from "../Portrait";
import { lastWord } from "./remarks";
import { wordsOf } from "./strings";
import "./talk.css";

/** What the opponent says of the result. */
export function LastWord({ view }: { view: View }) {
  const remark = usePrefs().talk && lastWord(view);
  if (!remark) return null;
  return (
    <div class="last-word">
      <Portrait of={remark.speaker} />
      <p>
        <small>
          {fullName(remark.speaker)} · {table.computer}
        </small>{" "}
        {wordsOf(remark)}
      </p>
    </div>
  );
}
