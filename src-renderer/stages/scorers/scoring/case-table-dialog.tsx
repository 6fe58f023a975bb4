import { hintsOfReading, personNotes, proposeCases, readCaseTable } from '@shared/formats/scorers/case-table';
import type { Choices, Table } from '@shared/formats/table/table';
import { auditWords, facetTitle } from '@shared/messages/scorers/audit-tables';
import { caseWords as words, expertWords, scoringUndo } from '@shared/messages/scorers/scoring-screen';
import { roundsOf } from '@shared/study/rounds';
import { addCases } from '@shared/study/scorers/cases';
import { importExpertScores } from '@shared/study/scorers/scoring-rounds';
import { dialogueText } from '@shared/text/dialogue';
import { useState, type ReactNode } from 'react';
import { run } from '../../../state/commands';
import { getStudy } from '../../../state/session';
import { useT } from '../../../ui/language';
import { Section } from '../../../ui/section';
import { TextField } from '../../../ui/text-field';
import { TableImportDialog } from '../../../workbench/table-import';
import { SpeakerSelect } from './speaker-select';

const TEMPLATE = [
  ['case', 'text', 'group', 'outcome', 'person'],
  ['C1', 'Customer: My parcel never came.\nAgent: That is a long wait. Let me find it.', null, null, null],
];

type Read = ReturnType<typeof readCaseTable>;

export function CaseTableDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const [speaker, setSpeaker] = useState('');
  const [facet, setFacet] = useState(() => getStudy().rubrics[0]?.name ?? t(facetTitle('score')));

  function interpret(table: Table, choices: Choices): Read {
    const hints = { ...choices, ...hintsOfReading(proposeCases(table, choices)), speaker };
    const { cases, notes } = readCaseTable(table, hints);
    return { cases, notes: [...notes, ...personNotes(table, hints)] };
  }

  const save = ({ cases }: Read): void =>
    run(scoringUndo.addCases, (edit) => {
      const unscored = cases.map(({ scores: _, ...entry }) => entry);
      const scores = addCases(edit, unscored).flatMap((caseId, index) =>
        Object.entries(cases[index]?.scores ?? {}).map(([rater, score]) => ({ caseId, facet, rater, score })),
      );
      const name = t(expertWords.roundName(roundsOf(edit.study, 'scoring').length + 1));
      if (scores.length > 0) importExpertScores(edit, name, scores);
    });

  function preview({ cases }: Read): ReactNode {
    const scores = cases.flatMap((entry) => Object.keys(entry.scores)).length;
    return (
      <Section minor title={words.found(cases.length, scores)}>
        <div className="row fields bottom">
          <SpeakerSelect cases={cases} value={speaker} onChange={setSpeaker} />
          {scores > 0 && <TextField label={words.scoresAreFor} value={facet} onChange={setFacet} />}
        </div>
        <blockquote className="quote case-text">
          {dialogueText(cases[0]?.turns ?? []).slice(0, 400)}
        </blockquote>
      </Section>
    );
  }

  return (
    <TableImportDialog
      title={words.add}
      layout={words.layout}
      template={{ name: auditWords.cases, rows: TEMPLATE }}
      propose={proposeCases}
      interpret={interpret}
      inputs={[speaker]}
      preview={preview}
      onImport={save}
      onClose={onClose}
    />
  );
}
