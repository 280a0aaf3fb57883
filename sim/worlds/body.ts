/** Millimetres from the centre of the south-west post, and radians anticlockwise from east. */
export interface Pose {
  x: number;
  y: number;
  heading: number;
}

export interface Body {
  aheadMm: number;
  behindMm: number;
  widthMm: number;
}

/** A wall or a post: its middle, and half of each side. */
export interface Box {
  x: number;
  y: number;
  halfX: number;
  halfY: number;
}

const CORNERS = [-1, 1].flatMap((x) => [-1, 1].map((y) => [x, y]));

function outside(x: number, y: number, halfX: number, halfY: number): number {
  const [outX, outY] = [Math.max(0, Math.abs(x) - halfX), Math.max(0, Math.abs(y) - halfY)];
  return Math.sqrt(outX * outX + outY * outY);
}

/** The gap between a body with its axle at this pose and the nearest box, or `most` if that is less. */
export function gapMm(body: Body, pose: Pose, boxes: Box[], most: number): number {
  const [halfLength, halfWidth] = [(body.aheadMm + body.behindMm) / 2, body.widthMm / 2];
  const reach = Math.sqrt(halfLength ** 2 + halfWidth ** 2);
  const [cos, sin] = [Math.cos(pose.heading), Math.sin(pose.heading)];
  const x = pose.x + (body.aheadMm - halfLength) * cos;
  const y = pose.y + (body.aheadMm - halfLength) * sin;
  let least = most;
  for (const box of boxes) {
    if (outside(x - box.x, y - box.y, box.halfX, box.halfY) > reach + least) continue;
    // Two rectangles that do not cross are nearest at a corner of one of them.
    for (const [i, j] of CORNERS) {
      const [ahead, left] = [i * halfLength, j * halfWidth];
      const [dx, dy] = [box.x + i * box.halfX - x, box.y + j * box.halfY - y];
      least = Math.min(
        least,
        outside(x + ahead * cos - left * sin - box.x, y + ahead * sin + left * cos - box.y, box.halfX, box.halfY),
        outside(dx * cos + dy * sin, dy * cos - dx * sin, halfLength, halfWidth),
      );
    }
  }
  return least;
}
