/** Chinese, Japanese and Korean characters, and their punctuation. */
const FULL_WIDTH = /[\u2e80-\ud7ff\uf900-\ufaff\uff00-\uff60]/g;

/** Returns the approximate width of a text in Latin letters. A full-width character counts as two. */
export const lettersIn = (text: string): number => text.replace(FULL_WIDTH, "xx").length;
