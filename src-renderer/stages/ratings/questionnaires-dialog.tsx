import type { NamedFile } from '@shared/formats/file';
import { doubtAbout } from '@shared/formats/ratings/import-plan';
import type { Message } from '@shared/messages/message';
import { questionnaireMessages as words } from '@shared/messages/rating-import';
import { figureName } from '@shared/messages/rating-results';
import { ratingStageMessages } from '@shared/messages/rating-stage';
import { reasonOf } from '@shared/messages/refusal';
import { findPerson } from '@shared/study/people';
import type { PersonId } from '@shared/study/records/ids';
import type { RatingAnswers, RatingRound } from '@shared/study/records/rating-round';
import { recordResponse } from '@shared/study/rounds';
import { useState, type ReactNode } from 'react';
import { run } from '../../state/commands';
import { inWorker } from '../../state/computed';
import { getStudy } from '../../state/session';
import { Checkbox } from '../../ui/choice';
import { DataTable } from '../../ui/data-table';
import { Dialog } from '../../ui/dialog';
import { useT } from '../../ui/language';
import { Badge } from '../../ui/notice';
import { DropArea } from '../../workbench/file-picker';

interface Returned {
  file: string;
  name?: string;
  /** Absent where the file cannot be counted at all. */
  response?: { personId: PersonId; answers: RatingAnswers };
  doubt: Message | null;
  counts: boolean;
}

async function examine(file: NamedFile, round: RatingRound, earlier: readonly Returned[]): Promise<Returned> {
  try {
    const { name, answers } = await inWorker('ratings').readQuestionnaire(file, round);
    const personId = findPerson(getStudy(), name)?.id;
    if (!personId || !round.panel.includes(personId))
      return { file: file.name, name, doubt: words.notInvited, counts: false };
    const isSecond = earlier.some(({ response }) => response?.personId === personId);
    const doubt = isSecond ? words.twice : doubtAbout(getStudy(), round, personId, answers);
    return { file: file.name, name, response: { personId, answers }, doubt, counts: !doubt };
  } catch (error) {
    return { file: file.name, doubt: reasonOf(error), counts: false };
  }
}

export function QuestionnairesDialog({ round, onClose }: { round: RatingRound; onClose(): void }): ReactNode {
  const t = useT();
  const [returned, setReturned] = useState<Returned[]>([]);
  const counted = returned.flatMap(({ response, counts }) => (counts && response ? [response] : []));

  async function add(files: NamedFile[]): Promise<void> {
    const all = [...returned];
    for (const file of files) all.push(await examine(file, round, all));
    setReturned(all);
  }
  /** One file counts for each expert, so choosing one sets their others aside. */
  const choose = (chosen: Returned, counts: boolean): void =>
    setReturned(
      returned.map((entry) =>
        entry.response?.personId === chosen.response?.personId
          ? { ...entry, counts: counts && entry === chosen }
          : entry,
      ),
    );
  const count = (): void =>
    run(ratingStageMessages.did.import, (edit) => {
      for (const { personId, answers } of counted) recordResponse(edit, round, personId, answers, 'table');
    });

  return (
    <Dialog
      wide
      title={words.addReturned}
      onClose={onClose}
      submit={{ label: words.count(counted.length), isDisabled: counted.length === 0, run: count }}
    >
      <DropArea multiple text={words.drop} accept={['.xlsx']} onFiles={add} />
      {returned.length > 0 && (
        <DataTable<Returned>
          label={words.addReturned}
          rows={returned}
          rowKey={(_, index) => index}
          columns={[
            {
              header: words.file,
              cell: (entry) => (
                <Checkbox
                  label={entry.file}
                  isDisabled={!entry.response}
                  isSelected={entry.counts}
                  onChange={(counts) => choose(entry, counts)}
                />
              ),
            },
            { header: words.expert, cell: ({ name }) => name },
            {
              header: figureName.result,
              cell: ({ response, doubt }) =>
                response ? (
                  <Badge
                    tone={doubt ? 'warn' : 'good'}
                    label={doubt ?? words.ready(response.answers.ratings.length)}
                  />
                ) : (
                  doubt && t(doubt)
                ),
            },
          ]}
        />
      )}
    </Dialog>
  );
}
