import { modifiedKappaReading } from '@shared/analysis/ratings/item-validity';
import type { NodeResult } from '@shared/analysis/ratings/round-results';
import { common } from '@shared/messages/common';
import { interval } from '@shared/messages/numbers';
import { ratingMethods } from '@shared/messages/ratings/rating-methods';
import { figureName, resultMessages as words } from '@shared/messages/ratings/rating-results';
import { cannotJudgeLabel } from '@shared/messages/ratings/rating-terms';
import { pseudonymOf } from '@shared/study/people';
import { commentOn, ratingOf } from '@shared/study/ratings/answers';
import { CANNOT_JUDGE } from '@shared/study/ratings/grid';
import { pointLabel } from '@shared/study/ratings/scale';
import type { Criterion, RatingRound } from '@shared/study/records/rating-round';
import { responsesTo } from '@shared/study/rounds';
import { pathName } from '@shared/study/tree';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFocus } from '../../state/route';
import { useStudy } from '../../state/session';
import { IconButton } from '../../ui/button';
import { useT } from '../../ui/language';
import { Facts, Section } from '../../ui/section';
import { MethodButton } from '../../ui/stat';
import { itemColumns, type ItemColumn } from './item-columns';
import { Remark } from './remark';
import { Verdict } from './verdict';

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
  const study = useStudy();
  const [, setFocus] = useFocus();
  const { node } = result;
  const responses = responsesTo(study, round);
  const commented = responses.filter(({ answers }) => commentOn(answers, node.id).trim());

  function figure({ name, value, print }: ItemColumn): ReactNode {
    const method = Object.values(ratingMethods).find((each) => each.name === name);
    const kappa = name === figureName.modifiedKappa ? result.modifiedKappa : null;
    return (
      <span className="row numeric rating-figure">
        {print(value(result))}
        {kappa !== null && (
          <span className="muted">{t(words.kappaReading[modifiedKappaReading(kappa)])}</span>
        )}
        {method && <MethodButton method={method} />}
      </span>
    );
  }
  const ratings = responses.flatMap(({ personId, answers }) => {
    const cell = ratingOf(answers, node.id, criterion);
    if (cell === null) return [];
    const given =
      cell === CANNOT_JUDGE
        ? t(cannotJudgeLabel)
        : `${round.scale.kind === 'points' ? cell : ''} ${t(pointLabel(round.scale, criterion, cell))}`;
    return [[pseudonymOf(study, personId), given] as const];
  });

  return (
    <>
      <div className="stack tight">
        <div className="row spread">
          <h2 className="grow">{node.name}</h2>
          <IconButton label={common.close} icon={X} onPress={() => setFocus(null)} />
        </div>
        {node.parentId && <p className="muted small">{pathName(round.snapshot, node.parentId)}</p>}
        {node.definition && <p className="prose">{node.definition}</p>}
      </div>
      <Verdict result={result} />
      <Facts
        facts={[
          ...itemColumns(round.scale).map((column) => [column.name, figure(column)] as const),
          ...(result.lawshe ? [] : [[figureName.aikenCi, interval(result.aikenCi)] as const]),
        ]}
      />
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
