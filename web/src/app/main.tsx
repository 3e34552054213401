import "../ui/theme/theme.css";
import "../ui/ui.css";
import { render } from "preact";
import { watchTurns } from "../screens/friends/turns/watch";
import { watchNotices } from "../screens/notices/watch";
import { App } from "./App";
import { startSync } from "./start";

startSync();
watchNotices();
watchTurns();
render(<App />, document.getElementById("app") as HTMLElement);
