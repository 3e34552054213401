import "./fields.css";
import { useId } from "preact/hooks";

interface FieldProps {
  label: string;
  value: string;
  onInput: (value: string) => void;
  /** Called when the player leaves the field or presses Enter, if the text changed. */
  onCommit?: (value: string) => void;
  hint?: string;
  error?: string | null;
  placeholder?: string;
  maxLength?: number;
  /** For codes and keys: spaced capitals, with no corrections. */
  code?: boolean;
}

export function Field(props: FieldProps) {
  const { code, error } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <input
        id={id}
        type="text"
        // Under Turkish rules, a typed i would be shown as İ.
        lang={code ? "en" : undefined}
        class={code ? "code" : ""}
        value={props.value}
        placeholder={props.placeholder}
        maxLength={props.maxLength}
        autocomplete={code ? "off" : "nickname"}
        autocapitalize={code ? "characters" : "words"}
        spellcheck={false}
        aria-invalid={!!error}
        aria-describedby={`${id}-note`}
        onInput={(event) => props.onInput(event.currentTarget.value)}
        onChange={(event) => props.onCommit?.(event.currentTarget.value)}
      />
      <p id={`${id}-note`} class={error ? "hint error" : "hint"} aria-live="polite">
        {error || props.hint}
      </p>
    </div>
  );
}

/** A read-only link that selects itself on focus, for when neither sharing nor copying works. */
export function LinkField({ url, label }: { url: string; label: string }) {
  return (
    <input
      class="share-link"
      readOnly
      value={url}
      aria-label={label}
      onFocus={(event) => event.currentTarget.select()}
    />
  );
}
