import { type ComponentChild, render } from "preact";

/** Draws something beside the screens, where it outlives each of them. */
export const mount = (what: ComponentChild): void =>
  render(what, document.body.appendChild(document.createElement("div")));
