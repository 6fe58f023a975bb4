import { disagreementWords as words, resultWords } from '@shared/messages/agreement/agreement-stage';
import { codeTreeWords } from '@shared/messages/codebook/code-tree';
import { common } from '@shared/messages/common';
import { codeTree } from '@shared/study/codebook/code-tree';
import { groupBy } from '@shared/study/lookup';
import type { CodeId } from '@shared/study/records/ids';
import { useRef, useState, type ReactNode } from 'react';
import { inWorker, useComputed } from '../../../state/computed';
import { useStudy } from '../../../state/session';
import { Button } from '../../../ui/button';
import { optionsOf, RadioGroup, Select } from '../../../ui/choice';
import { useT } from '../../../ui/language';
import { Notice } from '../../../ui/notice';
import { Section } from '../../../ui/section';
import { ComputedView } from '../../../workbench/computed-view';
import { TeamOnly } from '../../../workbench/team-only';
import { ComparisonBar, NothingToCompare } from './comparison-bar';
import { DisagreementCard, RulingCard } from './disagreement-card';
import { narrowed, type Narrowing } from './narrowing';
import type { Comparing } from './use-comparing';

const PAGE = 20;
const ALL = 'all';

interface Props {
  comparing: Comparing;
  narrowing: Narrowing;
  onNarrow(narrowing: Narrowing): void;
}

export function DisagreementsTab({ comparing, narrowing, onNarrow }: Props): ReactNode {
  const t = useT();
  const { coded, compared } = comparing;
  const adjudications = useStudy((study) => study.adjudications);
  const [state, setState] = useState<keyof typeof words.states>('open');
  const [shown, setShown] = useState(PAGE);
  const list = useRef<HTMLDivElement>(null);
  const computed = useComputed(
    async (control) =>
      compared && {
        coderIds: compared.coderIds,
        ...(await inWorker('agreement', control).disagreements({ ...coded, adjudications }, compared)),
      },
    [coded, compared, adjudications],
  );
  if (!compared) return <NothingToCompare />;
  if (compared.depth && (comparing.run || compared.depth < codeTree(coded.codes).height))
    return (
      <>
        <ComparisonBar comparing={comparing} />
        <Notice text={codeTreeWords.decideAlone} />
      </>
    );
  const onlyCode = narrowing.codeIds?.length === 1 ? narrowing.codeIds[0] : undefined;
  // A decided card leaves the list, so the keyboard moves on to the next open one.
  const focusAfter = (index: number): void =>
    [...(list.current?.children ?? [])]
      .slice(index + 1)
      .map((card) => card.querySelector('input'))
      .find(Boolean)
      ?.focus();
  return (
    <>
      <ComparisonBar comparing={comparing} />
      <ComputedView of={computed} keepPrevious>
        {(value) => {
          if (!value) return null;
          const { codes, found, coderIds } = value;
          const others = value.others.filter(({ codeId }) => narrowing.codeIds?.includes(codeId) ?? true);
          const byCode = groupBy(found, ({ codeId }) => codeId);
          const names = new Map(codes.map(({ id, name }) => [id, name]));
          const options = codes.map(({ id, name }) => ({
            value: id as string,
            label: `${name} (${byCode.get(id)?.length ?? 0})`,
          }));
          const inView = narrowed(found, coderIds, narrowing);
          const listed = inView.filter(({ ruling }) => state === 'all' || (state === 'open') === !ruling);
          return (
            <TeamOnly of={[...found, ...others]}>
              <div className="row bottom">
                <Select
                  label={resultWords.code}
                  options={[{ value: ALL, label: words.allCodes }, ...options]}
                  value={onlyCode ?? ALL}
                  onChange={(id) => onNarrow(id === ALL ? {} : { codeIds: [id as CodeId] })}
                />
                <RadioGroup
                  label={words.show}
                  layout="segments"
                  options={optionsOf(words.states)}
                  value={state}
                  onChange={setState}
                />
                <span className="grow" />
                <strong role="status">
                  {t(words.counts(inView.filter(({ ruling }) => !ruling).length, inView.length))}
                </strong>
              </div>
              <p className="muted small">{t(words.lead)}</p>
              {(narrowing.pair || (narrowing.codeIds && !onlyCode)) && (
                <Notice text={words.narrowed}>
                  <Button label={words.showAll} compact onPress={() => onNarrow({})} />
                </Notice>
              )}
              {listed.length === 0 && <Notice tone="neutral" text={words.none} />}
              <div ref={list} className="stack">
                {listed.slice(0, shown).map((one, index) => (
                  <DisagreementCard
                    key={`${one.transcriptId} ${one.codeId} ${one.start}`}
                    disagreement={one}
                    codeName={names.get(one.codeId) ?? ''}
                    coderIds={coderIds}
                    onDecided={() => focusAfter(index)}
                  />
                ))}
              </div>
              {listed.length > shown && (
                <div>
                  <Button
                    label={common.showMore(listed.length - shown)}
                    onPress={() => setShown(shown + PAGE)}
                  />
                </div>
              )}
              {state !== 'open' && others.length > 0 && (
                <Section title={words.others} lead={words.othersLead}>
                  {others.map((ruling) => (
                    <RulingCard key={ruling.id} ruling={ruling} />
                  ))}
                </Section>
              )}
            </TeamOnly>
          );
        }}
      </ComputedView>
    </>
  );
}
