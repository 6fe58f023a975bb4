import { MIN_AUTHORITY } from '@shared/analysis/ratings/authority';
import type { RoundResults, ScaleSummary } from '@shared/analysis/ratings/round-results';
import { fixed, percent, pValue } from '@shared/messages/numbers';
import { ratingMethods } from '@shared/messages/ratings/rating-methods';
import { figureName, resultMessages as words } from '@shared/messages/ratings/rating-results';
import type { RatingRound } from '@shared/study/records/rating-round';
import type { ComponentProps, ReactNode } from 'react';
import { navigate } from '../../state/route';
import { useT } from '../../ui/language';
import { Stat } from '../../ui/stat';

const SIGNIFICANT = 0.05;

type Reading = ComponentProps<typeof Stat>['reading'];
const againstThreshold = (isMet: boolean): Reading =>
  isMet ? { tone: 'good', label: words.met } : { tone: 'warn', label: words.notMet };

interface Props {
  round: RatingRound;
  results: RoundResults;
  summary: ScaleSummary;
  /** Shows the table of items, or only those that fail. */
  onOpen(onlyFlagged: boolean): void;
}

export function RoundFigures({ round: { scale, thresholds }, results, summary, onOpen }: Props): ReactNode {
  const t = useT();
  const { authority, responded, invited } = results;
  const { kendallW, items, passing } = summary;
  const openTable = (): void => onOpen(false);
  const openResponses = (): void => navigate({ stage: 'ratings', tab: 'responses' });
  return (
    <div className="stats rating-stats">
      <Stat
        label={figureName.passing}
        value={t(words.outOf(passing, items))}
        details={[words.experts(responded)]}
        reading={
          passing === items
            ? { tone: 'good', label: words.allPass }
            : { tone: 'warn', label: words.toReview(items - passing) }
        }
        method={scale.kind === 'lawshe' ? ratingMethods.cvr : ratingMethods.iCvi}
        onOpen={() => onOpen(passing < items)}
      />
      {scale.kind === 'lawshe' ? (
        <Stat
          label={figureName.meanCvr}
          value={fixed(summary.meanCvr)}
          details={[words.items(items)]}
          method={ratingMethods.cvr}
          onOpen={openTable}
        />
      ) : (
        <>
          <Stat
            label={figureName.sCviAve}
            value={fixed(summary.sCviAve)}
            details={[words.atLeast(fixed(thresholds.minScaleCvi)), `S-CVI/UA ${fixed(summary.sCviUa)}`]}
            reading={againstThreshold(summary.scalePasses)}
            method={ratingMethods.sCviAve}
            onOpen={openTable}
          />
          <Stat
            label={figureName.meanCv}
            value={fixed(summary.meanCv)}
            details={[words.under(fixed(thresholds.maxCv))]}
            method={ratingMethods.cv}
            onOpen={openTable}
          />
        </>
      )}
      <Stat
        label={figureName.kendallW}
        value={fixed(kendallW.value)}
        details={[
          kendallW.p !== null &&
            `χ²(${kendallW.df}) = ${fixed(kendallW.chiSquare, 1)}, p ${pValue(kendallW.p).replace(/^(?=\d)/, '= ')}`,
        ]}
        reading={
          kendallW.p === null
            ? null
            : kendallW.p < SIGNIFICANT
              ? { tone: 'good', label: words.significant }
              : { tone: 'warn', label: words.notSignificant }
        }
        method={ratingMethods.kendallW}
      />
      <Stat
        label={figureName.responseRate}
        value={percent(results.responseRate, 0)}
        details={[words.returned(responded, invited)]}
        onOpen={openResponses}
      />
      {authority && (
        <Stat
          label={figureName.authority}
          value={fixed(authority.value)}
          details={[
            `Ca ${fixed(authority.grounds)} · Cs ${fixed(authority.familiarity)} · n = ${authority.experts}`,
            words.atLeast(fixed(MIN_AUTHORITY)),
          ]}
          reading={againstThreshold(authority.acceptable)}
          method={ratingMethods.authority}
          onOpen={openResponses}
        />
      )}
    </div>
  );
}
