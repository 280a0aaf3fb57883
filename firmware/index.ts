// The firmware's algorithms that a program of one's own may call, `clawmouse/algorithms`.
export { distanceBetween, inContact, type Shape } from './geometry/contact.ts';
