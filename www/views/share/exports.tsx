import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { boardFile, download, solutionsFile, tableFile, treeFile } from "../../export/files";
import { printSheet } from "../../export/print";
import { messageOf } from "../../link";
import { change, link, run, settings } from "../../state";
import { text } from "../../text";
import { Choice } from "../parts/menu";
import { Progress } from "../parts/progress";

const words = text.share;
// These outlive the menu: closing it neither forgets the choice nor drops an export.
const scope = signal<keyof typeof words.scopes>("whole");
const busy = signal<AbortController | undefined>(undefined);

type Exporter<Format> = (format: Format, whole: boolean, cancel: AbortSignal) => Promise<File | undefined>;

export function Exports(): VNode {
  const [refusal, setRefusal] = useState("");
  useEffect(() => setRefusal(""), [link.value, scope.value, run.value.end.value]);

  function row<const Format extends keyof typeof words.formats>(
    group: keyof typeof words.groups,
    formats: Format[],
    exporter: Exporter<Format>,
  ): VNode {
    const start = async (format: Format): Promise<void> => {
      busy.value?.abort();
      const job = new AbortController();
      busy.value = job;
      setRefusal("");
      try {
        const file = await exporter(format, scope.value === "whole", job.signal);
        if (file && !job.signal.aborted) download(file);
      } catch (error) {
        setRefusal(messageOf(error));
      }
      if (busy.value === job) busy.value = undefined;
    };
    return (
      <fieldset class="share-row" aria-label={words.groups[group]}>
        <span>{words.groups[group]}</span>
        {formats.map((format) => (
          <button key={format} type="button" onClick={() => start(format)}>
            {words.formats[format]}
          </button>
        ))}
      </fieldset>
    );
  }

  return (
    <>
      <section>
        {row("board", ["svg", "png"], boardFile)}
        {row("solutions", ["json", "grids", "vectors"], solutionsFile)}
      </section>
      <section>
        <Choice
          label={words.scope}
          options={["whole", "step"] as const}
          value={scope.value}
          name={(option) => words.scopes[option]}
          onChoose={(option) => {
            scope.value = option;
          }}
        />
        <Choice
          label={words.rows}
          options={["tests", "moves"] as const}
          value={settings.value.detail}
          name={(detail) => text.controls.details[detail]}
          onChoose={(detail) => change({ detail })}
        />
        {row("tree", ["svg", "png"], treeFile)}
        {row("table", ["md", "csv", "tex"], tableFile)}
        {row("print", ["worksheet", "key"], printSheet)}
      </section>
      {busy.value && <Progress label={words.working} fraction={undefined} onCancel={() => busy.value?.abort()} />}
      <p class="share-refusal" aria-live="polite">
        {refusal}
      </p>
    </>
  );
}
