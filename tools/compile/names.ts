/** The name that a generated layout gives to a field, a method or a class: `topMmPerS` is `TOP_MM_PER_S`. */
export function constantName(name: string): string {
  return name.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=Per[A-Z])(?=[A-Z])/g, '_').toUpperCase();
}
