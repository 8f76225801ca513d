// The worker that starts Python.
import "./prelude";
import type { Reply } from "../sandbox/protocol";
import { boot } from "./boot";
import type { Bundle } from "./bundle-data";
import { serve } from "./serve";

self.onmessage = async ({ data, ports: [port] }: MessageEvent<Bundle>) => {
  if (!port) return;
  const reply = (message: Reply): void => port.postMessage(message);
  try {
    const python = await boot(data, (fraction) => reply({ kind: "loading", fraction }));
    reply({ kind: "loading", fraction: 0.8 });
    serve(python, port);
  } catch {
    reply({ kind: "failed" });
  }
};
