import "./theme/theme.css";
import "./shell/shell.css";
import { render } from "preact";
import { watchNotices } from "./notices/watch";
import { App } from "./shell/App";
import { startSync } from "./sync/start";

startSync();
watchNotices();
render(<App />, document.getElementById("app") as HTMLElement);
