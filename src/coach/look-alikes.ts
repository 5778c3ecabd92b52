import { sum } from '../hand/statistics.ts';
import { formsOf, HANDSHAPE_IDS, HANDSHAPES, type HandshapeId } from '../inventory/handshapes.ts';
import { isVerified } from '../inventory/references.ts';
import type { Form } from '../inventory/types.ts';
import { corrections } from './corrections.ts';

/** No correction between two near twins is larger. */
const SLIGHT = 0.45;

const sizesBetween = (a: Form, b: Form): number[] => corrections(a, b).map(({ size }) => size);

/** The sizes of the corrections between each form of one shape and each of the other. */
const comparisons = (a: HandshapeId, b: HandshapeId): number[][] =>
  formsOf(a).flatMap((own) => formsOf(b).map((theirs) => sizesBetween(own, theirs)));

/** The verified shapes that are most easily made by mistake for this one, the nearest first. */
export function lookAlikes(id: HandshapeId, count: number): HandshapeId[] {
  const unlikeness = (other: HandshapeId): number =>
    sum(sizesBetween(HANDSHAPES[id], HANDSHAPES[other])) + Math.min(...comparisons(id, other).map(sum));
  return HANDSHAPE_IDS.filter((other) => other !== id && isVerified(other))
    .map((other) => ({ other, distance: unlikeness(other) }))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, count)
    .map(({ other }) => other);
}

const twins = new Map<HandshapeId, HandshapeId[]>();

/** The shapes that differ from this one only by degree, and are no letter or digit. */
export function nearTwins(id: HandshapeId): HandshapeId[] {
  const isTwin = (other: HandshapeId): boolean =>
    other !== id &&
    !HANDSHAPES[other].symbols &&
    comparisons(id, other).some((sizes) => Math.max(...sizes) <= SLIGHT);
  if (!twins.has(id)) twins.set(id, HANDSHAPE_IDS.filter(isTwin));
  return twins.get(id)!;
}
