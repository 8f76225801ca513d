// Hands a language's files to its worker piece by piece. Posting them whole would freeze the page while they are copied.
import type { Reply } from "./protocol";

/** The text of each file, by its name. */
export type Files = Record<string, string>;
type Piece = [name: string, text: string];

const PIECE_CHARACTERS = 2 ** 20;

export function* piecesOf(files: Files): Generator<Piece> {
  for (const [name, text] of Object.entries(files))
    for (let at = 0; at < text.length; at += PIECE_CHARACTERS) yield [name, text.slice(at, at + PIECE_CHARACTERS)];
}

/** Runs in the worker, and asks the page for one piece after another. */
export function receiveFiles(port: MessagePort): Promise<Files> {
  const files: Files = {};
  const askForPiece = (): void => port.postMessage({ kind: "wants-piece" } satisfies Reply);
  return new Promise((resolve) => {
    port.onmessage = ({ data }: MessageEvent<IteratorResult<Piece>>) => {
      if (data.done) return resolve(files);
      const [name, piece] = data.value;
      files[name] = (files[name] ?? "") + piece;
      askForPiece();
    };
    askForPiece();
  });
}
