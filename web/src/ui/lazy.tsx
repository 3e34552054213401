import type { ComponentType, FunctionComponent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { stringsReady } from "../lib/i18n/strings";
import { PartError, useCrash } from "./LoadError";

type Source<P> = () => Promise<{ default: ComponentType<P> }>;

export async function loadComponent<P>(source: Source<P>): Promise<ComponentType<P>> {
  const part = await source();
  await stringsReady();
  return part.default;
}

/** A component fetched, with its strings, when first drawn. A `quiet` one fails unseen. */
export function lazy<P extends object>(
  source: Source<P>,
  { quiet = false } = {},
): FunctionComponent<P> {
  let Part: ComponentType<P> | undefined;
  return (props) => {
    const [state, setState] = useState<"fetching" | "here" | "failed">("fetching");
    const [crash] = useCrash();
    useLayoutEffect(() => {
      if (Part) return;
      loadComponent(source).then(
        (found) => {
          Part = found;
          setState("here");
        },
        () => setState("failed"),
      );
    }, []);
    if (Part && !crash) return <Part {...props} />;
    return (crash || state === "failed") && !quiet ? <PartError /> : null;
  };
}
