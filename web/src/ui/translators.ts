/**
 * Keeps the app working under a browser's translator, which swaps text nodes for nodes of its own.
 * Preact would go on updating the originals, and the screen would show an old score for good.
 */

import { type ComponentChildren, h, options } from "preact";

/** What a translator did to one element: the text that it took out, and the nodes that it put in. */
interface Swap {
  originals: Map<Node, string | null>;
  translations: Set<ChildNode>;
}

const swaps = new WeakMap<Node, Swap>();

/** Puts each original back, empty, so that Preact's later changes to it are seen. */
function recordSwaps(changes: MutationRecord[]): void {
  const removed = changes.flatMap((change) =>
    [...change.removedNodes].filter((it) => it instanceof Text).map((text) => ({ change, text })),
  );
  const added = new Set(changes.flatMap((change) => [...change.addedNodes]));
  for (const { change, text } of removed.reverse()) {
    const { target, nextSibling } = change;
    const swap = swaps.get(target) ?? { originals: new Map(), translations: new Set() };
    if (text.parentNode || added.has(text) || swap.translations.has(text)) continue;
    swaps.set(target, swap);
    swap.originals.set(text, text.data || swap.originals.get(text));
    text.data = "";
    target.insertBefore(text, nextSibling?.parentNode === target ? nextSibling : null);
  }
  for (const { target, addedNodes } of changes) {
    const swap = swaps.get(target);
    for (const node of addedNodes as NodeListOf<ChildNode>) {
      // "Show original" may bring back the very node that was emptied.
      if (swap?.originals.has(node)) restore(target);
      else if (/^(#text|FONT)$/.test(node.nodeName)) swap?.translations.add(node);
    }
  }
}

/** Undoes an element's translation. The translator then sees new text, and translates that. */
function restore(element: Node): void {
  const swap = swaps.get(element);
  swaps.delete(element);
  for (const node of swap?.translations ?? []) node.remove();
  for (const [node, text] of swap?.originals ?? []) node.nodeValue ||= text;
}

function restoreChanged(changes: MutationRecord[]): void {
  for (const { target } of changes) swaps.get(target.parentNode as Node)?.originals.delete(target);
  for (const { target } of changes)
    restore(target instanceof Text ? (target.parentNode as Node) : target);
}

/** Call before the first render. Text that is exactly one of `names` is never translated. */
export function allowTranslation(root: Element, names: string[]): void {
  const observed = { childList: true, characterData: true, subtree: true };
  const observer = new MutationObserver((changes) => {
    recordSwaps(changes);
    observer.takeRecords();
  });
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      recordSwaps(observer.takeRecords());
      observer.observe(root, observed);
      observer.takeRecords();
      render();
      restoreChanged(observer.takeRecords());
      observer.takeRecords();
    });

  // People's names are already marked for their direction: by `bdi`, `dir` or, within a sentence,
  // isolates. A lone letter is a rank or an initial.
  const next = options.vnode;
  options.vnode = (vnode) => {
    const props = vnode.props as {
      dir?: string;
      translate?: boolean;
      children?: ComponentChildren;
    };
    const text = typeof props.children === "string" ? props.children : "";
    const isName = vnode.type === "bdi" || props.dir === "auto" || names.includes(text);
    if (typeof vnode.type === "string" && (isName || /^\p{L}$/u.test(text)))
      props.translate = false;
    if (typeof vnode.type === "string" && !isName && text.includes("\u2068"))
      props.children = text
        .split(/(\u2068.*?\u2069)/)
        .map((part, at) => (at % 2 ? h("bdi", null, part) : part));
    next?.(vnode);
  };
}
