import { transcriptWords as words } from '@shared/messages/transcripts/transcripts';
import { awaitingReview, isFinished } from '@shared/study/transcripts/progress';
import { segmentsIn } from '@shared/study/transcripts/segments';
import { isBegun, sheetsOf } from '@shared/study/transcripts/sheets';
import { inInterviewOrder } from '@shared/study/transcripts/transcripts';
import { pseudonymOf } from '@shared/study/people';
import type { Transcript } from '@shared/study/records/transcripts';
import type { ReactNode } from 'react';
import { useStudy } from '../../state/session';
import { DataTable } from '../../ui/data-table';
import { useT } from '../../ui/language';
import { Badge } from '../../ui/notice';
import { useCodingRole } from '../../workbench/coding-role';
import { StageLink } from '../../workbench/stage-link';
import { TranscriptMenu } from './transcript-menu';

function CodingProgress({ transcript }: { transcript: Transcript }): ReactNode {
  const study = useStudy();
  const { coderId } = useCodingRole();
  const own = sheetsOf(study, transcript.id).filter((sheet) => !coderId || sheet.coderId === coderId);
  const begun = own.filter((sheet) => sheet.coderId && isBegun(sheet));
  const done = begun.filter(({ finished }) => finished).length;
  const toReview = own.flatMap((sheet) => awaitingReview(sheet, study.codes)).length;
  const ownLabel = done > 0 ? words.finished : words.started;
  return (
    <span className="row">
      {begun.length === 0 ? (
        <Badge label={words.notStarted} />
      ) : (
        <Badge
          tone={isFinished(begun) ? 'good' : 'info'}
          label={coderId ? ownLabel : words.finishedBy(done, begun.length)}
        />
      )}
      {toReview > 0 && <Badge tone="warn" label={words.toReview(toReview)} />}
    </span>
  );
}

export function TranscriptList(): ReactNode {
  const t = useT();
  const study = useStudy();
  const { layer } = useCodingRole();
  const segmentCount = ({ id }: Transcript): number =>
    [...segmentsIn(study, id, layer).values()].reduce((sum, { length }) => sum + length, 0);
  return (
    <div className="stack tight transcript-list">
      <DataTable
        label={words.transcript}
        rows={inInterviewOrder(study.transcripts)}
        rowKey={({ id }) => id}
        pageSize={50}
        columns={[
          {
            header: words.transcript,
            cell: ({ id, name }) => <StageLink to={{ stage: 'transcripts', focus: id }} label={name} />,
          },
          {
            header: words.interviewee,
            cell: ({ intervieweeId }) => intervieweeId && pseudonymOf(study, intervieweeId),
          },
          { header: words.turns, numeric: true, cell: ({ turns }) => turns.length },
          { header: words.segments, numeric: true, cell: segmentCount },
          { header: words.progress, cell: (transcript) => <CodingProgress transcript={transcript} /> },
        ]}
        actions={(transcript) => <TranscriptMenu transcript={transcript} inList />}
      />
      <p className="muted small">{t(words.orderHint)}</p>
    </div>
  );
}
