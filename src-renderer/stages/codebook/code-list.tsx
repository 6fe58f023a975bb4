import { countCodes, UNUSED, type CodeCounts } from '@shared/analysis/codebook/passages';
import { codebookTable, facetOf } from '@shared/analysis/codebook/tables';
import { CODEBOOK as M } from '@shared/measures/codebook';
import { codeTreeWords } from '@shared/messages/codebook/code-tree';
import { codebookUndo, codebookWords as words } from '@shared/messages/codebook/codebook';
import { common } from '@shared/messages/common';
import { trayWords } from '@shared/messages/framework/framework';
import { levelName } from '@shared/messages/terms';
import { sum } from '@shared/stats/descriptives';
import { shareCodes } from '@shared/study/agreement/align';
import { matchingCodes } from '@shared/study/codebook/code-search';
import { retireCode } from '@shared/study/codebook/codebook';
import type { Edit } from '@shared/study/edit';
import { pseudonymOf } from '@shared/study/people';
import type { Code } from '@shared/study/records/transcripts';
import type { CodeId } from '@shared/study/records/ids';
import type { Message } from '@shared/messages/message';
import { ChevronRight } from 'lucide-react';
import { useDeferredValue, useMemo, useState, type CSSProperties, type ReactNode } from 'react';
import { act } from '../../state/commands';
import { saveTable } from '../../state/files';
import { useStudy } from '../../state/session';
import { Button } from '../../ui/button';
import { Checkbox } from '../../ui/choice';
import { DataTable } from '../../ui/data-table';
import { useT } from '../../ui/language';
import { ActionMenu } from '../../ui/menu';
import { SearchField } from '../../ui/text-field';
import { useCodingRole } from '../../workbench/coding-role';
import { CodeName } from './code-name';
import { BeneathSwitch, useCodeView } from './code-view';
import { GroupDialog } from './group-dialog';
import { MergeDialog } from './merge-dialog';
import { useArranging } from './use-arranging';

interface Props {
  selected: Code | undefined;
  onSelect(id: CodeId): void;
  onImport(): void;
}

