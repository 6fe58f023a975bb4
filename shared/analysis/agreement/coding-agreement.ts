import { predates, type Uncorrected } from '../../measures/corrections';
import { agreementNotes } from '../../messages/agreement/agreement';
import { treeMessages } from '../../messages/codebook/code-tree';
import type { Message } from '../../messages/message';
import type { CodePattern } from '../../stats/code-patterns';
import { sum } from '../../stats/descriptives';
import { fleissKappa } from '../../stats/fleiss-kappa';
import { krippendorffAlpha } from '../../stats/krippendorff-alpha';
import {
  bootstrappedPooledKappa,
  pooledKappa,
  type ClusterCount,
  type KappaWithInterval,
} from '../../stats/pooled-kappa';
import type { Interval, Resampling } from '../../stats/resampling';
import { withSignedNames } from '../../study/agreement/pin';
import { stretchesOf, type Stretch } from '../../study/agreement/stretches';
import { pairsAmong } from '../../study/lookup';
import { pseudonymOf } from '../../study/people';
import type { PinnedCoding } from '../../study/records/agreement';
import type { CodeId } from '../../study/records/ids';
import type { Study } from '../../study/study';
import { countUnits, type UnitKind } from '../../text/units';

export interface CodeAgreement {
  id: CodeId;
  name: string;
  /** The 2×2 table in units, for two coders. */
  both?: number;
  onlyFirst?: number;
  onlySecond?: number;
  neither?: number;
  /** Cohen's for two coders and Conger's for more; null in an overlap after alignment. */
  kappa: number | null;
  ci: Interval | null;
  positiveAgreement: number;
  /** The share of units that carry the code, averaged over coders. */
  prevalence: number;
  /** For more than two coders. */
  fleissKappa?: number | null;
  krippendorffAlpha?: number | null;
}

export interface GroupAgreement {
  coderNames: string[];
  pooledKappa: KappaWithInterval;
  /** Over all codes: the share of one coder's marks that another also made. */
  positiveAgreement: number | null;
  /** Those that at least one of these coders used, in codebook order. */
  codes: CodeAgreement[];
}

export interface CodingAgreement extends GroupAgreement {
  procedure: PinnedCoding['procedure'];
  unit: UnitKind;
  units: number;
  coders: number;
  transcripts: number;
  /** Every pair, where there are more than two coders. */
  pairs: GroupAgreement[];
  /** In a release from before the jackknife. */
  isBootstrapped: boolean;
  notes: Message[];
}

interface Tally {
  counts: (ClusterCount & { applied: number[] })[];
  patterns: Map<string, CodePattern>;
}

function tallyCodes(stretches: readonly Stretch[][], coders: readonly number[]): [number, Tally][] {
  const tallies = new Map<number, Tally>();
  stretches.forEach((own, cluster) => {
    for (const { code, from, to, applied } of own) {
      const codes = coders.map((coder) => Number(applied[coder]));
      const [yes, units] = [sum(codes), to - from];
      if (yes === 0) continue;
      const tally: Tally = tallies.get(code) ?? { counts: [], patterns: new Map() };
      tallies.set(code, tally);
      let count = tally.counts.at(-1);
      if (count?.cluster !== cluster)
        tally.counts.push((count = { cluster, applied: codes.map(() => 0), differing: 0 }));
      count.differing += units * yes * (coders.length - yes);
      for (const [coder, has] of codes.entries())
        count.applied[coder] = (count.applied[coder] ?? 0) + has * units;
      const key = codes.join('');
      tally.patterns.set(key, { codes, count: (tally.patterns.get(key)?.count ?? 0) + units });
    }
  });
  return [...tallies].sort(([first], [second]) => first - second);
}

function tableOf(
  { patterns }: Tally,
  coders: number,
  units: number,
  withKappa: boolean,
): Partial<CodeAgreement> {
  const neither = units - sum([...patterns.values()].map(({ count }) => count));
  const cell = (key: string): number => patterns.get(key)?.count ?? 0;
  if (coders === 2) return { both: cell('11'), onlyFirst: cell('10'), onlySecond: cell('01'), neither };
  if (!withKappa) return {};
  const all = [...patterns.values(), { codes: new Array<number>(coders).fill(0), count: neither }];
  return {
    fleissKappa: fleissKappa(all, 2),
    krippendorffAlpha: krippendorffAlpha(all, { level: 'nominal', scores: [0, 1] }),
  };
}

