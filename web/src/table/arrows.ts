/** Arrow keys move the focus among a group's buttons, laid out in rows of `columns`. */
export function arrows(event: KeyboardEvent, columns: number): void {
  const group = (event.currentTarget as HTMLElement).parentElement;
  const buttons = [...(group?.querySelectorAll("button") ?? [])];
  const at = buttons.indexOf(event.currentTarget as HTMLButtonElement);
  const to = {
    ArrowLeft: at - 1,
    ArrowRight: at + 1,
    ArrowUp: at - columns,
    ArrowDown: at + columns,
    Home: 0,
    End: buttons.length - 1,
  }[event.key];
  // A key held down would otherwise play card after card.
  if (to !== undefined || (event.repeat && event.key === "Enter")) event.preventDefault();
  if (to !== undefined) buttons[to]?.focus();
}
