import {
  Color,
  CylinderGeometry,
  DirectionalLight,
  Group,
  HemisphereLight,
  Mesh,
  MeshStandardMaterial,
  Scene as World,
  WebGLRenderer,
} from 'three';
import { RiggedHand } from './rigged-hand.ts';
import { placeHand, sceneCamera, type Scene } from './scene.ts';
import { SKIN_TONES } from './skin.ts';

export interface Size {
  width: number;
  height: number;
}

/** Draws the rigged hand: for the app's pictures, the demo, the test fixtures and synthetic training hands. */
export class HandRenderer {
  readonly #canvas = new OffscreenCanvas(1, 1);
  readonly #renderer = new WebGLRenderer({ canvas: this.#canvas, antialias: true, alpha: true });
  readonly #world = new World();
  readonly #mirror = new Group();
  readonly #hand: RiggedHand;
  readonly #light = new DirectionalLight('#fff6ee', 2.1);
  readonly #sleeve = new MeshStandardMaterial({ roughness: 1 });

  static async create(): Promise<HandRenderer> {
    return new HandRenderer(await RiggedHand.load());
  }

  private constructor(hand: RiggedHand) {
    this.#hand = hand;

    // The model ends at the wrist, and the tracker finds a hand more surely when it has an arm.
    const sleeve = new Mesh(new CylinderGeometry(33, 42, 260, 24), this.#sleeve);
    sleeve.scale.z = 0.78;
    sleeve.position.set(0, -140, 2);
    hand.add(sleeve);

    // Shadows are what show which finger is in front.
    this.#renderer.shadowMap.enabled = true;
    this.#light.castShadow = true;
    Object.assign(this.#light.shadow, { normalBias: 2.5, radius: 3, intensity: 0.7 });
    Object.assign(this.#light.shadow.camera, { left: -170, right: 170, top: 170, bottom: -170, far: 900 });
    this.#light.shadow.mapSize.setScalar(256);

    this.#world.add(this.#mirror.add(hand), this.#light, new HemisphereLight('#ffffff', '#8a6a60', 1.3));
  }

  /** The canvas is reused, so take the picture from it before the next call. */
  render(scene: Scene, { width, height }: Size): OffscreenCanvas {
    if (this.#renderer.getContext().isContextLost()) throw new Error('The WebGL context was lost.');
    if (this.#canvas.width !== width || this.#canvas.height !== height)
      this.#renderer.setSize(width, height, false);
    const { rotation, position } = placeHand(scene);
    this.#hand.setPose(scene.pose, scene.proportions);
    this.#hand.quaternion.copy(rotation);
    this.#hand.position.copy(position);
    this.#mirror.scale.x = scene.leftHanded ? -1 : 1;

    this.#hand.paint(scene.skin ?? SKIN_TONES[1], scene.marked);
    this.#sleeve.color.set(scene.sleeve ?? '#3f5f73');
    this.#world.background = scene.background ? new Color(scene.background) : null;
    this.#light.position.fromArray(scene.light ?? [0.5, 0.7, 1]).setLength(450);

    this.#renderer.render(this.#world, sceneCamera(scene, width / height));
    return this.#canvas;
  }
}
