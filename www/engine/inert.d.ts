/** A file that tools/inert-text.js keeps out of the script. A text file gives its text, and any other file base64. */
declare module "*?inert" {
  const read: () => string;
  export default read;
}
