/** The shoulder's and the elbow's angles in degrees, by the cosine rule. */
export function solveTwoLink(upper: number, lower: number, x: number, y: number): [number, number] | undefined {
  const cosine = (x * x + y * y - upper * upper - lower * lower) / (2 * upper * lower);
  if (Math.abs(cosine) > 1) return undefined;
  const elbow = Math.acos(cosine);
  const shoulder = Math.atan2(y, x) - Math.atan2(lower * Math.sin(elbow), upper + lower * Math.cos(elbow));
  return [(shoulder * 180) / Math.PI, (elbow * 180) / Math.PI];
}
