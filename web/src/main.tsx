import "./theme/theme.css";
import "./shell/shell.css";
import { render } from "preact";
import { App } from "./shell/App";
import { startSync } from "./sync/start";

startSync();
render(<App />, document.getElementById("app") as HTMLElement);
