import { observable } from "../lib/observable";

/** Whether the last request got an answer from the server itself. */
export const reachable = observable(true);
