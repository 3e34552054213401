import "./home-section.css";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props {
  title: string;
  /** A few words or a link, at the end of the heading's line. */
  aside?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

/** A heading and a panel, which all of Home's further sections share. */
export function HomeSection({ title, aside, class: name = "", children }: Props) {
  const id = useId();
  return (
    <section class={`home-section ${name}`} aria-labelledby={id}>
      <div class="section-head">
        <h2 id={id}>{title}</h2>
        {aside}
      </div>
      <div class="section-panel">{children}</div>
    </section>
  );
}
