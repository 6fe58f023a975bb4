import { isAskedRound } from '@shared/formats/questionnaires/asked';
import { SITES } from '@shared/formats/questionnaires/survey-site';
import { reachWords as words, wayLead, wayName, type Way } from '@shared/messages/rounds/reach';
import { roundMessages } from '@shared/messages/rounds/rounds';
import type { Round } from '@shared/study/records/rounds';
import { roleInvitedTo } from '@shared/study/rounds';
import { Download, Mail } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { usePreferences } from '../../state/preferences';
import { Button } from '../../ui/button';
import { optionsOf, RadioGroup } from '../../ui/choice';
import { useLanguage, useT } from '../../ui/language';
import { useAttempt } from '../../ui/use-attempt';
import { saveQuestionnaires, saveSurvey } from '../export-questionnaires';
import { LetterDialog } from './letter-dialog';
import { LinkStep } from './link-step';
import type { RoundCollection } from './use-collection';

interface Props {
  round: Round;
  collection: RoundCollection;
  onExportForms(): void;
}

/** Asks how people will answer, and shows the next step of that way. A round may use several ways. */
export function ReachPanel({ round, collection, onExportForms }: Props): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { busy, attempt } = useAttempt();
  const way = usePreferences(({ ways }) => ways[round.id]) ?? (round.collected ? 'link' : 'file');
  const choose = (chosen: Way): void =>
    void usePreferences.setState(({ ways }) => ({ ways: { ...ways, [round.id]: chosen } }));
  const [isWriting, setWriting] = useState(false);
  const isDisabled = round.panel.length === 0;
  const letters = (
    <Button icon={Mail} label={words.invite} isDisabled={isDisabled} onPress={() => setWriting(true)} />
  );
  return (
    <div className="card stack tight reach">
      <RadioGroup
        label={roleInvitedTo(round) === 'expert' ? words.question : words.questionForOthers}
        layout="segments"
        options={optionsOf(wayName).filter(
          ({ value }) => isAskedRound(round) || value === 'link' || value === 'file',
        )}
        value={way}
        onChange={choose}
      />
      <p className="muted">{t(wayLead[way])}</p>
      {way === 'link' ? (
        <LinkStep {...{ round, collection, onExportForms }}>{letters}</LinkStep>
      ) : (
        <div className="row">
          {way === 'file' && (
            <Button
              icon={Download}
              label={roundMessages.exportAll}
              isDisabled={isDisabled}
              onPress={onExportForms}
            />
          )}
          {way === 'word' && isAskedRound(round) && (
            <Button
              icon={Download}
              label={words.exportWord}
              isDisabled={busy || isDisabled}
              onPress={() => void attempt(() => saveQuestionnaires(round, 'docx', language))}
            />
          )}
          {way === 'site' &&
            isAskedRound(round) &&
            SITES.map((site) => (
              <Button
                key={site}
                icon={Download}
                label={words.exportFor[site]}
                onPress={() => void saveSurvey(round, site, language)}
              />
            ))}
          {letters}
        </div>
      )}
      {isWriting && (
        <LetterDialog {...{ round, way }} links={collection.links} onClose={() => setWriting(false)} />
      )}
    </div>
  );
}
