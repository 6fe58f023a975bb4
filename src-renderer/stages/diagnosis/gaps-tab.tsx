import { DIAGNOSIS as M } from '@shared/measures/diagnosis';
import type { Diagnosis } from '@shared/analysis/diagnosis/results';
import { diagnosisTerms as terms } from '@shared/messages/diagnosis/diagnosis';
import { resultWords as words } from '@shared/messages/diagnosis/diagnosis-screen';
import { groupLabel, nodeTable } from '@shared/analysis/diagnosis/diagnosis-tables';
import { gapPlot } from '@shared/report/charts/gap-plot';
import type { NodeId } from '@shared/study/records/ids';
import { pathOf } from '@shared/study/tree';
import { useState, type ReactNode } from 'react';
import { useFocus } from '../../state/route';
import { Select } from '../../ui/choice';
import { useT } from '../../ui/language';
import { Notice } from '../../ui/notice';
import { MethodButton } from '../../ui/stat';
import { Chart } from '../../workbench/chart';
import { ResultSection } from '../../workbench/result-section';

export function GapsTab({ diagnosis }: { diagnosis: Diagnosis }): ReactNode {
  const t = useT();
  const { groups, nodes, items, reference } = diagnosis;
  const [focus, setFocus] = useFocus();
  const [chosen, setChosen] = useState<string>();
  const [open, setOpen] = useState<ReadonlySet<string>>(() => {
    const linked = items.find(({ id }) => id === focus)?.facetId ?? (focus as NodeId | null);
    return new Set(pathOf(nodes, linked).map(({ id }) => id));
  });
  const shown =
    groups.find(({ id }) => id === chosen) ?? groups.find(({ id }) => id !== reference) ?? groups[0];
  const group = groups.findIndex((each) => each === shown);

  function select(key: string): void {
    setFocus(key);
    setOpen(new Set(open.has(key) ? [...open].filter((id) => id !== key) : [...open, key]));
  }

  return (
    <>
      {reference === null && groups.length > 1 && <Notice text={words.chooseReference} />}
      <p className="muted prose">{t(words.gapsLead)}</p>
      <Chart
        layout={(canvas) => gapPlot(diagnosis, { group, open }, canvas)}
        maxWidth={860}
        selectedKey={focus}
        onSelect={select}
        controls={
          <>
            {groups.length > 1 && (
              <Select
                label={terms.group}
                hideLabel
                options={groups.map(({ id }) => ({ value: id, label: groupLabel(diagnosis, id) }))}
                value={shown?.id ?? null}
                onChange={setChosen}
              />
            )}
            <MethodButton method={shown?.gap ? M.gap : M.accuracy} />
          </>
        }
      />
      <ResultSection table={nodeTable(diagnosis, group)} />
    </>
  );
}
