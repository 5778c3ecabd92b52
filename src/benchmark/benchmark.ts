import type { Delegate } from '../tracker/task.ts';
import { boxAround } from '../tracker/track.ts';
import { downloadStock, startOurs, startStock, type Contender } from './contenders.ts';
import { idleCpu, slowestReaction, slowestRelabel } from './paced.ts';
import { freedByStopping, race, type Meter, type Timing } from './race.ts';
import { fitted, loopOf, type Still } from './scenes.ts';

/** How far the picture sways, in pixels: a held hand trembles, and a person without one in view moves. */
const SWAY = { still: 1, empty: 12 };

type Names = 'ours' | 'stock' | 'tunedStock';

export interface BenchmarkResult {
  frames: number;
  delegate: Delegate;
  speedup: Record<'oneHand' | 'oneHandTuned' | 'twoHands', number>;
  /** Ours over stock's, with one hand. */
  latencyShare: number;
  oneHand: Record<Names, Timing>;
  twoHands: Record<'ours' | 'stock', Timing>;
  /** What stopping each gave back. Like the rest below, it needs a meter. */
  memoryMb?: Record<Names, number>;
  idleCpuMsPerSecond?: Record<'stillHand' | 'noHand', Record<'ours' | 'stock', number>>;
  slowestReactionMs?: Record<'firstHand' | 'secondHand' | 'changeOfShape', number>;
}

export interface BenchmarkOptions {
  meter?: Meter;
  signal?: AbortSignal;
  onStage?: (words: string) => void;
}

export type BenchmarkFootage = AsyncIterable<{ source: Parameters<typeof fitted>[0]; timeMs: number }>;

async function atCameraPace(
  { ours, stock }: Record<Names, Contender>,
  [one, two]: [Still, Still],
  meter: Meter,
): Promise<Pick<BenchmarkResult, 'idleCpuMsPerSecond' | 'slowestReactionMs'>> {
  const boxOfHand = async (still: Still): Promise<ReturnType<typeof boxAround>> => {
    const hands: Parameters<typeof boxAround>[0][] = [];
    await ours.reset();
    await ours.run([still], ({ observation }) => hands.push(...Object.values(observation!.hands)));
    if (!hands[0]) throw new Error('The middle frame of the video shows no hand.');
    return boxAround(hands[0]);
  };
  const [still, empty] = [
    loopOf(one.bitmap, SWAY.still),
    loopOf(one.bitmap, SWAY.empty, await boxOfHand(one)),
  ];
  const [single, pair] = [
    loopOf(two.bitmap, SWAY.still, await boxOfHand(two)),
    loopOf(two.bitmap, SWAY.still),
  ];
  const both = async (loop: ImageBitmap[]): Promise<Record<'ours' | 'stock', number>> => ({
    ours: await idleCpu(ours, loop, meter),
    stock: await idleCpu(stock, loop, meter),
  });
  return {
    idleCpuMsPerSecond: { stillHand: await both(still), noHand: await both(empty) },
    slowestReactionMs: {
      firstHand: await slowestReaction(ours, [empty, still], ({ hands }) => hands === 1),
      secondHand: await slowestReaction(ours, [single, pair], ({ hands }) => hands === 2),
      changeOfShape: await slowestRelabel(ours),
    },
  };
}

/** Races the app's live path against Google's stock tracker, on footage of one moving hand. */
export async function benchmark(
  footage: BenchmarkFootage,
  { meter, signal, onStage }: BenchmarkOptions = {},
): Promise<BenchmarkResult> {
  const [one, two]: [Still[], Still[]] = [[], []];
  const started: Contender[] = [];
  async function enter<T extends Contender>(starting: Promise<T>): Promise<T> {
    const contender = await starting;
    started.push(contender);
    signal?.throwIfAborted();
    signal?.addEventListener('abort', () => contender.stop());
    return contender;
  }

  try {
    for await (const { source, timeMs } of footage) {
      one.push({ bitmap: fitted(source, 1), timeMs });
      two.push({ bitmap: fitted(source, 2), timeMs });
    }
    onStage?.('Loading the trackers…');
    const files = await downloadStock();
    const ours = await enter(startOurs());
    const stock = await enter(startStock(files, 2));
    const tunedStock = await enter(startStock(files, 1));

    onStage?.('Timing one hand…');
    const oneHand = await race({ ours, stock, tunedStock }, one, meter);
    onStage?.('Timing two hands…');
    const twoHands = await race({ ours, stock }, two, meter);
    const middle = one.length >> 1;
    return {
      frames: one.length,
      delegate: ours.engine.tracker.delegate,
      speedup: {
        oneHand: oneHand.stock.meanMs / oneHand.ours.meanMs,
        oneHandTuned: oneHand.tunedStock.meanMs / oneHand.ours.meanMs,
        twoHands: twoHands.stock.meanMs / twoHands.ours.meanMs,
      },
      latencyShare: oneHand.ours.latencyMs / oneHand.stock.latencyMs,
      oneHand,
      twoHands,
      ...(meter && {
        ...(await atCameraPace({ ours, stock, tunedStock }, [one[middle]!, two[middle]!], meter)),
        memoryMb: {
          tunedStock: await freedByStopping(tunedStock, meter),
          stock: await freedByStopping(stock, meter),
          ours: await freedByStopping(ours, meter),
        },
      }),
    };
  } finally {
    for (const contender of started) contender.stop();
    for (const { bitmap } of [...one, ...two]) bitmap.close();
  }
}
