// The worker that starts Python.
import "./prelude";
import { receiveFiles } from "../sandbox/files";
import type { Reply } from "../sandbox/protocol";
import { boot } from "./boot";
import { serve } from "./serve";

self.onmessage = async ({ ports: [port] }: MessageEvent) => {
  if (!port) return;
  const reply = (message: Reply): void => port.postMessage(message);
  try {
    const python = await boot(await receiveFiles(port), (fraction) => reply({ kind: "loading", fraction }));
    reply({ kind: "loading", fraction: 0.8 });
    serve(python, port);
  } catch {
    reply({ kind: "failed" });
  }
};
