import * as v from 'valibot';
import { SKIN_TONES } from '../avatar/skin.ts';
import { SIDES } from '../hand/frame.ts';
import { FINGERS } from '../hand/landmarks.ts';
import { BACKENDS, MODEL_NAMES } from '../recognizer/choices.ts';
import { readLocal, writeLocal } from './local.ts';

const KEY = 'handshape.settings';

export const MOST_LISTED = 10;

// Each field falls back alone, so that one bad value does not cost the others.
const SettingsSchema = v.object({
  hand: v.fallback(v.picklist(['auto', ...SIDES]), 'auto'),
  /** The hand that `auto` last found, so that pictures show it. */
  seenHand: v.fallback(v.picklist(SIDES), 'right'),
  skin: v.fallback(v.picklist(SKIN_TONES), SKIN_TONES[2]),
  /** Fingers that Practice does not judge. */
  exempt: v.fallback(v.array(v.picklist(FINGERS)), []),
  timed: v.fallback(v.boolean(), true),
  /** Empty for the front camera. */
  cameraId: v.fallback(v.string(), ''),
  model: v.fallback(v.picklist(MODEL_NAMES), 'default'),
  backend: v.fallback(v.picklist(BACKENDS), 'wasm'),
  listed: v.fallback(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_LISTED)), 3),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export const loadSettings = (): Settings => v.parse(SettingsSchema, readLocal(KEY));

/** Saves only the change, so that another tab's choices survive. False if storage is blocked or full. */
export const saveSettings = (change: Partial<Settings>): boolean =>
  writeLocal(KEY, { ...loadSettings(), ...change });
