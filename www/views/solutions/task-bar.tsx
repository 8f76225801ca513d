import type { VNode } from "preact";
import { text } from "../../text";
import { Progress } from "../parts/progress";
import type { Task } from "../parts/use-task";

/** Floats over the gallery while work is under way or was cancelled. */
export function TaskBar<T>({ task, label }: { task: Task<T>; label: string }): VNode | null {
  if (task.state === "done") return null;
  return (
    <div class="task-bar">
      {task.state === "running" ? (
        <Progress label={label} fraction={undefined} onCancel={task.cancel} />
      ) : (
        <button type="button" onClick={task.start}>
          {text.solutions.resume}
        </button>
      )}
    </div>
  );
}
