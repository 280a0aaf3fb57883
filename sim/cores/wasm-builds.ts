export const WASM_BUILDS: { thumbCrc: number; wasm: string }[] = [];
