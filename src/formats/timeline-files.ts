import { htmlEscape } from 'escape-goat';
import Papa from 'papaparse';
import { SIDES } from '../hand/frame.ts';
import type { Hold } from '../inventory/holds.ts';

const CSV_COLUMNS = ['file', 'hand', 'start_seconds', 'end_seconds', 'handshape', 'probability'];

/** A photo's rows have no times. */
export type Row = Pick<Hold, 'hand' | 'handshape' | 'probability'> & Partial<Hold> & { file: string };

/** The byte-order mark tells Excel that it is UTF-8. A cell that a spreadsheet would run stays text. */
const toCsv = (fields: string[], data: unknown[][]): string =>
  `\ufeff${Papa.unparse({ fields, data }, { escapeFormulae: /^[=+\-@\t\r]/ })}`;

export function timelineCsv(rows: readonly Row[]): string {
  const seconds = (timeMs: number | undefined): string =>
    timeMs === undefined ? '' : (timeMs / 1000).toFixed(3);
  return toCsv(
    CSV_COLUMNS,
    rows.map((row) => [
      row.file,
      row.hand,
      seconds(row.startMs),
      seconds(row.endMs),
      row.handshape,
      row.probability.toFixed(3),
    ]),
  );
}

/** ELAN's annotation format 3.0, with a tier for each hand. It finds the video when it is saved beside it. */
export function timelineEaf(
  holds: readonly Hold[],
  video: { name: string; type: string },
  date: Date,
): string {
  const slots = holds
    .flatMap(({ startMs, endMs }, index) => [
      { id: `ts${2 * index + 1}`, timeMs: startMs },
      { id: `ts${2 * index + 2}`, timeMs: endMs },
    ])
    .sort((a, b) => a.timeMs - b.timeMs)
    .map(({ id, timeMs }) => `    <TIME_SLOT TIME_SLOT_ID="${id}" TIME_VALUE="${Math.round(timeMs)}"/>\n`);
  const annotation = ({ handshape }: Hold, index: number): string => `    <ANNOTATION>
      <ALIGNABLE_ANNOTATION ANNOTATION_ID="a${index + 1}" TIME_SLOT_REF1="ts${2 * index + 1}" TIME_SLOT_REF2="ts${2 * index + 2}">
        <ANNOTATION_VALUE>${handshape}</ANNOTATION_VALUE>
      </ALIGNABLE_ANNOTATION>
    </ANNOTATION>\n`;
  const tiers = SIDES.map((side) => {
    const annotations = holds.map((hold, index) => (hold.hand === side ? annotation(hold, index) : ''));
    return `  <TIER LINGUISTIC_TYPE_REF="handshape" TIER_ID="Handshape, ${side} hand">\n${annotations.join('')}  </TIER>\n`;
  });
  const url = htmlEscape(encodeURIComponent(video.name));
  return `<?xml version="1.0" encoding="UTF-8"?>
<ANNOTATION_DOCUMENT AUTHOR="Handshape" DATE="${date.toISOString()}" FORMAT="3.0" VERSION="3.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="http://www.mpi.nl/tools/elan/EAFv3.0.xsd">
  <HEADER MEDIA_FILE="" TIME_UNITS="milliseconds">
    <MEDIA_DESCRIPTOR MEDIA_URL="file:///${url}" RELATIVE_MEDIA_URL="./${url}" MIME_TYPE="${htmlEscape(video.type || 'video/*')}"/>
    <PROPERTY NAME="lastUsedAnnotationId">${holds.length}</PROPERTY>
  </HEADER>
  <TIME_ORDER>
${slots.join('')}  </TIME_ORDER>
${tiers.join('')}  <LINGUISTIC_TYPE GRAPHIC_REFERENCES="false" LINGUISTIC_TYPE_ID="handshape" TIME_ALIGNABLE="true"/>
</ANNOTATION_DOCUMENT>
`;
}
