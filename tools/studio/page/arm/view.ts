import {
  BufferGeometry,
  Color,
  DirectionalLight,
  HemisphereLight,
  Line,
  LineBasicMaterial,
  PerspectiveCamera,
  Plane,
  Raycaster,
  Scene,
  Vector2,
  Vector3,
  WebGLRenderer,
} from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import type { ArmRig } from '../../../../board-profiles/rig-schema.ts';
import type { Place } from '../../../../sim/worlds/arm-geometry.ts';
import { byId, changeDetector } from '../dom.ts';
import { armModel, surroundings } from './model.ts';

export interface ArmScene {
  places: Place[];
  /** How far open the jaws are, from 0 to 1. */
  open: number;
  target: Place;
  /** A solver's pose, and its tips so far. */
  ghost?: { places: Place[]; tips: Place[] };
  /** The name of what stands in the way. */
  blocker?: string;
}

export interface ArmView {
  canvas: HTMLCanvasElement;
  /** Draws only if something has changed. */
  draw(scene: ArmScene): void;
  /** The place under the pointer that is as far from the viewer as `near`. */
  beside(event: MouseEvent, near: Place): Place | undefined;
  onTable(event: MouseEvent): Place | undefined;
}

/** Throws where the browser has no WebGL. */
export function createArmView(rig: ArmRig, lengthMm: number, base: Place): ArmView {
  const [box, handle] = [byId('arm-view'), byId('target')];
  const renderer = new WebGLRenderer({ antialias: true });
  const canvas = renderer.domElement;
  const camera = new PerspectiveCamera(32, 1, lengthMm / 20, lengthMm * 40);
  const [arm, ghost] = [armModel(rig, lengthMm, false), armModel(rig, lengthMm, true)];
  const lineOf = (color: string): Line => new Line(new BufferGeometry(), new LineBasicMaterial({ color }));
  const [plumb, shadow, tips] = [lineOf('#ff9f1c'), lineOf('#6b7b8e'), lineOf('#ffe066')];
  const sun = new DirectionalLight('#fff', 1.8);
  const sky = new HemisphereLight('#fff', '#445', 1.6);
  const around = surroundings(rig, lengthMm);
  const world = new Scene().add(arm.group, ghost.group, plumb, shadow, tips, sun, sky, ...around.solids);
  const tableMm = rig.tableMm ?? 0;
  const [isOtherSize, isOtherScene] = [changeDetector(), changeDetector()];

  world.background = new Color('#141b24');
  sun.position.set(1, -1, 2);
  sky.position.set(0, 0, 1);
  camera.up.set(0, 0, 1);
  camera.position
    .set(1.35, -1.55, 1)
    .multiplyScalar(lengthMm)
    .add(new Vector3(...base));
  const orbit = Object.assign(new OrbitControls(camera, canvas), {
    minDistance: lengthMm / 2,
    maxDistance: 10 * lengthMm,
  });
  orbit.target
    .set(0.2, 0, 0.22)
    .multiplyScalar(lengthMm)
    .add(new Vector3(...base));
  orbit.update();
  box.prepend(canvas);

  function lay(line: Line, places: Place[]): void {
    line.geometry.dispose();
    line.geometry = new BufferGeometry().setFromPoints(places.map((place) => new Vector3(...place)));
  }

  function hit({ clientX, clientY }: MouseEvent, plane: Plane): Place | undefined {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const caster = new Raycaster();
    caster.setFromCamera(
      new Vector2((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height),
      camera,
    );
    return caster.ray.intersectPlane(plane, new Vector3())?.toArray();
  }

  return {
    canvas,
    draw(scene) {
      const [width, height] = [box.clientWidth, box.clientHeight];
      if (isOtherSize(width, height, devicePixelRatio)) {
        renderer.setPixelRatio(devicePixelRatio);
        renderer.setSize(width, height);
        Object.assign(camera, {
          aspect: width / height,
          zoom: Math.min(1, width / height / 1.2),
        }).updateProjectionMatrix();
      }
      if (
        !isOtherScene(JSON.stringify(scene), width, height, devicePixelRatio, ...camera.position, ...orbit.target)
      )
        return;
      const [x, y] = scene.target;
      arm.pose(scene.places, scene.open);
      around.markBlocker(scene.blocker);
      ghost.group.visible = !!scene.ghost;
      if (scene.ghost) ghost.pose(scene.ghost.places, 0);
      lay(tips, scene.ghost?.tips ?? []);
      lay(plumb, [scene.target, [x, y, tableMm]]);
      lay(
        shadow,
        scene.places.map((place) => [place[0], place[1], tableMm]),
      );
      renderer.render(world, camera);
      const seen = new Vector3(...scene.target).project(camera);
      const within = (part: number): string => `${50 + 50 * Math.max(-1, Math.min(1, part))}%`;
      Object.assign(handle.style, { left: within(seen.x), top: within(-seen.y) });
    },
    beside: (event, near) =>
      hit(
        event,
        new Plane().setFromNormalAndCoplanarPoint(camera.getWorldDirection(new Vector3()), new Vector3(...near)),
      ),
    onTable: (event) => hit(event, new Plane(new Vector3(0, 0, 1), -tableMm)),
  };
}
