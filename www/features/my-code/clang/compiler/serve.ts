// Runs Clang for each command that arrives on a port.
import { toBase64 } from "@exodus/bytes/base64.js";
import { Exit, runLLVM, type Tree } from "@yowasp/clang";
import type { Reply } from "../../sandbox/protocol";

export interface Command {
  driver: "clang" | "clang++";
  /** The command lines, which run in turn. The first reads the file `program`, and each next one the file `input`. */
  lines: string[][];
  program: string;
}

export interface CommandResult {
  /** What the last line has written, in base64. It is `undefined` if a line has failed. */
  output?: string;
  log: string;
}

function treeOf(files: Map<string, Uint8Array>): Tree {
  const root: Tree = {};
  for (const [path, bytes] of files) {
    const names = path.split("/");
    let folder = root;
    for (const name of names.slice(0, -1)) {
      folder[name] ??= {};
      folder = folder[name] as Tree;
    }
    folder[names.at(-1) ?? ""] = bytes;
  }
  return root;
}

/** For each command line, the call of the compiler or the linker that it stands for. */
const toolCalls = new Map<string, string[]>();

/**
 * Asks Clang's driver which tool a command line runs, and with what arguments. The answer is kept, because to start the
 * driver takes about as long as to compile a short program in C.
 */
async function toolCallOf(driver: string, words: string[], files: Tree): Promise<string[]> {
  const key = `${driver} ${words}`;
  if (!toolCalls.has(key)) {
    let printed = "";
    const stderr = (bytes: Uint8Array | null): void => {
      if (bytes) printed += new TextDecoder().decode(bytes);
    };
    await runLLVM([driver, "-###", ...words, "-o", "-"], files, { stderr, decodeASCII: false });
    // The driver prints the call with each word in quotes.
    toolCalls.set(key, printed.match(/(?<= ")[^"]+(?=")/g) ?? []);
  }
  return toolCalls.get(key) ?? [];
}

/**
 * Each line writes its result to standard output. Writing a file would be slow: the package copies the whole file for each
 * piece that is added, and an object file holds every byte of a program's global arrays.
 */
async function perform({ driver, lines, program }: Command, support: Tree): Promise<CommandResult> {
  const decoder = new TextDecoder();
  let [log, input] = ["", new Uint8Array()];
  const stderr = (bytes: Uint8Array | null): void => {
    if (bytes) log += decoder.decode(bytes, { stream: true });
  };
  try {
    for (const words of lines) {
      const pieces: BlobPart[] = [];
      const stdout = (bytes: Uint8Array | null): unknown => bytes && pieces.push(bytes.slice());
      const files = { support, program, input };
      await runLLVM(await toolCallOf(driver, words, files), files, { stdout, stderr, decodeASCII: false });
      input = new Uint8Array(await new Blob(pieces).arrayBuffer());
    }
    return { output: toBase64(input), log };
  } catch (error) {
    // Anything but an exit is a crash of Clang itself, as when a source nests too deeply for its stack.
    return { log: error instanceof Exit ? log : `${log}\nclang: error: ${error}` };
  }
}

export async function serve(supportFiles: Map<string, Uint8Array>, port: MessagePort): Promise<void> {
  const [support, reply] = [treeOf(supportFiles), (message: Reply): void => port.postMessage(message)];
  await runLLVM(undefined, {}, { fetchProgress() {} });
  port.onmessage = async ({ data }: MessageEvent<string>) =>
    reply({ kind: "answer", json: JSON.stringify(await perform(JSON.parse(data), support)), isReusable: true });
  reply({ kind: "ready" });
}
