// The package gives its sources as its types, and they fail our stricter checks. tsconfig.json points here instead.
export function compress(data: Uint8Array, level: number): Uint8Array;
