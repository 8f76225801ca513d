// Share: the link, its QR code, an embed and the offline file.
// entry/index.tsx loads this module on first use. Other features may import only this module and the entry.
import { addCatalogue } from "../../locales";

export { CopyField } from "./copy-field";
export { addressOf } from "./links";
export { ShareDialog, SharePanel } from "./share";

addCatalogue(import.meta.glob("./*.ftl", { query: "?inert", import: "default", eager: true }));
