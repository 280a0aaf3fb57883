import clearance from './generated/clearance.wasm.ts';
import planner from './generated/planner.wasm.ts';

export const WASM_BUILDS: { thumbCrc: number; wasm: string }[] = [clearance, planner];
