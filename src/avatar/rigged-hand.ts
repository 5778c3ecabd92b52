import handUrl from '@webxr-input-profiles/assets/dist/profiles/generic-hand/right.glb?url';
import {
  BufferAttribute,
  Color,
  Group,
  Matrix4,
  MeshStandardMaterial,
  Quaternion,
  Vector3,
  type Object3D,
  type SkinnedMesh,
} from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { FINGERS, type Finger } from '../hand/landmarks.ts';
import type { Pose } from '../inventory/pose.ts';
import { MARK_COLOUR } from './skin.ts';
import { poseSkeleton, USUAL_PROPORTIONS } from './skeleton.ts';

const METRES_PER_MILLIMETRE = 0.001;

const basis = (...axes: [number, number, number][]): Quaternion => {
  const [x, y, z] = axes.map((axis) => new Vector3(...axis));
  return new Quaternion().setFromRotationMatrix(new Matrix4().makeBasis(x!, y!, z!));
};

/** Swaps the file's axes and the skeleton's; it is its own inverse. */
const FILE_AXES = basis([0, 0, -1], [0, -1, 0], [-1, 0, 0]);

/** WebXR points -z along a bone and +y out of its back. */
const BONE_AXES = basis([-1, 0, 0], [0, 0, -1], [0, -1, 0]);

/** The file's tip bones sit this far inside the fingertip, in millimetres. */
const TIP_INSET = 7.5;

function boneNames(finger: Finger): string[] {
  if (finger === 'thumb')
    return ['metacarpal', 'phalanx-proximal', 'phalanx-distal', 'tip'].map((part) => `thumb-${part}`);
  const name = finger === 'little' ? 'pinky' : finger;
  return ['phalanx-proximal', 'phalanx-intermediate', 'phalanx-distal', 'tip'].map(
    (part) => `${name}-finger-${part}`,
  );
}

/** The skinned right hand, in the skeleton's axes and millimetres. */
export class RiggedHand extends Group {
  readonly #mesh: SkinnedMesh;
  #paint = '';
  readonly #file: Object3D;
  readonly #wrist: Vector3;

  static async load(): Promise<RiggedHand> {
    return new RiggedHand((await new GLTFLoader().loadAsync(handUrl)).scene);
  }

  private constructor(file: Object3D) {
    super();
    this.#file = file;
    this.#wrist = file.getObjectByName('wrist')!.position;
    this.#mesh = file.getObjectByProperty('isSkinnedMesh', true) as SkinnedMesh;
    const material = new MeshStandardMaterial({ roughness: 0.65, vertexColors: true });
    Object.assign(this.#mesh, { material, frustumCulled: false, castShadow: true, receiveShadow: true });
    const { geometry } = this.#mesh;
    geometry.setAttribute(
      'color',
      new BufferAttribute(new Float32Array(3 * geometry.getAttribute('position').count), 3),
    );
    file.quaternion.copy(FILE_AXES);
    file.scale.setScalar(1 / METRES_PER_MILLIMETRE);
    file.position.copy(this.#wrist).applyQuaternion(FILE_AXES).multiply(file.scale).negate();
    this.add(file);
  }

  paint(skin: string, marked: Finger | undefined): void {
    if (this.#paint === `${skin} ${marked}`) return;
    this.#paint = `${skin} ${marked}`;
    const { geometry, skeleton } = this.#mesh;
    const [bones, weights, colours] = ['skinIndex', 'skinWeight', 'color'].map((name) =>
      geometry.getAttribute(name),
    );
    // The thumb's first bone is most of the palm's edge, and is left unmarked.
    const names = marked ? boneNames(marked).slice(marked === 'thumb' ? 1 : 0) : [];
    const [plain, mark] = [new Color(skin), new Color(MARK_COLOUR)];
    for (let vertex = 0; vertex < colours!.count; vertex++) {
      let share = 0;
      for (let slot = 0; slot < 4; slot++) {
        if (names.includes(skeleton.bones[bones!.getComponent(vertex, slot)]!.name))
          share += weights!.getComponent(vertex, slot);
      }
      const { r, g, b } = plain.clone().lerp(mark, share ** 2);
      colours!.setXYZ(vertex, r, g, b);
    }
    colours!.needsUpdate = true;
  }

  // The bones are siblings, not chains, so each is simply put where the skeleton has it.
  setPose(pose: Pose, proportions = USUAL_PROPORTIONS): void {
    const skeleton = poseSkeleton(pose, proportions);
    for (const finger of FINGERS) {
      boneNames(finger).forEach((name, place) => {
        const { position, rotation } = skeleton[finger][place]!;
        const bone = this.#file.getObjectByName(name)!;
        bone.position
          .set(0, place === 3 ? -TIP_INSET : 0, 0)
          .applyQuaternion(rotation)
          .add(position)
          .multiplyScalar(METRES_PER_MILLIMETRE)
          .applyQuaternion(FILE_AXES)
          .add(this.#wrist);
        bone.quaternion.copy(FILE_AXES).multiply(rotation).multiply(BONE_AXES);
        bone.scale.set(proportions.fingerWidth, proportions.fingerWidth, 1);
      });
    }
  }
}
