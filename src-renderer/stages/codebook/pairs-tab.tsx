import { coOccurrences, strongestPairs } from '@shared/analysis/codebook/co-occurrence';
import { pairTable } from '@shared/analysis/codebook/tables';
import { pairWords as words } from '@shared/messages/codebook/asking';
import { codebookWords } from '@shared/messages/codebook/codebook';
import { common } from '@shared/messages/common';
import { coOccurrenceMap } from '@shared/report/charts/co-occurrence-map';
import { matchingCodes } from '@shared/study/codebook/code-search';
import { Download } from 'lucide-react';
import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { saveTable } from '../../state/files';
import { navigate } from '../../state/route';
import { useStudy } from '../../state/session';
import { Button } from '../../ui/button';
import { useT } from '../../ui/language';
import { SearchField } from '../../ui/text-field';
import { Chart } from '../../workbench/chart';
import { DepthSelect } from '../../workbench/depth-select';
import { toQuotes } from '../../workbench/passage-link';
import { ResultTableView } from '../../workbench/result-table';
import { StageLink } from '../../workbench/stage-link';
import { useCodeView } from './code-view';

/** More columns than this leave no room for their counts on a printed page. */
const MOST_MAPPED = 14;
const MOST_LISTED = 500;

export function PairsTab(): ReactNode {
  const t = useT();
  const study = useStudy();
  const { view, tree, nameOf } = useCodeView();
  const [query, setQuery] = useState('');
  const sought = useDeferredValue(query).trim();
  const [depth, setDepth] = useState<number>();
  const withBeneath = depth !== undefined;
  const all = useMemo(() => coOccurrences(study, view.layer, depth), [study, view.layer, depth]);
  const { pairs, mapped } = useMemo(() => {
    const named = new Set(matchingCodes(tree.codes, sought));
    const pairs =
      sought === '' ? all : all.filter(({ first, second }) => named.has(first) || named.has(second));
    return { pairs, mapped: strongestPairs(pairs, tree.codes, MOST_MAPPED) };
  }, [all, tree, sought]);
  const open = (key: string): void => {
    const ids = key.split(' ').flatMap((place) => mapped.codes[Number(place)]?.id ?? []);
    navigate(toQuotes({ withBeneath, all: ids }));
  };
  return (
    <div className="stack">
      <div className="row">
        <div className="grow">
          <SearchField label={words.with} value={query} onChange={setQuery} />
        </div>
        <DepthSelect hideLabel height={tree.height} depth={depth} onChange={setDepth} />
        <Button
          icon={Download}
          label={codebookWords.saveTable}
          isDisabled={pairs.length === 0}
          onPress={() => saveTable(pairTable(pairs, nameOf))}
        />
      </div>
      {pairs.length === 0 ? (
        <p className="muted" role="status">
          {t(all.length === 0 ? words.none : common.noMatches)}
        </p>
      ) : (
        <>
          <Chart
            layout={(canvas) => coOccurrenceMap(mapped.codes.map(nameOf), mapped.counts, canvas)}
            onSelect={open}
          />
          {mapped.isPart && <p className="muted small">{t(words.strongest(mapped.codes.length))}</p>}
          <ResultTableView
            table={pairTable(pairs.slice(0, MOST_LISTED), nameOf)}
            pageSize={20}
            decorate={{
              together: ({ first, second }, text) => (
                <StageLink to={toQuotes({ withBeneath, all: [first.id, second.id] })} label={text} />
              ),
            }}
          />
          {pairs.length > MOST_LISTED && (
            <p className="muted small">{t(words.listed(MOST_LISTED, pairs.length))}</p>
          )}
        </>
      )}
    </div>
  );
}
