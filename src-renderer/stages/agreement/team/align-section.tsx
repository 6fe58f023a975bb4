import { CODEBOOK } from '@shared/measures/codebook';
import type { Unaligned } from '@shared/analysis/agreement/alignment';
import { agreementUndo, resultWords } from '@shared/messages/agreement/agreement-stage';
import { common } from '@shared/messages/common';
import { alignWords as words } from '@shared/messages/agreement/teamwork';
import { alignCode, alignNamesakes, namesakeGroups, shareCodes } from '@shared/study/agreement/align';
import { liveCodes } from '@shared/study/codes';
import { matchingCodes, nearDuplicates } from '@shared/study/codebook/code-search';
import { pseudonymOf } from '@shared/study/people';
import type { Code } from '@shared/study/records/transcripts';
import type { CodeId } from '@shared/study/records/ids';
import { useState, type ReactNode } from 'react';
import { act, run } from '../../../state/commands';
import { inWorker, useComputed } from '../../../state/computed';
import { useStudy } from '../../../state/session';
import { Button } from '../../../ui/button';
import { RadioGroup } from '../../../ui/choice';
import { DataTable } from '../../../ui/data-table';
import { Dialog } from '../../../ui/dialog';
import { useT } from '../../../ui/language';
import { Notice } from '../../../ui/notice';
import { Section } from '../../../ui/section';
import { SearchField } from '../../../ui/text-field';
import { ComputedView } from '../../../workbench/computed-view';
import { TeamOnly } from '../../../workbench/team-only';

const MOST_OFFERED = 8;

const share = (ids: readonly CodeId[]): void => act(agreementUndo.share, (edit) => shareCodes(edit, ids));

function AlignDialog({
  entry: { code, candidates },
  onClose,
}: {
  entry: Unaligned;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const study = useStudy();
  const [typed, setTyped] = useState('');
  const [chosen, setChosen] = useState<CodeId | null>(candidates[0]?.code.id ?? null);
  const others = liveCodes(study.codes).filter(({ id }) => id !== code.id);
  const found = typed.trim()
    ? matchingCodes(others, typed)
    : [
        ...candidates.map((one) => one.code),
        ...nearDuplicates(others, code.name),
        ...others.filter(({ authorId }) => authorId !== code.authorId),
      ];
  const options = [...new Map(found.map((other) => [other.id, other])).values()]
    .slice(0, MOST_OFFERED)
    .map((other) => {
      const { sameName, sharedPassages } = candidates.find((one) => one.code.id === other.id) ?? {};
      const facts = [
        other.authorId ? pseudonymOf(study, other.authorId) : words.shared,
        sameName && words.sameName,
        sharedPassages && words.passages(sharedPassages),
        other.definition,
      ];
      return {
        value: other.id,
        label: other.name,
        hint: facts.flatMap((fact) => (fact ? t(fact) : [])).join(' · '),
      };
    });
  const intoId = options.find(({ value }) => value === chosen)?.value ?? null;
  const align = (): unknown => intoId && run(agreementUndo.align, (edit) => alignCode(edit, code.id, intoId));
  return (
    <Dialog
      title={words.alignCode(code.name)}
      onClose={onClose}
      submit={{ label: words.submit, isDisabled: !intoId, run: align }}
    >
      {code.definition && <p className="muted">{code.definition}</p>}
      <SearchField label={words.find} value={typed} onChange={setTyped} />
      {options.length > 0 ? (
        <RadioGroup label={words.into} options={options} value={intoId} onChange={setChosen} />
      ) : (
        <p className="muted">{t(common.noMatches)}</p>
      )}
    </Dialog>
  );
}

function UnalignedCodes({ own }: { own: readonly Code[] }): ReactNode {
  const { codes, sheets, transcripts, people } = useStudy();
  const [aligning, setAligning] = useState<Unaligned | null>(null);
  const computed = useComputed(
    (control) => inWorker('agreement', control).unalignedCodes({ codes, sheets, transcripts }),
    [codes, sheets, transcripts],
  );
  const namesakes = namesakeGroups(codes).length;
  const uses = ({ codings }: Unaligned): number => codings;
  const author = ({ code }: Unaligned): string =>
    code.authorId ? pseudonymOf({ people }, code.authorId) : '';
  return (
    <>
      <div className="row">
        {namesakes > 0 && (
          <Button
            label={words.namesakes(namesakes)}
            onPress={() => act(agreementUndo.align, alignNamesakes)}
          />
        )}
        <Button label={words.shareAll} onPress={() => share(own.map(({ id }) => id))} />
      </div>
      <ComputedView of={computed} keepPrevious>
        {(rows) => (
          <DataTable
            label={words.title}
            rows={rows}
            rowKey={({ code }) => code.id}
            pageSize={50}
            columns={[
              { header: resultWords.code, cell: ({ code }) => code.name, sortBy: ({ code }) => code.name },
              { header: words.author, cell: author, sortBy: author },
              { header: CODEBOOK.codings.name, numeric: true, cell: uses, sortBy: uses },
              { header: words.likely, cell: ({ candidates }) => candidates[0]?.code.name },
            ]}
            actions={(row) => (
              <div className="row end">
                <Button label={words.align} compact onPress={() => setAligning(row)} />
                <Button label={words.share} compact variant="quiet" onPress={() => share([row.code.id])} />
              </div>
            )}
          />
        )}
      </ComputedView>
      {aligning && <AlignDialog entry={aligning} onClose={() => setAligning(null)} />}
    </>
  );
}

export function AlignSection(): ReactNode {
  const own = liveCodes(useStudy((study) => study.codes)).filter(({ authorId }) => authorId);
  return (
    <Section title={words.title} lead={words.lead}>
      {own.length === 0 ? (
        <Notice tone="neutral" text={words.none} />
      ) : (
        <TeamOnly>
          <UnalignedCodes own={own} />
        </TeamOnly>
      )}
    </Section>
  );
}
