import { pairs } from 'd3';
import { mean } from '../../stats/descriptives';
import type { Interval } from '../../stats/resampling';
import { welchDifference } from '../../stats/welch';
import type { Case } from '../../study/records/scorer-study';
import { isWord } from '../../text/tokens';
import { facetScores } from './facet-scores';
import { readTurns } from './fitting/features';
import { studyAudit, type ScoringStudy } from './study-scores';

export interface PlayedGap {
  facet: string;
  rubricId: string;
  model: string;
  people: { n: number; mean: number | null };
  played: { n: number; mean: number | null };
  /** Played − people. */
  difference: { value: number | null; ci: Interval | null };
}

/** The experts' scores of each model's dialogues against those of people's. */
export function playedGaps(study: ScoringStudy): PlayedGap[] {
  const audit = studyAudit(study);
  const models = [...new Set(study.cases.map(({ playedBy }) => playedBy))].filter(Boolean);
  return audit.facets.flatMap((stored, index) => {
    const { reference } = facetScores(audit, stored);
    const scoresOf = (model: string): number[] =>
      study.cases.flatMap(({ playedBy }, place) => (playedBy === model ? (reference[place] ?? []) : []));
    const side = (scores: number[]): PlayedGap['people'] => ({ n: scores.length, mean: mean(scores) });
    const people = scoresOf('');
    return models.flatMap((model) => {
      const played = scoresOf(model);
      if (played.length === 0 || people.length === 0) return [];
      const rubricId = study.rubrics[index]?.id ?? '';
      const sides = { people: side(people), played: side(played) };
      return { facet: stored.name, rubricId, model, ...sides, difference: welchDifference(played, people) };
    });
  });
}

export interface OverusedPhrase {
  phrase: string;
  /** The share of cases in which the scored speaker says it. */
  played: number;
  people: number;
}

const PHRASE_WORDS = { fewest: 2, most: 8 };
/** A phrase is overused where three dialogues or more have it, at twice the rate of people and by a fifth of the cases. */
const OVERUSE = { cases: 3, ratio: 2, gap: 0.2 };
const MOST_PHRASES = 15;

/** Each phrase in lower case, with the number of cases that have it and the words as one of them wrote it. */
function casesByPhrase(
  cases: readonly Case[],
  sought?: ReadonlyMap<string, unknown>,
): Map<string, { count: number; written: string }> {
  const counts = new Map<string, { count: number; written: string }>();
  for (const entry of cases) {
    const found = new Map<string, string>();
    for (const { tokens, text } of readTurns(entry).filter(({ isOwn }) => isOwn)) {
      tokens.forEach(({ start }, first) => {
        const words: string[] = [];
        for (const token of tokens.slice(first, first + PHRASE_WORDS.most)) {
          if (!isWord(token)) break;
          if (words.push(token.word) < PHRASE_WORDS.fewest) continue;
          const phrase = words.join(' ');
          if (sought?.has(phrase) === false) break;
          found.set(phrase, text.slice(start, token.end));
        }
      });
    }
    for (const [phrase, written] of found)
      counts.set(phrase, { count: (counts.get(phrase)?.count ?? 0) + 1, written });
  }
  return counts;
}

/** What the models say far more often than people do. They are picked from many, so they come without intervals. */
export function overusedPhrases(cases: readonly Case[]): OverusedPhrase[] {
  const played = cases.filter(({ playedBy }) => playedBy);
  const people = cases.filter(({ playedBy }) => !playedBy);
  if (played.length === 0 || people.length === 0) return [];
  const common = new Map([...casesByPhrase(played)].filter(([, { count }]) => count >= OVERUSE.cases));
  const ofPeople = casesByPhrase(people, common);
  const overused = [...common]
    .map(([phrase, { count, written }]) => ({
      phrase,
      written,
      played: count / played.length,
      people: (ofPeople.get(phrase)?.count ?? 0) / people.length,
    }))
    .filter((row) => row.played >= OVERUSE.ratio * row.people && row.played - row.people >= OVERUSE.gap)
    .sort((a, b) => b.played - b.people - (a.played - a.people) || b.phrase.length - a.phrase.length);
  // The pieces of one formula share word pairs, and the first stands for them all.
  const taken = new Set<string>();
  const distinct = overused.filter(({ phrase }) => {
    const twos = pairs(phrase.split(' '), (first, second) => `${first} ${second}`);
    const isNew = twos.every((pair) => !taken.has(pair));
    for (const pair of twos) taken.add(pair);
    return isNew;
  });
  return distinct.slice(0, MOST_PHRASES).map(({ written, ...row }) => ({ ...row, phrase: written }));
}
