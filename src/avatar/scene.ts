import { Box3, PerspectiveCamera, Vector3, type Quaternion } from 'three';
import type { Finger } from '../hand/landmarks.ts';
import type { Pose, View } from '../inventory/pose.ts';
import { jointPositions, poseSkeleton, turn, type Proportions } from './skeleton.ts';

/** Everything that decides what one picture of the hand shows. */
export interface Scene {
  pose: Pose;
  view: View;
  proportions?: Proportions;
  /** The picture's shorter side, in millimetres at the hand. */
  fieldOfView?: number;
  /** From the picture's centre, in millimetres right and up. */
  offset?: readonly [x: number, y: number];
  skin?: string;
  sleeve?: string;
  /** Transparent when absent. */
  background?: string;
  light?: readonly [x: number, y: number, z: number];
  leftHanded?: boolean;
  /** A finger to draw attention to. */
  marked?: Finger | undefined;
}

const CAMERA_DISTANCE = 600;
const DEFAULT_FIELD_OF_VIEW = 340;

/** Where the right hand goes, so that it is centred whatever its pose and view. */
export function placeHand(scene: Scene): { rotation: Quaternion; position: Vector3; joints: Vector3[] } {
  const { yaw, pitch, roll } = scene.view;
  const [x, y] = scene.offset ?? [0, 0];
  const rotation = turn(pitch, -yaw, roll, 'ZXY');
  const joints = jointPositions(poseSkeleton(scene.pose, scene.proportions));
  for (const joint of joints) joint.applyQuaternion(rotation);
  const position = new Vector3(x, y, 0).sub(new Box3().setFromPoints(joints).getCenter(new Vector3()));
  return { rotation, position, joints: joints.map((joint) => joint.add(position)) };
}

export function sceneCamera(
  { fieldOfView = DEFAULT_FIELD_OF_VIEW }: Scene,
  aspect: number,
): PerspectiveCamera {
  const height = fieldOfView / Math.min(1, aspect);
  const camera = new PerspectiveCamera(
    (Math.atan(height / 2 / CAMERA_DISTANCE) * 360) / Math.PI,
    aspect,
    50,
    1500,
  );
  camera.position.z = CAMERA_DISTANCE;
  camera.updateMatrixWorld();
  return camera;
}

/** What a faultless tracker would report for the right hand in a square picture of the scene. */
export function idealLandmarks(scene: Scene): Float32Array {
  const camera = sceneCamera(scene, 1);
  const { joints } = placeHand(scene);
  const depthUnit = scene.fieldOfView ?? DEFAULT_FIELD_OF_VIEW;
  return new Float32Array(
    joints.flatMap((joint) => {
      const { x, y } = joint.clone().project(camera);
      return [(1 + x) / 2, (1 - y) / 2, (joints[0]!.z - joint.z) / depthUnit];
    }),
  );
}
