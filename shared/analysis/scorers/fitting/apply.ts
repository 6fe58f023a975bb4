import { mean, sum } from '../../../stats/descriptives';
import type { Scorable, ScoringModel } from '../../../study/records/scoring-model';
import type { Token } from '../../../text/tokens';
import {
  eachTerm,
  frequencyWeight,
  hasWords,
  kindOf,
  KINDS,
  measuresOf,
  rarityWeight,
  readTurns,
  termCounts,
  wordsIn,
  type ReadTurn,
} from './features';

export interface Contribution {
  term: string;
  value: number;
}

export interface Scored {
  /** The intercept plus the contributions. Null where the scored speaker says nothing. */
  score: number | null;
  /** The largest first. */
  contributions: Contribution[];
  /** Under half of the words were known. */
  unfamiliar: boolean;
}

export class FittedScorer {
  private readonly known: Map<string, ScoringModel['terms'][number]>;

  constructor(private readonly model: ScoringModel) {
    this.known = new Map(model.terms.map((entry) => [entry.term, entry]));
  }

  private termParts(turns: readonly ReadTurn[]): Contribution[] {
    const found = [...termCounts(turns)].flatMap(([term, count]) => {
      const entry = this.known.get(term);
      if (!entry) return [];
      const size = frequencyWeight(count) * rarityWeight(entry.cases, this.model.cases);
      return { ...entry, kind: kindOf(term), size };
    });
    return KINDS.flatMap(({ length }, kind) => {
      const own = found.filter((entry) => entry.kind === kind);
      const scale = length / Math.sqrt(sum(own.map(({ size }) => size ** 2)));
      return own.map(({ term, weight, size }) => ({ term, value: weight * size * scale }));
    });
  }

  score(scorable: Scorable): Scored {
    if (!hasWords(scorable)) return { score: null, contributions: [], unfamiliar: true };
    const turns = readTurns(scorable);
    const measured = measuresOf(turns, scorable.features);
    const contributions = [
      ...this.termParts(turns),
      ...this.model.measures.flatMap(({ term, weight, mean: centre, sd }) => {
        const value = measured.get(term);
        return value === undefined ? [] : [{ term, value: (weight * (value - centre)) / sd }];
      }),
    ].sort((a, b) => Math.abs(b.value) - Math.abs(a.value));
    const words = wordsIn(turns.filter(({ isOwn }) => isOwn));
    return {
      score: this.model.intercept + sum(contributions.map(({ value }) => value)),
      contributions,
      unfamiliar: (mean(words.map((word) => Number(this.known.has(word)))) ?? 0) < 0.5,
    };
  }

  /** Each turn's tokens, with each term's contribution shared evenly among the tokens that make it up. */
  shade(scorable: Scorable): (Token & { value: number })[][] {
    const turns = readTurns(scorable);
    const counts = termCounts(turns);
    const parts = new Map(
      this.termParts(turns).map(({ term, value }) => [term, value / (counts.get(term) ?? 1)]),
    );
    const values = new Map<Token, number>();
    eachTerm(turns, (term, tokens) => {
      for (const token of tokens)
        values.set(token, (values.get(token) ?? 0) + (parts.get(term) ?? 0) / tokens.length);
    });
    return turns.map(({ tokens }) => tokens.map((token) => ({ ...token, value: values.get(token) ?? 0 })));
  }
}
