import { caseRows } from '@shared/formats/scorers/case-table';
import { present } from '@shared/measures/table';
import { common } from '@shared/messages/common';
import { auditWords } from '@shared/messages/scorers/audit-tables';
import { scorersScreen } from '@shared/messages/scorers/scorers';
import { caseWords as words, scoringUndo } from '@shared/messages/scorers/scoring-screen';
import { groupBy } from '@shared/study/lookup';
import type { Case } from '@shared/study/records/scorer-study';
import { describeCase, removeCases } from '@shared/study/scorers/cases';
import { expertScores } from '@shared/study/scorers/scoring-rounds';
import { dialogueText } from '@shared/text/dialogue';
import { MessagesSquare } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { act, run } from '../../../state/commands';
import { saveCsv } from '../../../state/files';
import { useFocus } from '../../../state/route';
import { useStudy } from '../../../state/session';
import { Button } from '../../../ui/button';
import { DataTable } from '../../../ui/data-table';
import { Dialog } from '../../../ui/dialog';
import { useT } from '../../../ui/language';
import { ActionMenu } from '../../../ui/menu';
import { EmptyState } from '../../../ui/section';
import { SearchField } from '../../../ui/text-field';
import { CaseFilesDialog } from './case-files-dialog';
import { CaseTableDialog } from './case-table-dialog';
import { SpeakerSelect } from './speaker-select';
import { useScoring } from './use-scoring';

type Source = 'fromTable' | 'fromFiles' | 'fromTranscripts';

function SpeakerDialog({ cases, onClose }: { cases: readonly Case[]; onClose(): void }): ReactNode {
  const t = useT();
  const [speaker, setSpeaker] = useState(cases[0]?.speaker ?? '');
  const save = (): void =>
    run(scoringUndo.describeCase, (edit) => {
      for (const { id, turns } of cases)
        if (!speaker || turns.some((turn) => turn.speaker === speaker)) describeCase(edit, id, { speaker });
    });
  return (
    <Dialog title={words.chooseSpeaker} onClose={onClose} submit={{ label: common.save, run: save }}>
      <SpeakerSelect cases={cases} value={speaker} onChange={setSpeaker} />
      <p className="muted">{t(words.speakerHint(cases.length))}</p>
    </Dialog>
  );
}

export function CaseList(): ReactNode {
  const t = useT();
  const study = useScoring();
  const hasTranscripts = useStudy(({ transcripts }) => transcripts.length > 0);
  const [focus, setFocus] = useFocus();
  const [query, setQuery] = useState('');
  const [source, setSource] = useState<Source | null>(null);
  const [isChoosing, setChoosing] = useState(false);
  const given = useMemo(() => groupBy(expertScores(study), ({ caseId }) => caseId), [study]);
  const expertsOf = ({ id }: Case): number => new Set(given.get(id)?.map(({ personId }) => personId)).size;
  const { cases } = study;
  const sought = query.trim().toLowerCase();
  const rows = cases.filter(
    ({ name, turns }) => !sought || `${name} ${dialogueText(turns)}`.toLowerCase().includes(sought),
  );
  const sources = present<Source>(['fromTable', 'fromFiles', hasTranscripts && 'fromTranscripts']);
  const ids = rows.map(({ id }) => id);
  const close = (): void => setSource(null);

  return (
    <>
      {cases.length === 0 ? (
        <EmptyState icon={MessagesSquare} title={words.emptyTitle} text={words.emptyText}>
          {sources.map((each, index) => (
            <Button
              key={each}
              variant={index === 0 ? 'primary' : 'plain'}
              label={words[each]}
              onPress={() => setSource(each)}
            />
          ))}
        </EmptyState>
      ) : (
        <>
          <div className="row spread">
            <SearchField label={scorersScreen.search} value={query} onChange={setQuery} />
            <div className="row">
              <ActionMenu
                label={words.add}
                entries={sources.map((each) => ({ label: words[each], onAction: () => setSource(each) }))}
              />
              <ActionMenu
                iconOnly
                label={words.more}
                entries={[
                  rows.some(({ turns }) => turns[0]?.speaker) && {
                    label: words.chooseSpeaker,
                    onAction: () => setChoosing(true),
                  },
                  { label: words.saveCases, onAction: () => void saveCsv('cases', caseRows(cases)) },
                  {
                    label: words.deleteShown(rows.length),
                    danger: true,
                    onAction: () => act(scoringUndo.removeCases, (edit) => removeCases(edit, ids)),
                  },
                ]}
              />
            </div>
          </div>
          <DataTable<Case>
            label={auditWords.cases}
            rows={rows}
            rowKey={({ id }) => id}
            selectedKey={focus}
            onSelect={({ id }) => setFocus(id)}
            columns={[
              {
                header: auditWords.case,
                cell: ({ name }) => <span className="whole-words">{name}</span>,
                sortBy: ({ name }) => name,
              },
              {
                header: auditWords.text,
                cell: ({ turns }) => (
                  <span className="case-excerpt narrow">{dialogueText(turns).slice(0, 300)}</span>
                ),
              },
              !focus &&
                cases.some(({ group }) => group) && {
                  header: auditWords.group,
                  cell: ({ group }) => <span className="whole-words">{group}</span>,
                  sortBy: ({ group }) => group,
                },
              !focus &&
                cases.some(({ playedBy }) => playedBy) && {
                  header: words.playedBy,
                  cell: ({ playedBy }) => playedBy,
                  sortBy: ({ playedBy }) => playedBy,
                },
              { header: words.scoredBy, numeric: true, cell: expertsOf, sortBy: expertsOf },
            ]}
          />
          {rows.length === 0 && <p className="muted">{t(common.noMatches)}</p>}
        </>
      )}
      {isChoosing && <SpeakerDialog cases={rows} onClose={() => setChoosing(false)} />}
      {source === 'fromTable' && <CaseTableDialog onClose={close} />}
      {source && source !== 'fromTable' && <CaseFilesDialog source={source} onClose={close} />}
    </>
  );
}
