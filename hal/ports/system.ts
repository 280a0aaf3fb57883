/** Files that outlive a reset. Names have up to 28 characters; each character of the data is one byte. */
export interface Store {
  read(name: string): string | undefined;
  /** False if the data is empty, or if there is no room; the old file is then lost. */
  write(name: string, data: string): boolean;
  erase(name: string): void;
}

export interface Watchdog {
  /** From now on the board resets unless it is fed this often. */
  start(timeoutS: number): void;
  feed(): void;
}

/** The serial prompt. */
export interface Prompt {
  print(line: string): void;
  /** Gives a name to something that a person can then type. */
  expose(name: string, value: unknown): void;
  /** What the desktop's tools find under a key that no variable can have. */
  forTools: Record<string, unknown>;
}
