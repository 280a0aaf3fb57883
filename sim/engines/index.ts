import { startEspruinoEngine } from './espruino.ts';
import { startNodeEngine } from './node.ts';

export const ENGINES = { node: startNodeEngine, espruino: startEspruinoEngine };
export type EngineName = keyof typeof ENGINES;
