import "./theme/theme.css";
import "./shell/shell.css";
import { render } from "preact";
import { watchTurns } from "./friends/turns/watch";
import { watchNotices } from "./notices/watch";
import { App } from "./shell/App";
import { startSync } from "./sync/start";

startSync();
watchNotices();
watchTurns();
render(<App />, document.getElementById("app") as HTMLElement);
