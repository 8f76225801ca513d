import { useEffect, useMemo, useState } from "preact/hooks";
import { runJob } from "../../jobs";
import { type Input, type JobName, type Output, type Progress, startJob } from "../../jobs/catalogue";

interface Work<Name extends JobName> {
  progress?: Progress<Name>;
  result?: Output<Name> | undefined;
  running: boolean;
}

function finish<Name extends JobName>(name: Name, input: Input<Name>): Output<Name> {
  for (const job = startJob(name, input); ; ) {
    const next = job.next();
    if (next.done) return next.value;
  }
}

/**
 * Runs a job for each new `input`, and never shows the work of an earlier one. A job that is `quick`
 * runs during the render, which spares the eye a flicker of progress.
 */
export function useJob<Name extends JobName>(
  name: Name,
  input: Input<Name> | undefined,
  quick: boolean,
): Work<Name> & { cancel(): void } {
  const [, redraw] = useState({});
  const [work, stop] = useMemo(
    (): [Work<Name>, AbortController] => [
      input && quick ? { result: finish(name, input), running: false } : { running: !!input },
      new AbortController(),
    ],
    [name, input, quick],
  );
  useEffect(() => {
    if (!input || !work.running) return;
    const update = (news: Partial<Work<Name>>): void => redraw({ ...Object.assign(work, news) });
    void runJob(name, input, (progress) => update({ progress }), stop.signal).then((result) =>
      update({ result, running: false }),
    );
    return () => stop.abort();
  }, [work]);
  return { ...work, cancel: () => stop.abort() };
}
