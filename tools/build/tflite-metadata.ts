import { Builder, ByteBuffer } from 'flatbuffers';

// Field numbers in TFLite's schema.fbs and metadata_schema.fbs.
const MODEL = { version: 0, buffers: 4, metadata: 6, fieldCount: 8 };
const MODEL_FIELDS_KEPT = [1, 2, 3, 5, 7];
const NORMALIZATION_OPTIONS = 1;

/** TFLite maps its weights in place, and needs them on this boundary. */
const ALIGNMENT = 16;

function table(builder: Builder, fields: Record<number, number>, addScalars?: () => void): number {
  builder.startObject(MODEL.fieldCount);
  addScalars?.();
  for (const [field, offset] of Object.entries(fields)) builder.addFieldOffset(Number(field), offset, 0);
  return builder.endObject();
}

function vector(builder: Builder, offsets: number[]): number {
  builder.startVector(4, offsets.length, 4);
  for (const offset of offsets.toReversed()) builder.addOffset(offset);
  return builder.endVector();
}

function alignedBytes(builder: Builder, bytes: Uint8Array): number {
  builder.prep(ALIGNMENT, bytes.length);
  return builder.createByteVector(bytes);
}

/** How a network wants its pixels scaled, and how many outputs it has. */
export interface Metadata {
  mean: number;
  deviation: number;
  outputs: number;
}

function metadata({ mean, deviation, outputs: outputCount }: Metadata): Uint8Array {
  const builder = new Builder();
  const oneFloat = (value: number): number => {
    builder.startVector(4, 1, 4);
    builder.addFloat32(value);
    return builder.endVector();
  };
  const options = table(builder, { 0: oneFloat(mean), 1: oneFloat(deviation) });
  const unit = table(builder, { 1: options }, () => builder.addFieldInt8(0, NORMALIZATION_OPTIONS, 0));
  const input = table(builder, { 0: builder.createString('image'), 4: vector(builder, [unit]) });
  const outputs = Array.from({ length: outputCount }, (_, index) =>
    table(builder, { 0: builder.createString(`output ${index}`) }),
  );
  const subgraph = table(builder, { 2: vector(builder, [input]), 3: vector(builder, outputs) });
  builder.finish(table(builder, { 3: vector(builder, [subgraph]) }), 'M001');
  return builder.asUint8Array();
}

/**
 * Adds the metadata that tasks-vision requires. A flatbuffer cannot grow in place, so the old file is
 * embedded whole, and a new root points into it.
 */
export function withMetadata(network: Uint8Array, description: Metadata): Uint8Array {
  const old = new ByteBuffer(network);
  const root = old.__indirect(0);
  const builder = new Builder(network.length + 65_536);
  const embedded = alignedBytes(builder, network);

  const moved = (position: number): number => embedded - 4 - position;
  const fieldAt = (field: number): number | undefined => {
    const offset = old.__offset(root, 4 + 2 * field);
    return offset === 0 ? undefined : root + offset;
  };
  const items = (field: number): number[] => {
    const at = fieldAt(field);
    if (at === undefined) return [];
    return Array.from({ length: old.__vector_len(at) }, (_, index) =>
      moved(old.__indirect(old.__vector(at) + 4 * index)),
    );
  };

  const buffers = [
    ...items(MODEL.buffers),
    table(builder, { 0: alignedBytes(builder, metadata(description)) }),
  ];
  const entry = table(builder, { 0: builder.createString('TFLITE_METADATA') }, () =>
    builder.addFieldInt32(1, buffers.length - 1, 0),
  );
  const fields: Record<number, number> = {
    [MODEL.buffers]: vector(builder, buffers),
    [MODEL.metadata]: vector(builder, [...items(MODEL.metadata), entry]),
  };
  for (const field of MODEL_FIELDS_KEPT) {
    const at = fieldAt(field);
    if (at !== undefined) fields[field] = moved(old.__indirect(at));
  }
  const version = old.readInt32(fieldAt(MODEL.version)!);
  builder.finish(
    table(builder, fields, () => builder.addFieldInt32(MODEL.version, version, 0)),
    'TFL3',
  );
  return builder.asUint8Array();
}
