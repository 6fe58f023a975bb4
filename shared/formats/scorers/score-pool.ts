import { LIMITS, pastLimit } from '../../messages/limits';
import { refuse, type Place } from '../../messages/refusal';
import { scoreFileMessages as messages } from '../../messages/scorers/score-files';
import type { AuditCase, ScoreSet } from '../../study/records/scorers';
import { nameKey, tidyName } from '../../text/names';

/** Names in order of first appearance, whatever their letter case. */
class Names {
  readonly list: string[] = [];
  private readonly indexes = new Map<string, number>();

  indexOf(name: string): number {
    const index =
      this.indexes.get(name) ?? this.indexes.get(nameKey(name)) ?? this.list.push(tidyName(name)) - 1;
    this.indexes.set(name, index).set(nameKey(name), index);
    return index;
  }
}

type PooledCase = AuditCase & { scores: Map<string, number> };

/** The scores and case details gathered so far. */
export class ScorePool {
  readonly raters = new Names();
  readonly facets = new Names();
  readonly groups = new Names();
  readonly cases = new Map<string, PooledCase>();
  repeats = 0;
  /** Scores that have since been corrected, which a file may bring again. */
  private readonly superseded = new Set<string>();

  caseWithId(id: string): PooledCase {
    const entry: PooledCase = this.cases.get(id) ?? {
      id,
      text: '',
      group: '',
      outcome: null,
      scores: new Map(),
    };
    this.cases.set(id, entry);
    return entry;
  }

  addScore(id: string, rater: string, facet: string, score: number | null, place?: Place): void {
    const key = `${this.facets.indexOf(facet)} ${this.raters.indexOf(rater)}`;
    const { scores } = this.caseWithId(id);
    const earlier = scores.get(key);
    if (score === null || (this.superseded.size > 0 && this.superseded.has(`${key} ${id} ${score}`))) return;
    if (earlier === undefined) scores.set(key, score);
    else if (earlier === score) this.repeats++;
    else refuse(messages.twoScores(rater, id, [earlier, score]), place);
  }

  addSet({ cases, raters, facets }: ScoreSet): void {
    cases.forEach((entry, index) => {
      Object.assign(this.caseWithId(entry.id), entry);
      if (entry.group) this.groups.indexOf(entry.group);
      for (const { name, scores } of facets)
        raters.forEach((rater, column) =>
          this.addScore(entry.id, rater, name, scores[column]?.[index] ?? null),
        );
    });
    for (const { name, originals = [] } of facets)
      for (const { rater, case: index, score } of originals)
        this.superseded.add(`${this.facets.indexOf(name)} ${rater} ${cases[index]?.id} ${score}`);
  }

  toScoreSet(): ScoreSet {
    const cases = [...this.cases.values()];
    if (cases.length * this.raters.list.length * this.facets.list.length > LIMITS.tableCells)
      refuse(pastLimit.tableCells);
    return {
      cases: cases.map(({ id, text, group, outcome }) => ({ id, text, group, outcome })),
      raters: this.raters.list,
      facets: this.facets.list.map((name, facet) => ({
        name,
        nodeId: null,
        scores: this.raters.list.map((_, rater) =>
          cases.map(({ scores }) => scores.get(`${facet} ${rater}`) ?? null),
        ),
      })),
    };
  }
}
