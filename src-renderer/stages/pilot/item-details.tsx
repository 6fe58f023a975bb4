import type { PilotItem } from '@shared/analysis/pilot/results';
import { GENERAL } from '@shared/measures/general';
import { printed } from '@shared/measures/measure';
import { PILOT as M } from '@shared/measures/pilot';
import { common } from '@shared/messages/common';
import { pilotActions, pilotWords as words } from '@shared/messages/pilot/pilot-screen';
import { itemsByName } from '@shared/study/items/bank';
import { bringItemBack, pilotSettingsOf, setItemAside } from '@shared/study/pilot/settings';
import { nameKey } from '@shared/text/names';
import { useState, type ReactNode } from 'react';
import { act, run } from '../../state/commands';
import { useStudy } from '../../state/session';
import { Button } from '../../ui/button';
import { PromptDialog } from '../../ui/dialog';
import { Notice } from '../../ui/notice';
import { Facts } from '../../ui/section';
import { DetailsHeading } from '../../workbench/details-heading';
import { ItemWordingView } from '../../workbench/item-wording';
import { StageLink } from '../../workbench/stage-link';

const FIGURES = [
  GENERAL.n,
  GENERAL.mean,
  GENERAL.sd,
  M.floor,
  M.ceiling,
  M.itemTotal,
  M.alphaIfDeleted,
  M.communality,
  M.kmo,
  M.cfaLoading,
];

export function ItemDetails({ result }: { result: PilotItem }): ReactNode {
  const study = useStudy();
  const [asking, setAsking] = useState(false);
  const item = itemsByName(study.items).get(nameKey(result.id));
  if (!item) return null;
  const aside = pilotSettingsOf(study).setAside.find(({ itemId }) => itemId === item.id);
  return (
    <>
      <DetailsHeading name={item.name} />
      <p className="muted small">{result.facet}</p>
      <ItemWordingView version={item.current} />
      {aside ? (
        <Notice text={words.isSetAside(aside.reason)} />
      ) : (
        <Facts facts={FIGURES.map((measure) => [measure.name, printed(measure, result[measure.key])])} />
      )}
      <div className="row">
        <Button
          label={aside ? words.bringBack : words.setAside}
          onPress={() =>
            aside ? act(pilotActions.bringBack, (edit) => bringItemBack(edit, item.id)) : setAsking(true)
          }
        />
        <StageLink to={{ stage: 'items', tab: 'bank', focus: item.id }} label={words.openInBank} />
      </div>
      {asking && (
        <PromptDialog
          title={words.setAsideItem(item.name)}
          label={common.reason}
          hint={words.setAsideHint}
          rows={2}
          submitLabel={words.setAside}
          onSubmit={(reason) => run(pilotActions.setAside, (edit) => setItemAside(edit, item.id, reason))}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
