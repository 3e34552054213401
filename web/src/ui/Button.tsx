import type { ComponentChildren } from "preact";
import { Icon } from "./Icon";

interface ButtonProps {
  kind?: "primary" | "plain" | "quiet" | "danger";
  icon?: string;
  /** What a screen reader says. A button with an icon and no text is round, and needs one. */
  label?: string;
  /** Makes it a link. */
  href?: string;
  /** Replaces the current history entry. */
  replace?: boolean;
  download?: string;
  submit?: boolean;
  disabled?: boolean;
  class?: string;
  onClick?: (event: MouseEvent) => void;
  children?: ComponentChildren;
}

export function Button(props: ButtonProps) {
  const { kind = "plain", icon, href, children } = props;
  const shared = {
    class: `button ${kind} ${children ? "" : "round "}${props.class ?? ""}`,
    "aria-label": props.label,
    onClick: props.onClick,
  };
  const content = [icon && <Icon key="icon" d={icon} />, children];
  return href ? (
    <a {...shared} href={href} download={props.download} data-replace={props.replace}>
      {content}
    </a>
  ) : (
    <button {...shared} type={props.submit ? "submit" : "button"} disabled={props.disabled}>
      {content}
    </button>
  );
}
