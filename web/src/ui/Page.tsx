import "./page.css";
import type { ComponentChildren } from "preact";
import { back } from "../lib/router";
import { useTitle } from "../lib/title";
import { Button } from "./Button";
import { BACK } from "./icons";
import { t } from "./strings";

interface PageProps {
  title: string;
  /** Where Back leads if the visit began on this page. */
  parent?: string;
  /** Buttons at the end of the bar. */
  actions?: ComponentChildren;
  /** Sticks to the bottom of the screen. */
  footer?: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}

/** A scrolling screen under a bar that holds Back and its title. */
export function Page({ title, parent, actions, footer, class: extra = "", children }: PageProps) {
  useTitle(title);
  return (
    <div class="page">
      <header class="page-bar">
        <div>
          <Button kind="quiet" icon={BACK} label={t.back} onClick={() => back(parent)} />
          <h1>{title}</h1>
          {actions}
        </div>
      </header>
      <main class={`page-body ${extra}`}>{children}</main>
      {footer && <footer class="page-foot">{footer}</footer>}
    </div>
  );
}
