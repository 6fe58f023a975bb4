import { groupPerTranscript, groupsBy } from '@shared/analysis/codebook/groups';
import { codeMatrix, columnKeyOf, type MatrixChoice } from '@shared/analysis/codebook/tables';
import { CODEBOOK as M } from '@shared/measures/codebook';
import { textOfNote, withoutColumns } from '@shared/measures/table';
import { matrixWords as words } from '@shared/messages/codebook/asking';
import { codebookWords } from '@shared/messages/codebook/codebook';
import { common } from '@shared/messages/common';
import { matchingCodes } from '@shared/study/codebook/code-search';
import { byId } from '@shared/study/lookup';
import type { Code } from '@shared/study/records/transcripts';
import { Download } from 'lucide-react';
import { useDeferredValue, useMemo, useState, type CSSProperties, type ReactNode } from 'react';
import { saveTable } from '../../state/files';
import { hrefOf, useFocus } from '../../state/route';
import { useStudy } from '../../state/session';
import { Button } from '../../ui/button';
import { optionsOf, Select } from '../../ui/choice';
import { useT } from '../../ui/language';
import { SearchField } from '../../ui/text-field';
import { useCodingRole } from '../../workbench/coding-role';
import { toQuotes } from '../../workbench/passage-link';
import { ResultTableView } from '../../workbench/result-table';
import { StageLink } from '../../workbench/stage-link';
import { CodeName } from './code-name';
import { BeneathSwitch, useCodeView } from './code-view';

const CELLS_IN_A_PAGE = 2000;
const BY_TRANSCRIPT = 'transcript';

export function CodeMatrix(): ReactNode {
  const t = useT();
  const study = useStudy();
  const { view } = useCodeView();
  const { inPack } = useCodingRole();
  const [by, setBy] = useFocus();
  const [chosenCount, setCount] = useState<MatrixChoice['count']>('segments');
  const [query, setQuery] = useState('');
  const attribute = byId(study.attributes).get(by ?? '');
  const count = attribute ? chosenCount : 'segments';
  const whole = useMemo(() => codeMatrix(study, view, { attribute, count }), [study, view, attribute, count]);
  const most = useMemo(() => {
    let highest = 0;
    for (const column of whole.columns.slice(2))
      for (const code of whole.entries) highest = Math.max(highest, Number(column.cell(code, 0)));
    return highest;
  }, [whole]);
  const sought = useDeferredValue(query).trim();
  if (most === 0) return <p className="muted">{t(codebookWords.nothingCoded)}</p>;

  const table =
    sought === '' ? whole : { ...whole, entries: matchingCodes(whole.entries, sought), style: undefined };
  const groups = attribute ? groupsBy(attribute, study.transcripts) : groupPerTranscript(study.transcripts);
  const links = groups.map(({ key, name, transcripts: [first] }) => {
    const where = attribute
      ? { attributes: [{ id: attribute.id, group: key }] }
      : { transcriptId: first?.id };
    const link = (code: Code, text: string): ReactNode =>
      text !== '0' && (
        <a
          className="matrix-count"
          href={hrefOf(toQuotes({ any: [code.id], ...where }))}
          aria-label={t(words.cell(text, code.name, t(name)))}
          style={{ '--share': Number(text) / most } as CSSProperties}
        >
          {text}
        </a>
      );
    return [columnKeyOf(key), link] as const;
  });

  return (
    <div className="stack tight code-matrix">
      <div className="row bottom">
        {study.attributes.length > 0 && (
          <Select
            label={words.by}
            options={[
              { value: BY_TRANSCRIPT, label: words.transcript },
              ...study.attributes.map(({ id, name }) => ({ value: id, label: name })),
            ]}
            value={attribute?.id ?? BY_TRANSCRIPT}
            onChange={setBy}
          />
        )}
        {attribute && (
          <Select
            label={words.count}
            options={optionsOf({ segments: M.segments.name, interviewees: M.interviewees.name })}
            value={count}
            onChange={setCount}
          />
        )}
        <div className="grow">
          <SearchField label={codebookWords.search} value={query} onChange={setQuery} />
        </div>
        <Button
          icon={Download}
          label={codebookWords.saveTable}
          onPress={() => saveTable(withoutColumns(table, ['total']))}
        />
      </div>
      <div className="row">
        <p className="muted grow">
          {t(table.entries.length > 0 ? words.lead(M[count].name) : common.noMatches)}
        </p>
        <BeneathSwitch />
        {study.attributes.length === 0 && !inPack && (
          <StageLink to={{ stage: 'transcripts', tab: 'attributes' }} label={words.addAttributes} />
        )}
      </div>
      <ResultTableView
        key={by}
        table={table}
        isSortable
        pageSize={Math.min(100, Math.ceil(CELLS_IN_A_PAGE / groups.length))}
        maxHeight="calc(100vh - 20rem)"
        decorate={{ code: (code) => <CodeName code={code} />, ...Object.fromEntries(links) }}
      />
      <p className="muted small">{table.notes?.map((note) => t(textOfNote(note))).join(' ')}</p>
    </div>
  );
}
