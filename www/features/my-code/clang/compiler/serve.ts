// Runs Clang for each command that arrives on a port.
import { toBase64 } from "@exodus/bytes/base64.js";
import { commands, Exit, type Tree } from "@yowasp/clang";
import type { Reply } from "../../sandbox/protocol";

export interface Command {
  driver: "clang" | "clang++";
  /** The command line. It reads the file `program`, and may write the file `output`. */
  words: string[];
  program: string;
}

export interface CommandResult {
  /** The file `output` in base64, or an empty text if there is none. It is `undefined` if the command has failed. */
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

async function perform({ driver, words, program }: Command, support: Tree): Promise<CommandResult> {
  const decoder = new TextDecoder();
  let log = "";
  const write = (bytes: Uint8Array | null): void => {
    if (bytes) log += decoder.decode(bytes, { stream: true });
  };
  try {
    const files = await commands[driver](
      words,
      { support, program },
      { stdout: write, stderr: write, decodeASCII: false },
    );
    return { output: files?.output instanceof Uint8Array ? toBase64(files.output) : "", log };
  } catch (error) {
    // Anything but an exit is a crash of Clang itself, as when a source nests too deeply for its stack.
    return { log: error instanceof Exit ? log : `${log}\nclang: error: ${error}` };
  }
}

export async function serve(supportFiles: Map<string, Uint8Array>, port: MessagePort): Promise<void> {
  const [support, reply] = [treeOf(supportFiles), (message: Reply): void => port.postMessage(message)];
  await commands.clang(undefined, {}, { fetchProgress() {} });
  port.onmessage = async ({ data }: MessageEvent<string>) =>
    reply({ kind: "answer", json: JSON.stringify(await perform(JSON.parse(data), support)), isReusable: true });
  reply({ kind: "ready" });
}
