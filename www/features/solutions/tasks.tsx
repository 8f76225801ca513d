// The progress bars and buttons for the long work of Solutions: counting, grouping and finding boards.
import type { VNode } from "preact";
import type { Task } from "../../app/task";
import { limits } from "../../engine/core";
import { t } from "../../locales";
import { Button } from "../../ui/button";
import { Progress } from "../../ui/progress";
import type { Tally } from "./count";

export function Count({ n, task }: { n: number; task: Task<Tally> }): VNode {
  const { fraction = 0, seconds = 0, result } = task.value ?? {};
  if (n > limits().count) return <p class="count row muted">{t("solutions-count-limit", { most: limits().count })}</p>;
  const left = seconds / fraction - seconds;
  const unit = fraction > 0 && seconds > 0.5 ? (left < 90 ? "seconds" : "minutes") : undefined;
  const label = t("solutions-counting", { unit, seconds: Math.ceil(left), minutes: Math.round(left / 60) });
  // The time goes in a `time` element, so the message is split at a placeholder that stands for the time.
  const [before, after] = t("solutions-counted", { time: "\0", workers: result?.workers }).split("\0");
  return (
    <div class="count row">
      {result && (
        <span class="muted">
          {before}
          <time dateTime={`PT${seconds.toFixed(3)}S`}>{t("solutions-seconds", { seconds })}</time>
          {after}
        </span>
      )}
      {task.state === "running" ? (
        <Progress label={label} fraction={fraction} onCancel={task.cancel} />
      ) : (
        <Button class={result ? undefined : "primary"} onClick={task.start}>
          {t(result ? "solutions-again" : "solutions-count")}
        </Button>
      )}
    </div>
  );
}

/** A bar that floats over the gallery. It shows the progress of a task, or offers to resume one that was cancelled. */
export function TaskBar<T>({ task, label }: { task: Task<T>; label: string }): VNode | null {
  if (task.state === "done") return null;
  return (
    <div class="task-bar card">
      {task.state === "running" ? (
        <Progress label={label} onCancel={task.cancel} />
      ) : (
        <Button onClick={task.start}>{t("solutions-resume")}</Button>
      )}
    </div>
  );
}
