import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { poseSkeleton } from '../../src/avatar/skeleton.ts';
import { readTable } from '../../src/formats/table.ts';
import { formsOf, HANDSHAPE_IDS, HANDSHAPES } from '../../src/inventory/handshapes.ts';
import { PAPER_LABELS } from '../../src/inventory/labels.ts';
import { isVerified, REFERENCES } from '../../src/inventory/references.ts';
import { LONG_FINGERS } from '../../src/inventory/types.ts';
import { handshapesPage } from '../../tools/handshapes-page.ts';
import { dataPath, hasData } from '../support/data.ts';

describe('the inventory', () => {
  it('has 60 shapes with distinct names, 37 of them the paper’s', () => {
    expect(new Set(HANDSHAPE_IDS.map((id) => HANDSHAPES[id].name)).size).toBe(60);
    expect(new Set(PAPER_LABELS).size).toBe(37);
  });

  it('gives no two shapes the same finger states, even through a variant', () => {
    const forms = HANDSHAPE_IDS.flatMap(formsOf).map(({ fingers, thumb, spacing }) =>
      [...fingers, thumb, spacing].join(),
    );
    expect(forms.filter((form, index) => forms.indexOf(form) !== index)).toEqual([]);
  });

  it('gives each letter and digit one shape', () => {
    const symbols = HANDSHAPE_IDS.flatMap((id) => HANDSHAPES[id].symbols ?? []);
    expect(symbols.sort().join('')).toBe('0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ');
  });

  it.each(HANDSHAPE_IDS)('poses %s as its finger states say', (id) => {
    expect(Object.values(REFERENCES[id].pose).flat()).toHaveLength(21);
    const { fingers, thumb } = HANDSHAPES[id];
    const skeleton = poseSkeleton(REFERENCES[id].pose);
    LONG_FINGERS.forEach((finger, place) => {
      const [knuckle, , last, tip] = skeleton[finger].map(({ position }) => position);
      if (fingers[place] === 'straight') expect(tip!.y - knuckle!.y, finger).toBeGreaterThan(55);
      if (fingers[place] === 'closed') expect(tip!.y, finger).toBeLessThan(knuckle!.y);
      const gaps = [last!, tip!].map((point) => point.distanceTo(skeleton.thumb[3].position));
      if (thumb === `touching-${finger}`) expect(Math.min(...gaps), 'millimetres apart').toBeLessThan(22);
    });
  });

  it('marks the shapes that no real hand stands behind', () => {
    expect(HANDSHAPE_IDS.filter((id) => !isVerified(id))).toEqual([
      'closed_e',
      'curved_4',
      'goody_goody',
      'k',
      'spread_e',
    ]);
  });

  it('is what docs/handshapes.md lists (npm run docs rewrites it)', () => {
    expect(readFileSync('docs/handshapes.md', 'utf8')).toBe(handshapesPage());
  });

  it.runIf(hasData)('is ASL-LEX’s 58 shapes, and m and n', () => {
    const rows = readTable(readFileSync(dataPath('asl-lex/signdata.csv')), 'ASL-LEX', ['Handshape.2.0']);
    expect(new Set(HANDSHAPE_IDS)).toEqual(
      new Set([...rows.map(({ cells }) => cells['Handshape.2.0']), 'm', 'n']),
    );
  });
});
