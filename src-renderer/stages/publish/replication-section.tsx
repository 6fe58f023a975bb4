import type { Source } from '@shared/analysis/publish/publication';
import type { Language } from '@shared/messages/message';
import { exportWords as words } from '@shared/messages/publish/publish-stage';
import type { Disclosed } from '@shared/study/privacy/names-remaining';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { inWorker, useComputed } from '../../state/computed';
import { Button } from '../../ui/button';
import { CheckboxGroup, optionsOf } from '../../ui/choice';
import { useT } from '../../ui/language';
import { Notice } from '../../ui/notice';
import { Section } from '../../ui/section';
import { NamesRemaining } from '../../workbench/names-remaining';
import { useSaving } from './use-saving';

export function ReplicationSection({ source, language }: { source: Source; language: Language }): ReactNode {
  const t = useT();
  const [included, setIncluded] = useState<Disclosed[]>([]);
  const { busy, status, save } = useSaving(source);
  // Without anything included, the package has the names that the report has.
  const names = useComputed(
    async (control) =>
      source.study && included.length > 0
        ? inWorker('publish', control).namesPublished(source.study, included)
        : [],
    [source, included],
  );
  return (
    <Section title={words.replication} lead={words.replicationLead}>
      {source.study ? (
        <CheckboxGroup
          label={words.include}
          layout="across"
          options={optionsOf(words.disclosures)}
          value={included}
          onChange={setIncluded}
        />
      ) : (
        <p className="muted">{t(words.releaseHoldsNone)}</p>
      )}
      {source.study && included.length > 0 && <Notice tone="warn" text={words.disclosureWarning} />}
      <NamesRemaining mentions={names.value} />
      <div className="row">
        <Button
          icon={Download}
          label={words.savePackage}
          isDisabled={busy}
          onPress={() =>
            save('replication.zip', (control) =>
              inWorker('publish', control).replicationPackage(source, included, language),
            )
          }
        />
      </div>
      {status}
    </Section>
  );
}
