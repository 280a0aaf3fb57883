import { solveTwoLink } from './arm.ts';
import { createSearch, fastestMs, flood } from './maze.ts';
import { startTick } from './tick.ts';

Object.assign(global, { solveTwoLink, createSearch, fastestMs, flood, startTick });
