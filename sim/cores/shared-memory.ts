/**
 * The memory of a core whose interrupt is running. A program may live in another process, so it has a copy, and the
 * two are merged word by word whenever it wakes, calls the core or goes idle.
 */
export class SharedMemory {
  readonly words: Int32Array;
  private readonly lastGiven: Int32Array;

  constructor(words: Int32Array) {
    this.words = words;
    this.lastGiven = words.slice();
  }

  /** Takes in what the program has changed in its copy. */
  takeFrom(copy: Int32Array): void {
    for (let i = 0; i < copy.length; i++) if (copy[i] !== this.lastGiven[i]) this.words[i] = copy[i];
  }

  giveTo(copy: Int32Array): void {
    copy.set(this.words);
    this.lastGiven.set(this.words);
  }
}
