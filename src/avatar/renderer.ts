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
import { placeHand, sceneCamera, SKIN_TONES, type Scene } from './scene.ts';

/** Draws the rigged hand: for the demo, the test fixtures and synthetic training hands. */
export class HandRenderer {
  readonly #renderer: WebGLRenderer;
  readonly #world = new World();
  readonly #mirror = new Group();
  readonly #hand: RiggedHand;
  readonly #light = new DirectionalLight('#fff6ee', 2.1);
  readonly #sleeve = new MeshStandardMaterial({ roughness: 1 });

  static async create(canvas: HTMLCanvasElement): Promise<HandRenderer> {
    return new HandRenderer(canvas, await RiggedHand.load());
  }

  private constructor(
    readonly canvas: HTMLCanvasElement,
    hand: RiggedHand,
  ) {
    this.#renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true });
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

  /** Fills the canvas at its present size. */
  render(scene: Scene): void {
    const { width, height } = this.canvas;
    const { rotation, position } = placeHand(scene);
    this.#hand.setPose(scene.pose, scene.proportions);
    this.#hand.quaternion.copy(rotation);
    this.#hand.position.copy(position);
    this.#mirror.scale.x = scene.leftHanded ? -1 : 1;

    this.#hand.skin.color.set(scene.skin ?? SKIN_TONES[1]);
    this.#sleeve.color.set(scene.sleeve ?? '#3f5f73');
    this.#world.background = scene.background ? new Color(scene.background) : null;
    this.#light.position.fromArray(scene.light ?? [0.5, 0.7, 1]).setLength(450);

    this.#renderer.setViewport(0, 0, width, height);
    this.#renderer.render(this.#world, sceneCamera(scene, width / height));
  }

  dispose(): void {
    this.#renderer.dispose();
    this.#renderer.forceContextLoss();
  }
}
