/** Chinese, Japanese and Korean characters, and their punctuation. */
const FULL_WIDTH = /[\u2e80-\ud7ff\uf900-\ufaff\uff00-\uff60]/g;

/** How many Latin letters are about as wide as a text. */
export const lettersIn = (text: string): number => text.replace(FULL_WIDTH, "xx").length;
