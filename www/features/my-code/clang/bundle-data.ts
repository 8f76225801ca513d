import type { Files } from "../sandbox/files";
import type { Sibling } from "../sandbox/sibling";

export type ClangLanguage = "c" | "cpp";

/** The data in clang.js, which `tools/clang.js` writes. */
export interface Bundle extends Sibling {
  /** The source of the compiler's worker. */
  worker: string;
  /**
   * The files of @yowasp/clang, and under `support/` that folder with its precompiled header and its compiled runtime.
   * Each is gzipped and in base64.
   */
  files: Files;
  /** The source of the worker that runs a compiled program. */
  runtime: string;
  /** The grammars for tree-sitter, gzipped and in base64. */
  grammars: Record<ClangLanguage, string>;
}
