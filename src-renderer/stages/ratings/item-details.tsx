import { figureColumnsOn } from '@shared/analysis/ratings/item-tables';
import { readingOf } from '@shared/measures/measure';
import { textOfCell, valuesOfCell, type Column } from '@shared/measures/table';
import type { NodeResult } from '@shared/analysis/ratings/round-results';
import { resultMessages as words } from '@shared/messages/ratings/rating-results';
import { cannotJudgeLabel } from '@shared/messages/ratings/rating-terms';
import { pseudonymOf } from '@shared/study/people';
import { commentOn, ratingOf } from '@shared/study/ratings/answers';
import { CANNOT_JUDGE } from '@shared/study/ratings/grid';
import { pointLabel, scaleFor } from '@shared/study/ratings/scale';
import type { Criterion, RatingRound } from '@shared/study/records/rating-round';
import { responsesTo } from '@shared/study/rounds';
import { pathName } from '@shared/study/tree';
import type { ReactNode } from 'react';
import { useStudy } from '../../state/session';
import { useLanguage, useT } from '../../ui/language';
import { Facts, Section } from '../../ui/section';
import { MethodButton } from '../../ui/stat';
import { DetailsHeading } from '../../workbench/details-heading';
import { Remark } from './remark';
import { Verdict } from '../../workbench/verdict';

export function ItemDetails({
  round,
  criterion,
  result,
}: {
  round: RatingRound;
  criterion: Criterion;
  result: NodeResult;
}): ReactNode {
  const t = useT();
  const language = useLanguage();
  const study = useStudy();
  const { node } = result;
  const responses = responsesTo(study, round);
  const commented = responses.filter(({ answers }) => commentOn(answers, node.id).trim());

  function figure({ measure, cell }: Column<NodeResult>): ReactNode {
    const reading = measure && readingOf(measure, valuesOfCell(cell(result, 0))?.[0]);
    return (
      <span className="row unwrapped numeric rating-figure">
        {textOfCell(cell(result, 0), language)}
        {reading && <span className="muted">{t(reading.label)}</span>}
        {measure?.explanation && <MethodButton method={measure} />}
      </span>
    );
  }
  const ratings = responses.flatMap(({ personId, answers }) => {
    const cell = ratingOf(answers, node.id, criterion);
    if (cell === null) return [];
    const given =
      cell === CANNOT_JUDGE
        ? t(cannotJudgeLabel)
        : `${round.scale.kind === 'points' ? cell : ''} ${t(pointLabel(scaleFor(round, criterion), criterion, cell))}`;
    return [[pseudonymOf(study, personId), given] as const];
  });

  return (
    <>
      <div className="stack tight">
        <DetailsHeading name={node.name} />
        {node.parentId && <p className="muted small">{pathName(round.snapshot, node.parentId)}</p>}
        {node.definition && <p className="prose">{node.definition}</p>}
      </div>
      <Verdict result={result} />
      <Facts facts={figureColumnsOn(round, criterion).map((column) => [column.heading, figure(column)])} />
      <Section minor title={words.comments}>
        {commented.length === 0 && <p className="muted">{t(words.noComments)}</p>}
        {commented.map(({ personId, answers }) => (
          <Remark key={personId} personId={personId} text={commentOn(answers, node.id)} />
        ))}
      </Section>
      <Section minor title={words.ratings}>
        <Facts facts={ratings} />
      </Section>
    </>
  );
}
