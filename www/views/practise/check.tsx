import { computed, signal } from "@preact/signals";
import type { VNode } from "preact";
import { decodeText } from "../../decode";
import type { Hints } from "../../engine/core";
import { runJob } from "../../jobs";
import type { Marking } from "../../jobs/mark";
import { MAX_CHARACTERS, MAX_N } from "../../limits";
import { range } from "../../notation";
import { notices, notify, settings } from "../../state";
import { text } from "../../text";
import { Progress } from "../parts/progress";
import { useTask } from "../parts/use-task";
import { findingsOf } from "./findings";
import { Button, Say } from "./parts";

const words = text.check;
/** The largest file that could be within the limit. */
const MAX_BYTES = 4 * MAX_CHARACTERS;
/** A browser takes seconds to lay out a text box with megabytes in it. */
const MAX_EDITABLE = 30_000;
const PREVIEW = 2000;

const OPTIONS = {
  n: range(MAX_N).map((index) => index + 1),
  base: [0, 1],
  by: ["row", "column"],
  star: ["queen", "blocked", "empty"],
};

// These outlive the view, so that a visit to another activity loses nothing.
const source = signal("");
const hints = signal<Hints>({});
const wholeList = signal(false);
const size = computed(() => settings.value.n);
const input = computed(() =>
  source.value.trim() ? { source: source.value, hints: hints.value, n: size.value } : undefined,
);
let turn = 0;

function accept(typed: string): void {
  turn++;
  if (typed.length > MAX_CHARACTERS) {
    notify(words.tooLong(typed.length, MAX_CHARACTERS));
    return;
  }
  notices.value = [];
  wholeList.value = false;
  source.value = typed;
}

async function acceptFile(file: File | undefined): Promise<void> {
  if (!file) return;
  const mine = ++turn;
  if (file.size > MAX_BYTES) return notify(words.fileTooLarge(file.name, MAX_CHARACTERS));
  const bytes = await file.arrayBuffer().catch(() => notify(words.unreadable(file.name)));
  if (bytes && mine === turn) accept(decodeText(new Uint8Array(bytes)));
}

/** Keeps a long text out of the box. */
function intercept(event: ClipboardEvent | DragEvent): void {
  const data = "clipboardData" in event ? event.clipboardData : event.dataTransfer;
  const added = data?.getData("text/plain") ?? "";
  const { value, selectionStart, selectionEnd, readOnly } = event.target as Partial<HTMLTextAreaElement>;
  if (data?.files[0] && (!added || event.type === "drop")) void acceptFile(data.files[0]);
  else if (value === undefined || readOnly) added && accept(added);
  else if (added.length > MAX_EDITABLE) accept(value.slice(0, selectionStart) + added + value.slice(selectionEnd));
  else return;
  event.preventDefault();
}

function HintMenu({ name, assumed }: { name: keyof Hints; assumed: Hints | undefined }): VNode {
  const chosen = hints.value[name];
  const choose = (index: number): void => {
    hints.value = { ...hints.value, [name]: OPTIONS[name][index - 1] };
  };
  return (
    <label>
      {words.hints[name]}
      <select value={chosen ?? ""} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
        <option value="">{words.automatic(chosen === undefined ? assumed?.[name] : undefined)}</option>
        {OPTIONS[name].map((option) => (
          <option key={option} value={option}>
            {option}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Check(): VNode {
  const asked = input.value;
  const work = useTask<Marking>(asked, async (_, cancel) => asked && runJob("mark", asked, () => {}, cancel), !!asked);
  const running = work.state === "running";
  const long = source.value.length > MAX_EDITABLE;
  const found =
    work.value &&
    findingsOf(work.value, wholeList.value, () => {
      wholeList.value = true;
    });
  const waiting = running ? words.checking : asked ? words.cancelled : words.intro;
  const clear = (): void => {
    hints.value = {};
    accept("");
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the file button does the same
    <div class="activity" onDragOver={(event) => event.preventDefault()} onDrop={intercept}>
      <Say said={found?.said ?? waiting} />
      <div class="desk">
        <div class="side answer">
          <textarea
            aria-label={words.box}
            placeholder={words.placeholder}
            spellcheck={false}
            wrap="off"
            readOnly={long}
            value={long ? `${source.value.slice(0, PREVIEW)}…` : source.value}
            onInput={(event) => accept(event.currentTarget.value)}
            onPaste={intercept}
          />
          {long && <p class="note">{words.long(source.value.length)}</p>}
          <div class="row">
            <label class="button">
              {words.file}
              <input
                type="file"
                class="unseen"
                onChange={({ currentTarget: chooser }) => {
                  void acceptFile(chooser.files?.[0]);
                  // So that the same file can be chosen again, once it is mended.
                  chooser.value = "";
                }}
              />
            </label>
            <Button onClick={clear}>{words.clear}</Button>
            {!asked && <Button onClick={() => accept(words.example)}>{words.tryExample}</Button>}
          </div>
          <fieldset class="choice hints">
            <legend class="heading">{words.readAs}</legend>
            {(Object.keys(OPTIONS) as (keyof Hints)[]).map((name) => (
              <HintMenu key={name} name={name} assumed={found?.assumed} />
            ))}
          </fieldset>
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <section class="side" tabIndex={0} aria-label={words.findings}>
          {running && <Progress label={words.checking[1]} fraction={undefined} onCancel={work.cancel} />}
          {found?.reading && <p class="reading">{found.reading}</p>}
          {found?.details}
        </section>
      </div>
    </div>
  );
}
