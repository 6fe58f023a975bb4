import { resultWords as words } from '@shared/messages/agreement-stage';
import { common } from '@shared/messages/common';
import { finishedByAll } from '@shared/study/agreement/pin';
import type { TranscriptId } from '@shared/study/records/ids';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { CheckboxGroup } from '../../../ui/choice';
import { Dialog } from '../../../ui/dialog';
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
          <CheckboxGroup
            label={words.transcripts}
            hideLabel
            hint={words.transcriptsHint}
            options={finished.map(({ id, name }) => ({ value: id, label: name }))}
            value={ticked}
            onChange={setTicked}
          />
          <div className="row">
            <Button label={common.all} compact onPress={() => setTicked(ids)} />
            <Button label={common.none} compact onPress={() => setTicked([])} />
          </div>
        </Dialog>
      )}
    </>
  );
}
