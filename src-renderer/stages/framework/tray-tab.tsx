import { countCodes } from '@shared/analysis/codebook/passages';
import { unplacedCodes } from '@shared/analysis/framework/evidence';
import { frameworkTabs, trayWords } from '@shared/messages/framework/framework';
import { codeTreeWords } from '@shared/messages/codebook/code-tree';
import { common } from '@shared/messages/common';
import { codeNamer } from '@shared/study/codebook/code-names';
import { codeTree } from '@shared/study/codebook/code-tree';
import { liveCodes } from '@shared/study/codes';
import { quoteOfSegment, segmentsOfCode } from '@shared/study/transcripts/segments';
import { groupBy } from '@shared/study/lookup';
import type { Code } from '@shared/study/records/transcripts';
import type { CodeId } from '@shared/study/records/ids';
import { pathOf } from '@shared/study/tree';
import { nameKey } from '@shared/text/names';
import { Tags } from 'lucide-react';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import { useStudy } from '../../state/session';
import { Checkbox, RadioGroup } from '../../ui/choice';
import { DataTable, type Column } from '../../ui/data-table';
import { useT } from '../../ui/language';
import { EmptyState } from '../../ui/section';
import { SearchField } from '../../ui/text-field';
import { StageLink } from '../../workbench/stage-link';
import { TeamOnly } from '../../workbench/team-only';
import { FromCodesButton } from './from-codes-dialog';
import { PlaceCodes } from './place-codes';
import type { TabParts } from './tab-parts';

const PILES = ['unplaced', 'placed', 'discarded'] as const;
type Pile = (typeof PILES)[number];

const pileOf = (code: Code): Pile =>
  code.nodeId ? 'placed' : code.discardReason === null ? 'unplaced' : 'discarded';

interface TrayProps {
  pile: Pile;
  onPile(pile: Pile): void;
  selected: ReadonlySet<CodeId>;
  onSelected(selected: ReadonlySet<CodeId>): void;
}

function Tray({ pile, onPile, selected, onSelected }: TrayProps): ReactNode {
  const t = useT();
  const study = useStudy();
  const [query, setQuery] = useState('');
  const usage = useMemo(() => countCodes(study, { layer: 'team', withBeneath: false }), [study]);
  const [tree, nameOf] = [codeTree(study.codes), codeNamer(study)];
  const piles = groupBy(tree.codes, pileOf).set('unplaced', unplacedCodes(study));
  const rows = (piles.get(pile) ?? []).filter(({ id, definition }) =>
    nameKey([...tree.pathOf(id).map(({ name }) => name), definition].join(' ')).includes(nameKey(query)),
  );

  const shownBranchOf = ({ id }: Code): Code[] => tree.branchOf(id).filter((code) => rows.includes(code));
  const segmentsOf = ({ id }: Code): number => usage.get(id)?.segments ?? 0;

  function toggle(codes: readonly Code[], on: boolean): void {
    const ids = new Set(codes.map(({ id }) => id));
    onSelected(new Set(on ? [...selected, ...ids] : [...selected].filter((id) => !ids.has(id))));
  }

  const lastColumn: Record<Pile, Column<Code>> = {
    unplaced: {
      header: trayWords.firstQuote,
      cell: ({ id }) => (
        <span className="tray-quote muted small">
          {segmentsOfCode(study, id)
            .slice(0, 1)
            .map((segment) => quoteOfSegment(study, segment))}
        </span>
      ),
    },
    placed: { header: trayWords.placedUnder, cell: ({ nodeId }) => pathOf(study.nodes, nodeId).at(-1)?.name },
    discarded: { header: common.reason, cell: ({ discardReason }) => discardReason },
  };

  return (
    <div className="stack">
      <div className="row spread">
        <RadioGroup
          label={trayWords.show}
          hideLabel
          layout="segments"
          options={PILES.map((value) => ({ value, label: trayWords[value](piles.get(value)?.length ?? 0) }))}
          value={pile}
          onChange={onPile}
        />
        <SearchField label={trayWords.find} value={query} onChange={setQuery} />
      </div>
      {rows.length === 0 ? (
        <p className="muted">{t(query ? common.noMatches : trayWords.nothingHere)}</p>
      ) : (
        <div className="stack tight">
          <Checkbox
            label={trayWords.selectAll(rows.length)}
            isSelected={rows.every(({ id }) => selected.has(id))}
            onChange={(on) => toggle(rows, on)}
          />
          <DataTable
            label={frameworkTabs.codes}
            pageSize={100}
            rows={rows}
            rowKey={({ id }) => id}
            columns={[
              {
                header: trayWords.code,
                sortBy: ({ name }) => name,
                cell: (code) => (
                  <Checkbox
                    label={nameOf(code)}
                    isSelected={selected.has(code.id)}
                    onChange={(on) => toggle(shownBranchOf(code), on)}
                  />
                ),
              },
              tree.height > 1 && {
                header: codeTreeWords.parent,
                cell: ({ id }) => <span className="muted">{tree.parentOf(id)?.name}</span>,
              },
              { header: trayWords.segments, numeric: true, sortBy: segmentsOf, cell: segmentsOf },
              lastColumn[pile],
            ]}
          />
        </div>
      )}
    </div>
  );
}

export function useTrayTab(): TabParts {
  const codes = liveCodes(useStudy((study) => study.codes));
  const [pile, setPile] = useState<Pile>('unplaced');
  const [selected, setSelected] = useState<ReadonlySet<CodeId>>(new Set());
  const tray = useRef<HTMLDivElement>(null);
  if (codes.length === 0) {
    return {
      content: (
        <EmptyState icon={Tags} title={trayWords.emptyTitle} text={trayWords.emptyText}>
          <StageLink to={{ stage: 'transcripts' }} button="primary" />
        </EmptyState>
      ),
    };
  }
  const chosen = codes.filter((code) => selected.has(code.id) && pileOf(code) === pile);
  function onPlaced(): void {
    setSelected(new Set());
    // The pressed facet is now disabled, and the next batch starts in the tray.
    tray.current?.querySelector<HTMLElement>('input[type=search]')?.focus({ preventScroll: true });
  }
  return {
    actions: <FromCodesButton />,
    content: (
      <TeamOnly>
        <div ref={tray}>
          <Tray pile={pile} onPile={setPile} selected={selected} onSelected={setSelected} />
        </div>
      </TeamOnly>
    ),
    details: <PlaceCodes codes={chosen} canReturn={pile !== 'unplaced'} onPlaced={onPlaced} />,
  };
}
