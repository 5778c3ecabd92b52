// Reads one column a page at a time. hyparquet's own reader holds a whole row group, as boxed numbers, and
// pyarrow puts up to a million rows in one.
import type { AsyncBuffer, ColumnMetaData, FileMetaData, SchemaTree } from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { parquetHeader, readPage } from 'hyparquet/src/column.js';
import { convert, DEFAULT_PARSERS } from 'hyparquet/src/convert.js';
import { getMaxDefinitionLevel, getMaxRepetitionLevel, getSchemaPath } from 'hyparquet/src/schema.js';

const LONGEST_PAGE_HEADER = 16_384;
const NUMBER_TYPES = ['FLOAT', 'DOUBLE', 'INT32'];

/** Stands for a value that is neither plain nor a flat list of numbers. */
const NESTED = Symbol('nested');

type Decoded = ReturnType<typeof readPage>;

/** With a `dictionary`, its data are places in that. */
type Page = Decoded & { dictionary: Decoded['data'] };

async function* pages(
  file: AsyncBuffer,
  chunk: ColumnMetaData,
  schemaPath: SchemaTree[],
): AsyncGenerator<Page> {
  const { element } = schemaPath.at(-1)!;
  const decoder = {
    ...chunk,
    pathInSchema: chunk.path_in_schema,
    element,
    schemaPath,
    parsers: DEFAULT_PARSERS,
    compressors,
  };
  const bytesAt = async (start: number, length: number): Promise<{ view: DataView; offset: number }> => ({
    view: new DataView(await file.slice(start, Math.min(start + length, file.byteLength))),
    offset: 0,
  });

  let dictionary: Page['data'];
  let start = Number(chunk.dictionary_page_offset || chunk.data_page_offset);
  const end = start + Number(chunk.total_compressed_size);
  while (start < end) {
    const reader = await bytesAt(start, LONGEST_PAGE_HEADER);
    const header = parquetHeader(reader);
    if (!(header.compressed_page_size >= 0)) throw new Error('a page has no size');
    // Lists are looked up by the caller, straight into a typed array, which takes half the time.
    const isDeferred = schemaPath.length > 2 || element.repetition_type === 'REPEATED';
    const page = readPage(
      await bytesAt(start + reader.offset, header.compressed_page_size),
      header,
      decoder,
      isDeferred ? undefined : dictionary,
      0,
    );
    const encoding = (header.data_page_header ?? header.data_page_header_v2)?.encoding;
    start += reader.offset + header.compressed_page_size;
    if (header.type === 'DICTIONARY_PAGE') dictionary = convert(page.data!, decoder);
    else
      yield { ...page, dictionary: isDeferred && encoding?.endsWith('_DICTIONARY') ? dictionary : undefined };
  }
}

function joined(parts: Float32Array[]): Float32Array {
  const whole = new Float32Array(parts.reduce((length, part) => length + part.length, 0));
  parts.reduce((offset, part) => (whole.set(part, offset), offset + part.length), 0);
  return whole;
}

/** A page's numbers, with NaN for a null one, cut where each row starts. The first piece belongs to the page before. */
function cutIntoRows(
  { data, dictionary, definitionLevels, repetitionLevels }: Page,
  inList: number,
  present: number,
): Float32Array[] {
  const known = dictionary && new Float32Array(dictionary as Float32Array);
  const [numbers, pieces] = [new Float32Array(definitionLevels!.length), [] as Float32Array[]];
  let read = 0;
  let written = 0;
  let rowStart = 0;
  for (let index = 0; index < numbers.length; index++) {
    if (repetitionLevels![index] === 0) pieces.push(numbers.subarray(rowStart, (rowStart = written)));
    const level = definitionLevels![index]!;
    if (level === present)
      numbers[written++] = known ? known[data![read++] as number]! : (data![read++] as number);
    else if (level >= inList) numbers[written++] = NaN;
  }
  return [...pieces, numbers.subarray(rowStart, written)];
}

/** Each row's numbers. A null list is empty. */
async function* lists(source: AsyncIterable<Page>, schemaPath: SchemaTree[]): AsyncGenerator<Float32Array[]> {
  const present = getMaxDefinitionLevel(schemaPath);
  const inList = present - Number(schemaPath.at(-1)!.element.repetition_type === 'OPTIONAL');
  let unfinished: Float32Array[] = [];
  for await (const page of source) {
    const [runOn, ...starts] = cutIntoRows(page, inList, present);
    const rows = [
      ...(unfinished.length > 0 ? [[...unfinished, runOn!]] : []),
      ...starts.map((start) => [start]),
    ];
    unfinished = rows.pop() ?? [];
    yield rows.map(joined);
  }
  if (unfinished.length > 0) yield [joined(unfinished)];
}

/** The values of the column `name`, in runs of rows. */
export async function* readColumn(
  file: AsyncBuffer,
  metadata: FileMetaData,
  name: string,
): AsyncGenerator<ArrayLike<unknown>> {
  for (const group of metadata.row_groups) {
    const chunks = group.columns.flatMap(({ meta_data: chunk }) =>
      chunk?.path_in_schema[0] === name ? chunk : [],
    );
    const schemaPath = getSchemaPath(metadata.schema, chunks[0]!.path_in_schema);
    const [source, depth] = [pages(file, chunks[0]!, schemaPath), getMaxRepetitionLevel(schemaPath)];
    if (depth === 0 && schemaPath.length === 2) for await (const { data } of source) yield data ?? [];
    else if (depth === 1 && chunks.length === 1 && NUMBER_TYPES.includes(chunks[0]!.type))
      yield* lists(source, schemaPath);
    else yield [NESTED];
  }
}
