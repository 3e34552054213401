import "../ui/theme/theme.css";
import "../ui/ui.css";
import "./outdated.css";
import { render } from "preact";
import { guardTouches } from "../lib/touch/guard";
import { watchTurns } from "../screens/friends/turns/watch";
import { watchNotices } from "../screens/notices/watch";
import { App } from "./App";
import { startSync } from "./start";

// The same test as in outdated.css, which then shows why nothing starts.
if (CSS.supports("width", "1cqw")) {
  guardTouches();
  startSync();
  watchNotices();
  watchTurns();
  render(<App />, document.getElementById("app") as HTMLElement);
}
