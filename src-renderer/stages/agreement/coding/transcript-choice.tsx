import { resultWords as words } from '@shared/messages/agreement/agreement-stage';
import { finishedByAll } from '@shared/study/agreement/pin';
import type { TranscriptId } from '@shared/study/records/ids';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { TranscriptChecks } from '../transcript-checks';
import type { Comparing } from './use-comparing';

/** A test after the codebook was revised is made on fresh transcripts, without those of the pilot. */
export function TranscriptChoice({
  comparing: { coded, live, change },
}: {
  comparing: Comparing;
}): ReactNode {
  const [ticked, setTicked] = useState<TranscriptId[] | null>(null);
  const finished = live ? finishedByAll(coded, live.coderIds) : [];
  const ids = finished.map(({ id }) => id);
  const chosen = ids.filter((id) => !live?.setAside?.includes(id));
  if (finished.length < 2 && chosen.length === finished.length) return null;
  return (
    <>
      <Button label={words.chosenTranscripts(chosen.length, ids.length)} onPress={() => setTicked(chosen)} />
      {ticked && (
        <Dialog
          title={words.transcripts}
          onClose={() => setTicked(null)}
          submit={{
            label: words.compare,
            isDisabled: ticked.length === 0,
            run: () => change({ setAside: ids.filter((id) => !ticked.includes(id)) }),
          }}
        >
          <TranscriptChecks
            label={words.transcripts}
            hideLabel
            hint={words.transcriptsHint}
            transcripts={finished}
            value={ticked}
            onChange={setTicked}
          />
        </Dialog>
      )}
    </>
  );
}
