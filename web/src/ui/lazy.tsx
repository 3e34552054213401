import type { ComponentType, FunctionComponent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { stringsReady } from "../lib/i18n/strings";
import { PartError, useCrash } from "./LoadError";

type Source<P> = () => Promise<{ default: ComponentType<P> }>;

export async function loadComponent<P>(source: Source<P>): Promise<ComponentType<P>> {
  const loaded = await source();
  await stringsReady();
  return loaded.default;
}

/** A component fetched, with its strings, when first drawn. A `quiet` one shows no error. */
export function lazy<P extends object>(
  source: Source<P>,
  { quiet = false } = {},
): FunctionComponent<P> {
  let Component: ComponentType<P> | undefined;
  return (props) => {
    const [state, setState] = useState<"fetching" | "loaded" | "failed">("fetching");
    const [crash] = useCrash();
    useLayoutEffect(() => {
      if (Component) return;
      loadComponent(source).then(
        (found) => {
          Component = found;
          setState("loaded");
        },
        () => setState("failed"),
      );
    }, []);
    if (Component && !crash) return <Component {...props} />;
    return (crash || state === "failed") && !quiet ? <PartError /> : null;
  };
}
