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

/** Once `load` has resolved, the component is there from its first draw. */
type Lazy<P> = FunctionComponent<P> & { load(): Promise<unknown> };

/** A component fetched, with its strings, when first drawn. A `quiet` one shows no error. */
export function lazy<P extends object>(source: Source<P>, { quiet = false } = {}): Lazy<P> {
  let Component: ComponentType<P> | undefined;
  const load = async () => (Component = await loadComponent(source));
  const Part: FunctionComponent<P> = (props) => {
    const [state, setState] = useState<"fetching" | "loaded" | "failed">("fetching");
    const [crash] = useCrash();
    useLayoutEffect(() => {
      if (Component) return;
      load().then(
        () => setState("loaded"),
        () => setState("failed"),
      );
    }, []);
    if (Component && !crash) return <Component {...props} />;
    return (crash || state === "failed") && !quiet ? <PartError /> : null;
  };
  return Object.assign(Part, { load });
}
