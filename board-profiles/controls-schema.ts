import { z } from 'zod';
import { pin } from './parts-schema.ts';

const play = { grab: pin.describe('A button to ground.'), stepMm: z.number().min(1).max(20).default(4) };

export const controls = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('joystick'),
    x: pin,
    y: pin,
    reverseX: z.boolean().default(false),
    reverseY: z.boolean().default(false),
    ...play,
  }),
  z.strictObject({ type: z.literal('buttons'), left: pin, right: pin, up: pin, down: pin, ...play }),
]);
