/**
 * A leaf function that works on one flat array, which starts at offset 0 of its buffer. In C it is
 * `int entry(void *memory, int argument)`.
 */
export type Kernel = (memory: Int32Array, argument: number) => number;
