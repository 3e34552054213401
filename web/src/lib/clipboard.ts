/** Copies text, also on plain HTTP, where there is no clipboard API. Says whether it worked. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const focused = document.activeElement as HTMLElement | null;
    const holder = document.createElement("textarea");
    holder.className = "sr-only";
    holder.readOnly = true;
    holder.value = text;
    // Outside an open sheet, nothing can be selected.
    (document.querySelector("dialog[open]") ?? document.body).append(holder);
    holder.select();
    const copied = document.execCommand("copy");
    holder.remove();
    focused?.focus();
    return copied;
  }
}
