/** A module that tools/script-text.js has bundled into the source of one classic script. */
declare module "*?script" {
  const read: () => string;
  export default read;
}
