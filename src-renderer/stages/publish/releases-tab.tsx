import { differenceTable, type Difference } from '@shared/analysis/publish/differences';
import { common } from '@shared/messages/common';
import type { Message } from '@shared/messages/message';
import { NO_VALUE } from '@shared/messages/numbers';
import { differenceWords, verdictOn } from '@shared/messages/publish/publish';
import { publishTabs, publishWords, releaseWords as words } from '@shared/messages/publish/publish-stage';
import { shapeOf } from '@shared/messages/publish/report';
import { removeRelease } from '@shared/study/publish/releases';
import type { Release } from '@shared/study/records/releases';
import { Tag } from 'lucide-react';
import { Fragment, useState, type ReactNode } from 'react';
import { act } from '../../state/commands';
import { inWorker, useComputed } from '../../state/computed';
import { navigate } from '../../state/route';
import { useStudy } from '../../state/session';
import { Button } from '../../ui/button';
import { DataTable } from '../../ui/data-table';
import { Dialog } from '../../ui/dialog';
import { useDate, useT } from '../../ui/language';
import { RowMenu } from '../../ui/menu';
import { Badge, Notice } from '../../ui/notice';
import { EmptyState } from '../../ui/section';
import { ComputedView } from '../../workbench/computed-view';
import { ResultTableView } from '../../workbench/result-table';
import { Comparison } from './comparison';

const TONES = { verified: 'good', differs: 'bad', superseded: 'warn' } as const;

function Differences({ of, after }: { of: Difference[]; after: Message }): ReactNode {
  return (
    of.length > 0 && (
      <ResultTableView table={differenceTable(of, differenceWords.released, after)} pageSize={10} />
    )
  );
}

function VerifyDialog({ release, onClose }: { release: Release; onClose(): void }): ReactNode {
  const about = useStudy((study) => study.about);
  const computed = useComputed(
    (control) => inWorker('publish', control).verify(about, release),
    [about, release],
  );
  const title = words.verification(release.name);
  return (
    <Dialog title={title} onClose={onClose} wide>
      <ComputedView of={computed} label={publishWords.computing}>
        {(verification) => (
          <>
            <Notice tone={TONES[verification.status]} text={verdictOn(verification)} />
            <Differences of={verification.differences} after={differenceWords.recomputed} />
            {verification.corrections.map(({ key, note, differences }) => (
              <Fragment key={key}>
                <Notice text={note} />
                <Differences of={differences} after={differenceWords.corrected} />
              </Fragment>
            ))}
          </>
        )}
      </ComputedView>
    </Dialog>
  );
}

function StateBadge({ supersededAt, warnings }: Release): ReactNode {
  if (supersededAt) return <Badge tone="bad" label={words.superseded} />;
  return warnings.length > 0 ? (
    <Badge tone="warn" label={words.warnings(warnings.length)} />
  ) : (
    <Badge tone="good" label={words.clean} />
  );
}

export function ReleasesTab(): ReactNode {
  const t = useT();
  const date = useDate('minute');
  const releases = useStudy((study) => study.releases);
  const [verified, setVerified] = useState<Release | null>(null);
  if (releases.length === 0) return <EmptyState icon={Tag} title={words.emptyTitle} text={words.what} />;

  const actionsFor = (release: Release): ReactNode => (
    <div className="row release-actions">
      <Button compact label={words.verify} onPress={() => setVerified(release)} />
      <RowMenu
        name={release.name}
        entries={[
          {
            label: common.export,
            isDisabled: release.supersededAt !== null,
            onAction: () => navigate({ stage: 'publish', tab: 'export', focus: release.id }),
          },
          {
            label: common.delete,
            danger: true,
            onAction: () => act(words.undoRemove, (edit) => removeRelease(edit, release.id)),
          },
        ]}
      />
    </div>
  );
  return (
    <>
      <DataTable
        label={publishTabs.releases}
        rows={releases.toReversed()}
        rowKey={({ id }) => id}
        columns={[
          { header: common.name, cell: ({ name }) => name },
          { header: words.made, cell: ({ createdAt }) => date(createdAt) },
          { header: words.contents, cell: ({ inputs }) => t(shapeOf(inputs.nodes)) || NO_VALUE },
          { header: words.state, cell: (release) => <StateBadge {...release} /> },
        ]}
        actions={actionsFor}
      />
      <Comparison key={releases.length} />
      {verified && <VerifyDialog release={verified} onClose={() => setVerified(null)} />}
    </>
  );
}
