import { loadRecord } from "../../sync/pastGames";
import { Alarm, Mark } from "./check/Mark";
import { useCheck } from "./check/useCheck";
import { useErasures } from "./check/useErasures";

/** For the result sheet: a small mark if the finished game verifies, and an alert if not. */
export default function Check({ id, shareKey }: { id: string; shareKey?: string }) {
  const checking = useCheck(id, () => loadRecord(id, shareKey), !shareKey);
  useErasures(checking);
  if (!checking) return null;
  return checking.verdict?.fault ? <Alarm checking={checking} /> : <Mark checking={checking} />;
}