export function CodeList({ selected, onSelect, onImport }: Props): ReactNode {
  const t = useT();
  const study = useStudy();
  const { coderId, frozen, inPack } = useCodingRole();
  const { view, tree, mayChange } = useCodeView();
  const { codes } = tree;
  const [query, setQuery] = useState('');
  const [tickedIds, setTickedIds] = useState<readonly CodeId[]>([]);
  const [dialog, setDialog] = useState<'merge' | 'group' | null>(null);
  const [folded, setFolded] = useState<readonly CodeId[]>([]);
  const usage = useMemo(() => countCodes(study, view), [study, view]);
  const segments = useMemo(
    () => sum([...countCodes(study, { ...view, withBeneath: false }).values()].map((own) => own.segments)),
    [study, view],
  );
  const sought = useDeferredValue(query).trim();
  const shown = useMemo(
    () =>
      sought === ''
        ? codes.filter(
            ({ id }) => !tree.pathOf(id).some((above) => above.id !== id && folded.includes(above.id)),
          )
        : matchingCodes(codes, sought),
    [codes, tree, sought, folded],
  );
  const tickable = shown.filter(mayChange);
  const ticked = codes.filter(({ id }) => tickedIds.includes(id));

  const unfold = (id: CodeId | null): void => setFolded(folded.filter((other) => other !== id));
  const { rowProps, outcome } = useArranging({
    groupOf: (code) => (ticked.includes(code) ? ticked : [code]),
    onMoved: unfold,
  });

  const usageOf = ({ id }: Code): CodeCounts => usage.get(id) ?? UNUSED;
  const placeOf = (code: Code): string => t(facetOf(study, code) ?? '');
  const authorOf = ({ authorId }: Code): string =>
    authorId ? pseudonymOf(study, authorId) : t(words.shared);

  function onTicked(label: Message, command: (edit: Edit, ids: CodeId[]) => void): void {
    const ids = ticked.map(({ id }) => id);
    act(label, (edit) => command(edit, ids));
    setTickedIds([]);
  }

  const inTree = ({ id, name }: Code, button: ReactNode): ReactNode => (
    <span
      className="code-row"
      style={{ '--depth': sought === '' ? tree.pathOf(id).length - 1 : 0 } as CSSProperties}
    >
      {tree.height > 1 &&
        sought === '' &&
        (tree.childrenOf(id).length === 0 ? (
          <span className="tree-fold" />
        ) : (
          <button
            type="button"
            className="tree-fold"
            aria-label={t(codeTreeWords.fold(name))}
            aria-expanded={!folded.includes(id)}
            onClick={() => (folded.includes(id) ? unfold(id) : setFolded([...folded, id]))}
          >
            <ChevronRight size={14} aria-hidden />
          </button>
        ))}
      {button}
      {sought !== '' && <span className="muted small code-parent">{tree.parentOf(id)?.name}</span>}
    </span>
  );

  return (
    <div className="stack tight code-list" data-crowded={(!selected && study.nodes.length > 0) || undefined}>
      <div className="row">
        <div className="grow">
          <SearchField label={words.search} value={query} onChange={setQuery} />
        </div>
        <ActionMenu
          iconOnly
          label={common.actions}
          entries={[
            !inPack && { label: words.importTable, onAction: onImport },
            { label: words.saveTable, onAction: () => saveTable(codebookTable(study, view)) },
            tree.height > 1 && {
              label: codeTreeWords.foldAll,
              onAction: () => setFolded(codes.map(({ id }) => id)),
            },
            folded.length > 0 && { label: codeTreeWords.unfoldAll, onAction: () => setFolded([]) },
          ]}
        />
      </div>
      <div className="row code-list-bar">
        {ticked.length === 0 ? (
          <>
            <span className="muted">{t(words.totals(codes.length, segments))}</span>
            {tickable.length > 1 && (
              <Button
                compact
                variant="quiet"
                label={trayWords.selectAll(tickable.length)}
                onPress={() => setTickedIds(tickable.map(({ id }) => id))}
              />
            )}
            <span className="grow" />
            <BeneathSwitch />
          </>
        ) : (
          <>
            <strong>{t(words.ticked(ticked.length))}</strong>
            <Button compact label={codeTreeWords.group} onPress={() => setDialog('group')} />
            <Button
              compact
              label={words.merge}
              isDisabled={ticked.length < 2}
              onPress={() => setDialog('merge')}
            />
            {!inPack && ticked.some(({ authorId }) => authorId) && (
              <Button compact label={words.share} onPress={() => onTicked(codebookUndo.share, shareCodes)} />
            )}
            <Button
              compact
              label={words.retire}
              onPress={() =>
                onTicked(codebookUndo.retire, (edit, ids) => ids.forEach((id) => retireCode(edit, id)))
              }
            />
            <Button compact variant="quiet" label={words.untick} onPress={() => setTickedIds([])} />
          </>
        )}
      </div>
      {shown.length === 0 ? (
        <p role="status">{t(common.noMatches)}</p>
      ) : (
        <DataTable
          label={words.fileName}
          rows={shown}
          rowKey={({ id }) => id}
          selectedKey={selected?.id}
          onSelect={({ id }) => onSelect(id)}
          aroundButton={inTree}
          rowProps={rowProps}
          pageSize={60}
          columns={[
            { header: words.code, cell: (code) => <CodeName code={code} />, sortBy: ({ name }) => name },
            !selected && {
              header: common.definition,
              cell: ({ definition }) => <span className="muted code-summary">{definition}</span>,
            },
            !selected &&
              study.nodes.length > 0 && {
                header: levelName.facet,
                cell: placeOf,
                sortBy: (code) => placeOf(code) || null,
              },
            !selected &&
              codes.some(({ authorId }) => authorId) && {
                header: words.author,
                cell: authorOf,
                sortBy: authorOf,
              },
            ...[M.segments, M.transcripts].map(({ key, name }) => {
              const count = (code: Code): number => usageOf(code)[key];
              return { header: name, numeric: true, cell: count, sortBy: count };
            }),
            !frozen && {
              header: words.tick,
              numeric: true,
              cell: (code) =>
                mayChange(code) && (
                  <Checkbox
                    hideLabel
                    label={words.tickCode(code.name)}
                    isSelected={tickedIds.includes(code.id)}
                    onChange={(isTicked) =>
                      setTickedIds(
                        isTicked ? [...tickedIds, code.id] : tickedIds.filter((other) => other !== code.id),
                      )
                    }
                  />
                ),
            },
          ]}
        />
      )}
      <p className="muted small">
        {tickable.length > 1 && t(codeTreeWords.keysHint)} {t(coderId ? words.ownRule : words.teamRule)}
      </p>
      <p className="visually-hidden" aria-live="polite">
        {outcome && t(outcome)}
      </p>
      {dialog === 'group' && (
        <GroupDialog
          codes={ticked}
          onMoved={(parentId) => {
            setTickedIds([]);
            unfold(parentId);
          }}
          onClose={() => setDialog(null)}
        />
      )}
      {dialog === 'merge' && (
        <MergeDialog
          codes={ticked}
          describe={(code) => `${authorOf(code)} · ${t(words.quotes(usageOf(code).segments))}`}
          onMerged={(id) => {
            setTickedIds([]);
            onSelect(id);
          }}
          onClose={() => setDialog(null)}
        />
      )}
    </div>
  );
}
