// Finds what is not yet Chinese, for the tests with a browser and without.

/** Two words of prose in a row. Code is left out before this is asked. */
const ENGLISH = /\b[A-Za-z][a-z]{2,} [a-z]{2,}\b|\b(?:the|and|of|is|step|none|undefined|null)\b(?![=(])/;
/** Latin punctuation or a space where Chinese has its own, or none. */
const PUNCTUATION = /\p{sc=Han}[,;:?!]|\p{sc=Han}\.(?:\s|$)|[，。；：、（] +\p{sc=Han}|\S +[，。；：、）]/u;

export const notChinese = (texts) => [...new Set(texts)].filter((text) => ENGLISH.test(text) || PUNCTUATION.test(text));
