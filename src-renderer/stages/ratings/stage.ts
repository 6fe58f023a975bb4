import { roundResults } from '@shared/analysis/ratings/round-results';
import { droppedButPresent, isComplete, progressOf } from '@shared/analysis/ratings/progress';
import { countVerdicts } from '@shared/analysis/ratings/verdicts';
import { progressMessages, ruleMessages } from '@shared/messages/ratings/rules';
import { decisionsOn } from '@shared/study/focus-group/meetings';
import { hasOwnRules } from '@shared/study/ratings/rules';
import { RATINGS } from '@shared/measures/ratings';
import { fixed } from '@shared/messages/numbers';
import { ratingStageMessages as words } from '@shared/messages/ratings/rating-stage';
import { roundsOf } from '@shared/study/rounds';
import type { Study } from '@shared/study/study';
import type { Stage, StageStatus } from '../../workbench/stage';

function status(study: Study): StageStatus {
  const round = roundsOf(study, 'rating').at(-1);
  if (!round) return { state: 'empty', next: words.nextStart };
  const results = roundResults(study, round);
  const { responded, criteria, flagged } = results;
  const invited = round.panel.length;
  const collect = words.nextCollect(invited - responded);
  if (responded === 0)
    return { state: 'started', headline: words.waitingHeadline(round.name, invited), next: collect };

  const { sCviAve, meanCvr } = criteria[0].summary;
  const index =
    round.scale.kind === 'lawshe'
      ? words.index(RATINGS.meanCvr.name, fixed(meanCvr))
      : words.index(RATINGS.sCviAve.name, fixed(sCviAve));
  const byOwnRules = round.scale.kind === 'points' && hasOwnRules(round.thresholds);
  const progress = progressOf(study, { round, results });
  const standings = [...results.outcomes, ...progress.carried];
  const counts = countVerdicts(standings);
  // The index is of one criterion and of the items that were asked.
  const isWhole = criteria.length === 1 && progress.carried.length === 0;
  const headline = byOwnRules
    ? words.outcomeHeadline(round.name, ruleMessages.counts(counts))
    : words.headline(round.name, counts.keep, standings.length, isWhole ? index : null);
  if (!isComplete({ round, results })) return { state: 'started', headline, next: collect };
  const decided = new Set(decisionsOn(study, round.id).flatMap(({ before }) => before.map(({ id }) => id)));
  const unresolved = standings.filter(({ verdict }) => verdict === 'unresolved');
  const open = (byOwnRules ? unresolved : flagged).filter(({ node }) => !decided.has(node.id)).length;
  const dropped = byOwnRules ? droppedButPresent(study).length : 0;
  if (byOwnRules && open > 0 && !progress.stops)
    return { state: 'attention', headline, next: progressMessages.nextRound(open) };
  if (dropped > 0) return { state: 'attention', headline, next: progressMessages.stillThere(dropped) };
  return open > 0 && !progress.stops
    ? { state: 'attention', headline, next: words.nextDecide(open) }
    : { state: 'done', headline };
}

export const ratingsStage: Stage = {
  status,
  load: async () => (await import('./ratings-screen')).RatingsScreen,
};
