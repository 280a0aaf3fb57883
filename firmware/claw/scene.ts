import type { Pose } from '../arm/trajectory.ts';
import { solveTwoLink } from '../arm/two-link.ts';
import { pointToPoint, pointToSegment, segmentToSegment, type Point } from '../geometry/distance.ts';
import { cos, sin, TRIG_ONE } from '../math/trig.ts';

/** In millimetres, with y downward. */
export interface Scene {
  base: Point;
  links: [number, number];
  limitsMdeg: [number, number][];
  clawRadius: number;
  /** Each wall runs from one corner to the next. */
  corners: Point[];
  drop: Point;
}

export interface Circle {
  at: Point;
  radius: number;
}

/** What the arm must keep clear of, and what it carries, placed relative to the claw. */
export interface Situation {
  scene: Scene;
  obstacles: Circle[];
  held?: Circle;
}

export function along(from: Point, length: number, angleMdeg: number): Point {
  return [from[0] + (length * cos(angleMdeg)) / TRIG_ONE, from[1] + (length * sin(angleMdeg)) / TRIG_ONE];
}

export function tipOf(scene: Scene, pose: Pose): Point {
  return along(along(scene.base, scene.links[0], pose[0]), scene.links[1], pose[0] + pose[1]);
}

export function posesAt(scene: Scene, point: Point): Pose[] {
  return solveTwoLink(scene.links, scene.limitsMdeg, point[0] - scene.base[0], point[1] - scene.base[1]);
}

/** The least gap between the links, the claw and its load on one side, and the walls and obstacles on the other. */
export function gapMm(situation: Situation, pose: Pose): number {
  const scene = situation.scene;
  const held = situation.held;
  const elbow = along(scene.base, scene.links[0], pose[0]);
  const tip = along(elbow, scene.links[1], pose[0] + pose[1]);
  const load: Point = held ? [tip[0] + held.at[0], tip[1] + held.at[1]] : tip;
  let gap = Infinity;
  for (let i = 1; i < scene.corners.length; i++) {
    const from = scene.corners[i - 1];
    const to = scene.corners[i];
    gap = Math.min(
      gap,
      segmentToSegment(scene.base, elbow, from, to),
      segmentToSegment(elbow, tip, from, to),
      pointToSegment(tip, from, to) - scene.clawRadius,
      held ? pointToSegment(load, from, to) - held.radius : gap,
    );
  }
  for (const obstacle of situation.obstacles) {
    const toCentre = Math.min(
      pointToSegment(obstacle.at, scene.base, elbow),
      pointToSegment(obstacle.at, elbow, tip),
      pointToPoint(obstacle.at, tip) - scene.clawRadius,
      held ? pointToPoint(obstacle.at, load) - held.radius : Infinity,
    );
    gap = Math.min(gap, toCentre - obstacle.radius);
  }
  return gap;
}
