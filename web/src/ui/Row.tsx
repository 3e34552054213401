import { Icon } from "./Icon";
import { NEXT } from "./icons";

interface RowProps {
  icon: string;
  title: string;
  hint?: string;
  href?: string;
  onClick?: () => void;
}

/** A link or a button in a list of class `rows`. */
export function Row({ icon, title, hint, href, onClick }: RowProps) {
  const content = (
    <>
      <Icon d={icon} />
      <span class="grow">
        {title} {hint && <small class="hint">{hint}</small>}
      </span>
      <Icon d={NEXT} />
    </>
  );
  return (
    <div>
      {href ? (
        <a class="row" href={href}>
          {content}
        </a>
      ) : (
        <button class="row" type="button" onClick={onClick}>
          {content}
        </button>
      )}
    </div>
  );
}