function notesOn(pinned: PinnedCoding, { codes, pooledKappa }: GroupAgreement): Message[] {
  const { transcripts, unfinished, passedOver, withoutTurns, withoutInterviewer, awaitingReview, removed } =
    pinned;
  const isTest = pinned.procedure === 'codebook' && codes.length > 0;
  const used = new Set(codes.map(({ id }) => id));
  const invented = pinned.codes.filter((code) => code.invented && used.has(code.id)).map(({ name }) => name);
  const constant = codes.filter(({ kappa }) => kappa === null).map(({ name }) => name);
  const lone = codes.filter(({ kappa, ci }) => kappa !== null && !ci).length;
  const hasIntervals = isTest && transcripts.length > 1;
  return [
    pinned.procedure === 'overlap' && agreementNotes.descriptive,
    transcripts.length === 0 && agreementNotes.noTranscripts,
    transcripts.length > 0 && codes.length === 0 && agreementNotes.noCodes,
    isTest && invented.length > 0 && agreementNotes.invented(invented),
    pinned.depth && treeMessages.rolledUp(pinned.depth),
    unfinished && agreementNotes.unfinished(unfinished),
    passedOver && agreementNotes.passedOver(passedOver),
    removed && agreementNotes.removed(removed),
    withoutTurns && agreementNotes.withoutTurns(withoutTurns),
    withoutInterviewer && agreementNotes.withoutInterviewer(withoutInterviewer),
    awaitingReview && agreementNotes.awaitingReview(awaitingReview),
    isTest && constant.length > 0 && agreementNotes.constant(constant),
    isTest && !hasIntervals && agreementNotes.noInterval,
    hasIntervals && lone > 0 && agreementNotes.loneCodes(lone),
    hasIntervals && pooledKappa.value !== null && !pooledKappa.ci && agreementNotes.noPooledInterval,
  ].flatMap((note) => note || []);
}

/** The figures of a codebook test or an overlap, live or kept. */
export function codingAgreement(
  study: Pick<Study, 'people'> & Uncorrected,
  run: PinnedCoding,
  resampling: Resampling,
): CodingAgreement {
  const pinned = withSignedNames(study, run);
  const sizes = pinned.transcripts.map(({ grid }) => countUnits(grid));
  const units = sum(sizes);
  const stretches = pinned.transcripts.map(stretchesOf);
  const withKappa = pinned.procedure === 'codebook';
  const isBootstrapped = predates(study, 'kappaIntervals');
  const all = [...pinned.coderIds.keys()];

  function compare(coders: readonly number[]): GroupAgreement {
    const tallies = tallyCodes(stretches, coders);
    const counts = tallies.map(([, tally]) => tally.counts);
    const estimate = isBootstrapped ? bootstrappedPooledKappa : pooledKappa;
    const { pooled, perCode } = estimate(sizes, withKappa ? counts : [], resampling);
    const marksIn = (own: readonly ClusterCount[]): number => sum(own.map(({ applied }) => sum(applied)));
    const positive = (own: readonly ClusterCount[]): number =>
      1 - sum(own.map(({ differing }) => differing)) / (marksIn(own) * (coders.length - 1));
    return {
      coderNames: pinned.coderIds.flatMap((id, coder) =>
        coders.includes(coder) ? pseudonymOf(study, id) : [],
      ),
      pooledKappa: pooled,
      positiveAgreement: counts.length > 0 ? positive(counts.flat()) : null,
      codes: tallies.map(([code, tally], index) => {
        const { id, name } = pinned.codes[code] as PinnedCoding['codes'][number];
        return {
          id,
          name,
          ...tableOf(tally, coders.length, units, withKappa),
          kappa: perCode[index]?.value ?? null,
          ci: perCode[index]?.ci ?? null,
          positiveAgreement: positive(tally.counts),
          prevalence: marksIn(tally.counts) / (units * coders.length),
        };
      }),
    };
  }

  const whole = compare(all);
  return {
    procedure: pinned.procedure,
    unit: pinned.unit,
    units,
    coders: all.length,
    transcripts: sizes.length,
    ...whole,
    pairs: all.length > 2 ? pairsAmong(all).map(compare) : [],
    isBootstrapped,
    notes: notesOn(pinned, whole),
  };
}
