import "./fields.css";
import type { VNode } from "preact";
import { useId } from "preact/hooks";

interface ChoiceProps<T> {
  label: string;
  /** Each value with its name, and the name's language if that is not the page's. */
  options: readonly (readonly [T, string, string?])[];
  value: T;
  onChange: (value: T) => void;
  /** A line below, such as what the chosen value means. */
  hint?: string;
  hideLabel?: boolean;
  /** Drawn above each name. */
  picture?: (value: T) => VNode;
}

/** One of a few values, side by side. They are radio buttons underneath. */
export function Choice<T>(props: ChoiceProps<T>) {
  const { label, options, value, onChange, hint, hideLabel, picture } = props;
  const id = useId();
  return (
    <fieldset class="choice" aria-describedby={hint && id}>
      <legend class={hideLabel ? "sr-only" : ""}>{label}</legend>
      <div>
        {options.map(([option, name, lang]) => (
          <label key={String(option)} lang={lang} translate={!lang}>
            <input
              type="radio"
              name={id}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>
              {picture?.(option)}
              {name}
            </span>
          </label>
        ))}
      </div>
      {hint && (
        <p id={id} class="hint">
          {hint}
        </p>
      )}
    </fieldset>
  );
}
