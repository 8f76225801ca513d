// The engine's limits, for views that explain one in place of running into it. A test holds them to the engine.

export const MAX_N = 32;
export const MAX_COUNT_N = 20;
export const MAX_GROUP_N = 13;
export const MAX_BRUTE_N = 8;
export const MAX_BUG_N = 8;
export const MAX_CHESS_N = 26;
export const MAX_CHARACTERS = 16_000_000;
